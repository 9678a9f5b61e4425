import pytest

from larpref.exchange.codes import creature_code, read_code
from larpref.exchange.creatures import code_of
from larpref.game.bestiary import Bestiary, Creature, Shout
from larpref.game.characters import Characters
from larpref.game.games import Game, describe, game_of
from larpref.game.rules import current_rules, use_rulebook
from larpref.game.runs import Runs
from larpref.game.waves import Member, Waves
from larpref.journal import FolderStore, Journal
from larpref.larp import creation
from larpref.larp.sheet import Armour, Item, OwnSkill
from larpref.rulebook import builtin
from larpref.ui.holder import role_of
from tests.default_game import new_sheet, parse_call
from tests.screens.test_codes import paste
from tests.screens.test_hub import camp, join  # noqa: F401

TYPE = "Écrire l’annonce"
SEARCH = "Chercher une créature"
ORC = Creature(
    sheet=new_sheet("Orc", pv=4, monster=True), calls=(Shout(call=parse_call("2 de feu")),), loot="Une dent"
)
GHOUL = Creature(sheet=new_sheet("Goule", pv=6, monster=True), briefing="Rampe.")


def journal_of(server):
    return Journal(FolderStore(server.data))


def add(server, **creatures):
    journal = journal_of(server)
    journal.append(*(Bestiary(journal).save(each, id)[1] for id, each in creatures.items()))


def kept(server):
    return Bestiary(journal_of(server)).creatures()


def in_play(server):
    return sorted(row.name for row in Characters(journal_of(server)).listings())


def type_call(phone, text):
    phone.fill(TYPE, text)
    phone.submit(TYPE)


def test_a_creature_is_written_with_typed_and_picked_calls(phone, server):
    phone.open("/more").taps("Bestiaire", "Nouvelle créature")
    phone.fill("Nom", "Liche")
    type_call(phone, "2 critik")
    phone.see("critique")
    phone.tap("Compris")
    assert phone.value(TYPE) == "2 critik"
    type_call(phone, "9 glace")
    phone.see("Trop de dégâts : 3 au plus en glace.")
    phone.taps("Choisir", "peur", "1 min", "1 min")
    phone.see_selected("1 min", False)
    phone.tap("10 s")
    phone.see("Mental, peur, 10 secondes")
    phone.fill("Quand", "Une fois")
    phone.taps("Confirmer", "Modifier : 9 de glace")
    phone.fill("Annonce", "3 glace")
    phone.see("Conforme aux règles.")
    phone.taps("Confirmer", "Vies : plus", "Vies : plus")
    phone.fill("Briefing", "Parle bas.")
    phone.fill(TYPE, "critique")
    phone.tap("Enregistrer")
    (lich,) = kept(server).values()
    assert [(each.call.text(builtin()), each.note) for each in lich.calls] == [
        ("3 de glace", ""),
        ("peur, 10 secondes", "Une fois"),
        ("critique", ""),
    ]
    assert (lich.name, lich.lives, lich.briefing, lich.sheet.monster) == ("Liche", 2, "Parle bas.", True)
    phone.see("2 vies")


def test_bad_edits_are_refused_and_nothing_typed_is_lost(phone, server):
    add(server, orc=ORC, ghoul=GHOUL)
    phone.open("/bestiary/orc/edit")
    type_call(phone, "2 feu")
    phone.see("Elle a déjà « 2 de feu »")
    phone.tap("Compris")
    phone.fill(TYPE, "")
    for field, text, cause in (("Nom", "goule", "a déjà « goule »"), ("Butin", "x" * 301, "301 caractères")):
        phone.fill(field, text)
        phone.tap("Enregistrer")
        phone.see(cause)
        phone.tap("Compris")
        assert phone.value(field) == text
    assert kept(server)["orc"] == ORC


def test_an_edit_keeps_what_it_did_not_touch_and_what_others_changed(phone, server):
    armour, axe = Armour(material="metal", ps=3, ps_max=3), Item(name="Hache", ps=2, ps_max=2)
    orc = ORC.but(sheet=new_sheet("Orc", pv=4, pa=3, monster=True, armour=armour, items=(axe,)))
    orc = orc.but(sheet=orc.sheet.but(skills=(OwnSkill(name="Hurlement", doses=2),)))
    add(server, orc=orc)
    phone.open("/bestiary/orc").see("Hurlement")
    phone.tap("Modifier")
    assert phone.has("Hurlement")
    phone.fill("Nom", "Grand orc")
    add(server, orc=orc.but(lives=4))
    phone.tap("Enregistrer")
    assert kept(server) == {"orc": orc.but(lives=4, sheet=orc.sheet.but(name="Grand orc"))}


def test_two_people_correct_different_figures_of_one_creature(phone, server):
    add(server, orc=ORC)
    phone.open("/bestiary/orc/edit").tap("PV : plus")
    add(server, orc=ORC.but(sheet=new_sheet("Orc", pv=4, pa=2, monster=True, immunities=("feu",))))
    phone.tap("Enregistrer")
    assert kept(server)["orc"].sheet == new_sheet("Orc", pv=5, pa=2, monster=True, immunities=("feu",))


def test_a_creature_is_found_put_in_play_copied_and_deleted(phone, server):
    add(server, orc=ORC, ghoul=GHOUL)
    phone.open("/sheets/templates").fill(SEARCH, "FEU")
    phone.see_no("Goule")
    phone.taps("Orc", "Mettre en jeu", "Combien : plus", "Mettre en jeu")
    characters = Characters(journal_of(server))
    sheets = [characters.sheet(row.id) for row in characters.listings()]
    assert [(each.name, each.creature, each.pv) for each in sheets] == [
        ("Orc 1", "orc", 4),
        ("Orc 2", "orc", 4),
    ]
    phone.goto("/bestiary/orc")
    phone.tap("Dupliquer")
    assert phone.value("Nom") == "Orc (copie)"
    phone.goto("/bestiary/orc")
    phone.taps("Supprimer", "Supprimer")
    assert [(each.name, each.loot) for each in kept(server).values()] == [
        ("Goule", ""),
        ("Orc (copie)", "Une dent"),
    ]
    assert in_play(server) == ["Orc 1", "Orc 2"]


def test_what_the_rulebook_has_lost_is_flagged_then_removed(phone, server):
    call = parse_call("2 de feu").but(qualifiers=("lave",))
    add(server, orc=ORC.but(calls=(Shout(call=call),), sheet=ORC.sheet.but(immunities=("boue", "feu"))))
    phone.open("/bestiary").see("À revoir")
    phone.tap("Orc")
    phone.see("« lave » n’existe pas")
    phone.see("« boue » n’existe pas")
    phone.taps("Modifier", "Modifier : 2 lave", "Retirer", "Enregistrer", "Retour")
    phone.see_no("À revoir")
    assert (kept(server)["orc"].calls, kept(server)["orc"].sheet.immunities) == ((), ("feu",))


def test_saving_removes_the_gauges_that_a_skill_has_lost(phone, server):
    howl = OwnSkill(name="Hurlement", cost={"sève": 1, "pe": 2}, gain={"écorce": 1, "pv": 3})
    add(server, orc=ORC.but(sheet=ORC.sheet.but(skills=(howl,))))
    phone.open("/bestiary/orc").see("« sève » n’existe pas")
    phone.taps("Modifier", "Enregistrer")
    phone.see_no("n’existe pas")
    assert kept(server)["orc"].sheet.skills == (howl.but(cost={"pe": 2}, gain={"pv": 3}),)


def test_a_laptop_edits_beside_the_list_from_the_keyboard(phone, server):
    add(server, orc=ORC, ghoul=GHOUL)
    phone.open("/hq/tools").resize(1366, 768)
    phone.tap("Bestiaire")
    phone.press("Arrow Down")
    assert phone.value("Briefing") == "Rampe."
    phone.fill("Butin", "Un os")
    phone.tap("Orc")
    phone.tap("Enregistrer")
    assert (kept(server)["ghoul"].loot, phone.value("Nom")) == ("Un os", "Orc")
    phone.fill(SEARCH, "Troll")
    phone.submit(SEARCH)
    phone.press("Enter", ctrl=True)
    phone.see("Enregistrée à")
    phone.see("3 créatures")
    assert phone.value(SEARCH) == "Troll"
    phone.fill("Butin", "Un gourdin")
    phone.taps("Montrer son code", "Copier le code")
    phone.see("Code copié.")
    assert read_code(phone.clipboard, 0).creature.loot == "Un gourdin"
    assert [each.name for each in kept(server).values()] == ["Goule", "Orc", "Troll"]


@pytest.mark.parametrize("name", ["chronicles", "empire"])
def test_other_rulebooks_have_their_own_creatures(phone, server, name):
    add(server, orc=ORC)
    journal, rules = journal_of(server), builtin(name)
    journal.append(*use_rulebook(journal, rules))
    phone.open("/bestiary").see("1 autre suit un autre livre")
    phone.tap("Nouvelle créature")
    phone.fill("Nom", "Orc")
    phone.taps("Choisir", key := next(iter(rules.called_effects or rules.calls)), "Confirmer", "Enregistrer")
    (orc,) = Bestiary(journal_of(server)).creatures(rules).values()
    assert key in orc.calls[0].call.text(rules)


def test_crew_scan_a_creature_and_their_phone_reopens_on_it(phone, server):
    code = creature_code("orc", ORC, builtin(), edition=5, game="g1")
    phone.open().tap("PNJ")
    phone.fill("Votre nom", "Léa")
    phone.taps("Confirmer", "Scanner ma créature")
    paste(phone, code)
    phone.see("2 de feu")
    assert not kept(server)
    phone.tap("Jouer cette créature")
    route = phone.app.route
    assert (route[:6], kept(server), game_of(journal_of(server)).id) == ("/play/", {"orc": ORC}, "g1")
    server.restart()
    assert phone.open().app.route == route
    paste(phone, code)
    phone.tap("Reprendre Orc (Léa)")
    assert (phone.app.route, in_play(server)) == (route, ["Orc (Léa)"])
    paste(phone, code)
    phone.tap("En jouer une nouvelle")
    assert in_play(server) == ["Orc (Léa)", "Orc (Léa) 2"]
    journal = journal_of(server)
    journal.append(Characters(journal).archive(phone.app.route[6:]))
    assert phone.open().app.route == "/holder/crew"


def test_a_blank_phone_takes_the_rulebook_and_the_role_in_one_tap(phone, server):
    rules = builtin("empire")
    orc = Creature(sheet=creation.new_sheet(rules, "Orc", {rules.life.key: 3}, monster=True))
    paste(phone.open(), creature_code("orc", orc, rules, sheet_id="seven", name="Orc 7"))
    phone.tap("Jouer cette créature")
    assert (phone.app.route, in_play(server), role_of(phone.app)) == ("/play/seven", ["Orc 7"], "crew")
    assert current_rules(journal_of(server)).name == "empire"


def test_a_creature_never_enters_another_game(phone, server):
    journal_of(server).append(describe(Game(), "Printemps", None, None))
    paste(phone.open(), creature_code("orc", ORC, builtin(), game="autumn"))
    phone.see("Cette créature vient d’un autre jeu")
    phone.tap("L’ouvrir dans son jeu")
    phone.see("Jouer cette créature")
    phone.tap("Jouer cette créature")
    assert (game_of(phone.app.journal).id, kept(server)) == ("autumn", {})
    assert phone.app.service(Bestiary).get("orc") == ORC


def test_an_old_code_shows_the_later_creature(phone, server):
    add(server, orc=ORC.but(loot="Deux dents"))
    paste(phone.open(), creature_code("orc", ORC, builtin(), edition=5))
    phone.see("une version plus récente")
    phone.see("Deux dents")
    phone.tap("Jouer cette créature")
    assert kept(server)["orc"].loot == "Deux dents"


@pytest.mark.parametrize(("role", "at_hub"), [("crew", ["Orc (Maud)"]), ("player", [])])
def test_a_joined_phone_plays_a_creature(phone, camp, role, at_hub):  # noqa: F811
    camp.journal.append(Bestiary(camp.journal).save(ORC, "orc")[1])
    join(phone.open(), camp, role, "ana" if role == "player" else None)
    assert (phone.app.service(Bestiary).get("orc") == ORC) == (role == "crew")
    paste(phone, code_of(camp.journal, "orc"))
    assert phone.shows("reste sur votre téléphone") == (role == "player")
    phone.tap("Jouer cette créature")
    phone.wait(30)
    assert (phone.app.route[:6], role_of(phone.app)) == ("/play/", role)
    assert [row.name for row in Characters(camp.journal).listings() if row.monster] == at_hub
    assert len(camp.journal.stored("template/orc")) == 1
    phone.goto("/more")
    assert phone.shows("Bestiaire") == (role == "crew")


def test_a_crew_phone_opens_on_what_a_wave_gives_it(phone, server):
    add(server, orc=ORC)
    phone.open().tap("PNJ")
    phone.fill("Votre nom", "Léa")
    phone.tap("Confirmer")
    waves = Waves(journal := journal_of(server))
    journal.append(waves.save("Gué", {"orc": 2}, "ford")[1], waves.give("ford", Member("orc", 2), "lea"))
    journal.append(*Runs(journal, Characters(journal), Bestiary(journal)).start(waves.get("ford")))
    route = f"/play/{waves.get('ford').sheets[Member('orc', 2)]}"
    phone.hide()
    phone.show()
    phone.tap("Jouer Orc 2")
    assert phone.app.route == route
    server.restart()
    assert phone.open().app.route == route


@pytest.mark.parametrize(
    ("start", "button", "route"),
    [
        ("/bestiary", "Vagues", "/waves"),
        ("/bestiary/orc", "Massacre", "/massacre/creature/orc"),
        ("/more", "Entraînement", "/drill"),
    ],
)
def test_links(phone, server, start, button, route):
    add(server, orc=ORC)
    phone.open(start).tap(button)
    assert phone.app.route == route
