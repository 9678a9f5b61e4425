from larpref.game.registry import Registry
from larpref.journal import FolderStore, Journal
from larpref.larp.gear import Person


def test_a_laptop_s_keys_work_the_desk(phone, server):
    journal = Journal(FolderStore(server.data))
    journal.append(*(Registry(journal).add(Person(name=name, pv=5))[1] for name in ("Alda", "Alix", "Bran")))
    phone.resize(1366, 768)
    phone.open("/hq/desk")
    keyboard = phone.page.keyboard
    phone.fill("Chercher ou ajouter", "al")
    phone.see_no("Bran")
    for key in ("ArrowDown", "Enter", "Control+Enter"):
        keyboard.press(key)
    phone.fill("Votre nom", "Anne")
    phone.tap("Confirmer")
    phone.see("Accepté par Anne")
    keyboard.press("Escape")
    phone.see("Bran")
    phone.page.wait_for_function("document.activeElement.tagName === 'INPUT'")
    keyboard.type("bran", delay=50)
    phone.see_no("Alix")
    for key in ("Enter", "Control+Enter"):
        keyboard.press(key)
    phone.see("2 en règle")
    journal.refresh()
    assert {each.person.name for each in Registry(journal).records() if each.decision} == {"Alix", "Bran"}
