from larpref.exchange.lists.writer import write_list
from larpref.game.registry import Registry
from larpref.larp.gear import Person
from larpref.locale import Translator
from larpref.rulebook import builtin
from tests.screens.driver import File


def test_a_long_list_s_preview_does_not_bury_its_findings_under_names(phone):
    crowd = [(Person(name=f"Joueur {n}"), "waiting") for n in range(40)]
    file = File("crowd.csv", write_list(crowd, builtin(), Translator("fr"), "csv"))
    phone.open("/lists").pick("Choisir un fichier", file)
    phone.see("et 25 de plus")


def pick(phone, text):
    phone.pick("Choisir un fichier", File("list.csv", text.encode()))


def load(phone, text):
    pick(phone, text)
    phone.tap("Importer")


def people(phone):
    return [record.person for record in Registry(phone.app.journal).records()]


def test_a_file_that_is_not_understood_is_mapped_once(phone, server):
    phone.open("/lists")
    pick(phone, "Qui;Remarque\nYsolde;asthme\n")
    phone.tap("Choisir les colonnes")
    phone.see("asthme")
    phone.taps("Qui", "Personnage", "Remarque", "Privé (santé, contact)", "Revenir à l’aperçu", "Importer")
    assert people(phone) == [Person(name="Ysolde", private={"Remarque": "asthme"})]
    assert "asthme" not in phone.download("Exporter CSV").content.decode()
    phone.tap("Inclure les colonnes privées")
    assert "asthme" in phone.download("Exporter CSV").content.decode()
    server.restart()
    phone.open("/lists")
    pick(phone, "Qui;Remarque\nGaël;\n")
    phone.see("Qui : Personnage")


def test_the_preview_follows_its_answers_and_the_import_can_be_undone(phone):
    phone.open("/lists")
    load(phone, "Personnage;PV\nYsolde;4\nGauvain;5\nBob;3\nAna;2")
    before = people(phone)
    pick(phone, "Personnage;PV\nYsolde;6\nGauvin;5\nMorgane;3")
    phone.see("PV : 4 devient 6")
    phone.see("Absents du fichier : 3")
    phone.taps("Lier", "Absents du fichier : 2", "Qui est Bob dans le fichier ?", "Morgane")
    phone.tap("Absents du fichier : 1")
    phone.taps("Retirer", "Revenir à l’aperçu")
    phone.see("Modifiés : 3")
    phone.tap("Importer", times=2)
    assert [person.name for person in people(phone)] == ["Ysolde", "Gauvin", "Morgane"]
    phone.taps("Annuler le dernier import", "Confirmer")
    assert people(phone) == before


def test_one_answer_serves_for_many_pages(phone):
    phone.open("/lists")
    load(phone, "Personnage;PV\n" + "".join(f"Orc {n};3\n" for n in range(40)))
    pick(phone, "Personnage;PV\nOrc 1;3")
    phone.taps("Absents du fichier : 39", "Une réponse pour tous", "Retirer")
    phone.see("Retirer : 39")
    phone.tap("Importer")
    assert len(people(phone)) == 1
