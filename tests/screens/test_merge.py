from larpref.exchange.event_file import read_events, write_events
from larpref.game.characters import Characters
from larpref.game.registry import Registry
from larpref.game.rules import change_rules
from larpref.journal import Draft, FolderStore, Journal, MemoryStore
from larpref.larp.gear import Person
from tests.default_game import HouseRules, new_sheet
from tests.screens.driver import File


def test_a_desk_sees_what_another_brings_then_shares_the_whole(phone, server):
    here, there = Journal(FolderStore(server.data)), Journal(MemoryStore())
    id, draft = Registry(here).add(Person(name="Ysolde", pv=3))
    here.append(draft)
    there.merge(here.all_events())
    here.append(Registry(here).update(id, pv=4))
    there.append(
        Registry(there).update(id, pv=5),
        Registry(there).add(Person(name="Bran"))[1],
        Characters(there).create(new_sheet("Orc", pv=5))[1],
        change_rules(HouseRules(cap=15)),
    )
    file = File("desk.txt", write_events(there.all_events()))

    phone.open("/merge")
    phone.pick("Recevoir un fichier", file)
    phone.see("Nouveaux enregistrements : 4")
    phone.see("Conflits à trancher après la fusion : Ysolde.")
    phone.see("15 au lieu de 12")
    phone.tap("Annuler")
    phone.see("Enregistrements ici : 2")
    phone.pick("Recevoir un fichier", file)
    phone.tap("Fusionner")
    phone.see("Fusion faite")
    phone.see_no("Recevoir un fichier")
    phone.see("Ysolde")
    phone.back()
    phone.see("Conflits à trancher : 1")
    phone.pick("Recevoir un fichier", file)
    phone.see("Cet appareil a déjà tout ce fichier.")
    phone.tap("Compris")

    everything = {event.id for journal in (here, there) for event in journal.all_events()}
    phone.taps("Envoyer l’événement", "Partager")
    (shared,) = phone.shared
    assert {event.id for event in read_events(shared.content)} == everything


def test_newer_data_is_announced_kept_and_shown_on_its_sheet(phone):
    there = Journal(MemoryStore())
    there.append(
        Characters(there).create(new_sheet("Orc", pv=5), "orc")[1],
        Draft("sheet/orc", "teleport", {}),
        Draft(
            "sheet/far",
            "create",
            {"sheet": {"name": "Far", "rulebook": "far", "figures": {}}, "rulebook": "0"},
        ),
    )
    phone.open("/merge")
    phone.pick("Recevoir un fichier", File("newer.txt", write_events(there.all_events())))
    phone.see("Mise à jour nécessaire")
    phone.see("Far, Orc")
    phone.tap("Fusionner")
    phone.goto("/sheets")
    phone.see("Mise à jour nécessaire")
    phone.goto("/play/orc")
    phone.see("Mise à jour nécessaire")
    phone.see("PV 5/5")
    phone.taps("Historique", "Retirer", "Retour")
    phone.see_no("Mise à jour nécessaire : cette version ne sait pas tout lire")
    Journal(FolderStore(phone.server.data)).append(Draft("rules", "set", {"flying": True}))
    phone.server.restart()
    phone.open("/sheets")
    phone.see("ne sait pas lire les dernières règles")
    phone.goto("/play/far")
    phone.see("le livre de règles de cette fiche, « far »")
