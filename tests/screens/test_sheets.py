from larpref.game.characters import Characters, Listing
from larpref.journal import FolderStore, Journal
from larpref.names import numbered
from larpref.ui.screens.sheets.names import in_order
from tests.default_game import new_sheet


def create(phone, name, *taps):
    phone.open("/sheets/new")
    phone.fill("Nom", name)
    for label in (*taps, "Créer"):
        phone.tap(label)
    phone.see_no("Créer")


def test_copies_take_the_first_free_numbers_and_fit_in_a_name():
    assert numbered("Orc 2", ["orc", "Orc 2", "Orc 4"], 2) == ["Orc 3", "Orc 5"]
    assert numbered("x" * 80, []) == ["x" * 78 + " 1"]


def test_players_come_first_and_monsters_in_the_order_of_their_numbers():
    rows = [Listing(name, name, name != "Zoé", 0) for name in ("Orc 10", "Orc 2", "Zoé", "Orc")]
    assert [row.name for row in in_order(rows)] == ["Zoé", "Orc", "Orc 2", "Orc 10"]


def test_the_very_first_sheet_survives_a_kill_and_a_missing_name_loses_nothing(phone, server):
    phone.open("/sheets")
    phone.see("Personne en jeu")
    for label in ("Nouvelle fiche", "PV : plus", "PA : plus", "Créer"):
        phone.tap(label)
    phone.see("Il manque un nom.")
    phone.tap("Compris")
    phone.fill("Nom", "Aldric")
    phone.tap("Créer")
    phone.see_no("Créer")
    server.restart()
    phone.open("/sheets")
    phone.see("PV 4/4")
    phone.see("PA 1/1")


def test_monsters_from_a_template_keep_their_immunity_and_weakness(phone):
    immune = ("Immunités", "Normal", "Terminé")
    create(phone, "Spectre", "Monstre", *immune, "Garder au bestiaire")
    weak = ("Vulnérabilités", "Normal", "Confirmer")
    create(phone, "Gobelin", "Monstre", *weak, "Combien : plus")
    for label in ("Bestiaire", "Spectre", "Mettre en jeu", "Mettre en jeu", "Coup simple : Spectre 2"):
        phone.tap(label)
    phone.see("Résiste !")
    phone.tap("Coup simple : Gobelin 2")
    phone.see("PV 1/3")
    phone.tap("Réapparition : Gobelin 2")
    phone.see_no("PV 1/3")
    phone.tap("Annuler : Gobelin 2")
    phone.see("PV 1/3")


def test_a_correction_then_a_phase_tapped_twice_counts_once(phone):
    create(phone, "Aldric")
    phone.open("/sheets")
    for label in ("Corriger : Aldric", "Saisir PV max", "10", "Enregistrer"):
        phone.tap(label)
    phone.see("PV 3/10")
    phone.tap("Phase")
    phone.tap("Commencer la phase 1", times=2)
    phone.see("+2 PV")
    phone.open("/sheets")
    phone.see("PV 5/10")
    phone.tap("Phase")
    phone.see("vient de commencer")


def test_a_crowd_is_paged_filtered_and_searched_and_hides_no_new_band(phone, server):
    journal = Journal(FolderStore(server.data))
    sheets = [new_sheet("Éloïse", pv=4), *(new_sheet(f"Orc {n}", pv=3, monster=True) for n in range(1, 11))]
    journal.append(*(Characters(journal).create(sheet)[1] for sheet in sheets))
    phone.open("/sheets")
    phone.tap("Page suivante")
    phone.see("Page 2 sur 2")
    phone.tap("Coup simple : Orc 10")
    phone.see("PV 2/3")
    phone.tap("Joueurs")
    phone.see_no("Orc")
    phone.fill("Chercher un nom", "eloi")
    phone.see("Éloïse")
    phone.tap("Nouvelle fiche")
    phone.fill("Nom", "Goule")
    for label in ("Monstre", "Combien : plus", "Créer"):
        phone.tap(label)
    phone.see("Goule 2")


def test_a_warning_on_the_sheet_tells_the_fault_alone(phone):
    create(phone, "Aldric")
    for label in ("Annonce", "4", "magique"):
        phone.tap(label)
    phone.see("Trop de dégâts")
    phone.see_no("en trop")
    phone.tap("Historique")
    phone.see("en trop")
