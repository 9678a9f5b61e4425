from larpref.game.characters import Characters
from larpref.journal import FolderStore, Journal
from larpref.larp.sheet import Armour, Item
from tests.default_game import new_sheet


def test_a_smith_mends_a_sheet_and_its_history_tells(phone, server):
    journal = Journal(FolderStore(server.data))
    items = [Item(name="Épée", ps=1, ps_max=4), Item(name="Écu", kind="shield", ps=0, ps_max=2)]
    sheet = new_sheet("Ysolde", pv=5, pa=1, pa_max=3, armour=Armour(material="metal"), items=items)
    id, draft = Characters(journal).create(sheet)
    journal.append(draft)

    def job(name, result):
        server.advance(seconds=1)
        phone.tap(name)
        phone.see(result)

    phone.open(f"/play/{id}")
    phone.tap("Actions")
    phone.tap("Forge")
    job("Entretien : Armure", "3/3 PA")
    phone.fill("Ressources", "2 fers")
    job("Réparer +3 PS : Épée", "Ressources : 2 fers.")
    job("Améliorer +1 PS : Épée", "le maximum est de 5 PS")
    phone.see_no("2 fers")
    job("Recycler : Écu", "Écu rend une partie")
    phone.see_no("0/2 PS")
    phone.tap("Annuler")
    phone.see("0/2 PS")
    phone.tap("Historique")
    for line in ("Entretien", "Réparation : Épée", "Ressources : 2 fers.", "Amélioration : Épée"):
        phone.see(line)

    phone.goto("/forge")
    phone.see("à recycler")
    phone.fill("Pour qui", "bran")
    phone.see("Aucune fiche")
    saved = Characters(Journal(FolderStore(server.data))).sheet(id)
    assert (saved.pa, [(item.ps, item.ps_max) for item in saved.items]) == (3, [(5, 5), (0, 2)])
