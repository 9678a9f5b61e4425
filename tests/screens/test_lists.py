from larpref.exchange.lists.writer import write_list
from larpref.larp.gear import Person
from larpref.locale import Translator
from larpref.rulebook import builtin
from tests.screens.driver import File


def test_a_long_list_s_preview_does_not_bury_its_findings_under_names(phone):
    crowd = [(Person(name=f"Joueur {n}"), "waiting") for n in range(40)]
    file = File("crowd.csv", write_list(crowd, builtin(), Translator("fr"), "csv"))
    phone.open("/lists").pick("Choisir un fichier", file)
    phone.see("et 25 de plus")
