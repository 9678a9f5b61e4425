import re

from larpref.exchange.codes import RecentBlow, fingerprint, item_code, read_code, rules_code, sheet_code
from larpref.exchange.event_file import write_events
from larpref.game.rules import current_rules
from larpref.journal import FolderStore, Journal
from larpref.larp import creation
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.gear import Gear
from larpref.larp.sheet import ActiveEffect
from larpref.rulebook import builtin
from tests import marsh
from tests.default_game import HouseRules, new_sheet
from tests.screens.driver import File


def paste(phone, code):
    phone.goto("/codes")
    phone.fill("Code reçu", code)
    phone.tap("Lire le code")


def copied(phone):
    phone.clipboard = None
    phone.tap("Copier le code")
    phone.see("Code copié.")
    return read_code(phone.clipboard, 0).sheet


def test_pasted_codes_say_what_they_change_first(phone):
    rules = HouseRules(cap=14)
    sheet = new_sheet("Ysolde", pv=5, pa=2)
    hurt = sheet.with_figures({"pv": 3}).but(
        effects=(ActiveEffect(key="Bénédiction", named=True, ends=600_000),)
    )
    blow = RecentBlow(-65_000, Blow(call=Call(number=2, qualifiers=("magique",))), 2)
    phone.open("/codes")
    phone.see("Seule l’application web hors ligne scanne")
    paste(phone, sheet_code("y", sheet, 0)[:-9])
    phone.see("Ce code est incomplet")
    paste(phone, sheet_code("y", sheet, 0))
    phone.tap("Enregistrer la fiche")
    phone.see("Annuler")

    paste(phone, sheet_code("y", hurt, 0, [blow], rules))
    for text in ("3, au lieu de : 5", "Ses règles maison diffèrent", "2 magique", re.compile(r"9:\d\d")):
        phone.see(text)
    phone.tap("Remplacer ma fiche")
    phone.tap("Montrer mon code")
    shown = copied(phone)
    assert shown.pv == 3
    phone.server.advance(minutes=5)
    phone.settle(2000)
    assert copied(phone).effects[0].ends <= shown.effects[0].ends - 300_000
    phone.tap("Retour")
    phone.see("PV 3/5")
    phone.tap("Annuler")
    phone.see("PV 5/5")

    paste(phone, rules_code(rules))
    phone.see("14, au lieu de : 12")
    phone.tap("Adopter ces règles")
    phone.goto("/house_rules")
    phone.see(f"Empreinte {fingerprint(rules)}")
    phone.tap("Partager")
    phone.see("Même empreinte sur deux téléphones")

    paste(phone, item_code("Ysolde", Gear(name="Dard", kind="arme", size="95 cm", ps=4)))
    phone.see("Appartient à Ysolde")
    phone.see("Moyenne")


def test_a_code_of_another_rulebook_names_it_and_reads_once_the_phone_has_it(phone):
    phone.open("/codes")
    for code in (marsh.SHEET_CODE, marsh.RULES_CODE):
        paste(phone, code)
        phone.see("Ce code demande le livre de règles « marsh »")
    phone.goto("/merge")
    phone.pick("Recevoir un fichier", File("marsh.txt", write_events(marsh.journal().all_events())))
    phone.see("Le livre de règles change : The Marsh au lieu de")
    phone.see("2 min au lieu de 3 min")
    phone.tap("Fusionner")

    paste(phone, rules_code(HouseRules()))
    phone.see("au lieu de The Marsh")
    phone.tap("Adopter ces règles")
    paste(phone, marsh.SHEET_CODE)
    for text in ("Cette fiche se joue avec The Marsh", "Grit 0/4", "1:50", "Haul", "Deep (wading)"):
        phone.see(text)
    phone.tap("Passer à The Marsh")
    phone.see("Mêmes règles maison")
    phone.tap("Remplacer ma fiche")
    phone.tap("Montrer mon code")
    assert copied(phone).state_paused == 110_000


def test_a_sheet_of_a_built_in_rulebook_can_be_kept_without_switching(phone, server):
    rules = builtin("empire")
    phone.open("/codes")
    paste(phone, sheet_code("k", creation.new_sheet(rules, "Kit", {"hits": 3}), 0, rules=rules))
    phone.tap("Enregistrer la fiche")
    phone.see("Hits 3/3")
    assert current_rules(Journal(FolderStore(server.data))) == builtin()
    paste(phone, item_code("Kit", Gear(name="Dard", kind="arme", size="95 cm")))
    phone.see("Moyenne")
    paste(phone, rules_code(rules))
    phone.tap("Adopter ces règles")
    assert current_rules(Journal(FolderStore(server.data))) == rules
    paste(phone, item_code("Kit", Gear(name="Dard", kind="arme", size="95 cm")))
    phone.see("Appartient à Kit")
