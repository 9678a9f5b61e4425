from pathlib import Path

from larpref.game.bestiary import Bestiary

LIST = Path(__file__).parents[1] / "fixtures" / "bestiary.csv"


def held(phone):
    return {each.name: each.sheet.most("pv") for each in Bestiary(phone.app.journal).creatures().values()}


def take_in(phone, file=LIST):
    phone.open("/bestiary/import")
    phone.pick("Choisir un fichier", file)
    phone.tap("Importer")


def test_a_list_is_previewed_imported_and_taken_back(phone):
    phone.open("/bestiary/import")
    phone.pick("Choisir un fichier", LIST)
    phone.see("Nouvelles : 4. Modifiées : 0. Inchangées : 0.")
    phone.see("Hors des règles : 1")
    phone.see("2 critique (une fois par vie)")
    phone.tap("Colonnes lues : 10 sur 10")
    phone.see("Annonces : Annonce")
    phone.back()
    assert held(phone) == {}
    phone.tap("Importer")
    phone.see("4 créatures au bestiaire")
    phone.pick("Choisir un fichier", phone.download("Exporter xlsx"))
    phone.see("Rien de nouveau")
    assert not phone.has("Importer")
    phone.back()
    phone.taps("Annuler le dernier import", "Confirmer")
    phone.see("0 créature au bestiaire")
    assert held(phone) == {}


def test_a_bad_row_is_named_and_the_mended_file_goes_in(phone, tmp_path):
    take_in(phone)
    (file := tmp_path / "list.csv").write_text("Nom;PV;Annonces\nOgre;12;3 critiqe\n")
    phone.pick("Choisir un fichier", file)
    phone.see("Ligne 2 : annonce « 3 critiqe »")
    assert not phone.has("Importer")
    file.write_text("Nom;PV;Annonces\nOgre;12;3 critique\n")
    phone.pick("Choisir un autre fichier", file)
    phone.see("PV : 12 (avant : 10)")
    phone.tap("Importer")
    assert held(phone) == {"Loup géant": 5, "Nécromancien": 8, "Ogre": 12, "Squelette": 3}


def test_the_model_imports_as_it_is(phone):
    phone.open("/bestiary/import")
    take_in(phone, phone.download("Modèle CSV"))
    assert held(phone) == {"Squelette (exemple)": 3}


def test_cards_are_saved_from_the_printing_screen(phone):
    phone.open("/bestiary/print")
    phone.tap("Enregistrer les cartes")
    phone.see("Le bestiaire est vide.")
    take_in(phone)
    phone.open("/printing")
    phone.tap("Cartes de créature")
    phone.see("4 cartes")
    phone.fill("Toutes, ou des noms", "ogre, necro")
    phone.tap("Exemplaires : plus")
    page = phone.download("Enregistrer les cartes").text
    assert (page.count("<svg"), page.count("<h2>Ogre</h2>"), "Squelette" in page) == (4, 2, False)
