import re

from larpref.exchange.codes import RecentBlow, fingerprint, item_code, read_code, rules_code, sheet_code
from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.gear import Gear
from larpref.larp.sheet import ActiveEffect
from tests.default_game import HouseRules, new_sheet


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
    hurt = sheet.but(pv=3, effects=(ActiveEffect(key="Bénédiction", named=True, ends=600_000),))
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
