from pathlib import Path

import pytest

from larpref.game.bestiary import Bestiary, Creature, Shout
from larpref.game.characters import Characters
from larpref.game.identity import in_step
from larpref.game.registry import Registry
from larpref.game.rules import use_rulebook
from larpref.game.waves import Waves
from larpref.journal import FolderStore, Journal
from larpref.larp.actions import Blow, Use
from larpref.larp.calls import Call, alone
from larpref.larp.creation import new_sheet
from larpref.larp.gear import Person
from larpref.larp.parser import parse_call
from larpref.larp.sheet import OwnSkill
from larpref.rulebook import builtin, load_rulebook

RULES = builtin()
INVENTED = sorted(Path(__file__).parents[1].glob("rulebook/*.toml"))


def save(journal, made):
    id, draft = made
    journal.append(draft)
    return id


def creature(journal, name, figures, *calls, rules=RULES, **others):
    shouts = [Shout(call=parse_call(text, rules)) for text in calls]
    sheet = new_sheet(rules, name, figures, monster=True, **others)
    return save(journal, Bestiary(journal).save(Creature(sheet=sheet, calls=shouts)))


@pytest.fixture
def game(server):
    """Ysolde has only a sheet, Bran was accepted and has lost 3 PV of 5, and Mila is merely listed."""
    journal = Journal(FolderStore(server.data))
    registry, characters = Registry(journal), Characters(journal)
    save(journal, characters.create(new_sheet(RULES, "Ysolde", {"pv": 4, "pa": 3})))
    save(journal, characters.create(new_sheet(RULES, "Rat", {"pv": 1}, monster=True)))
    bran, _, otto = (
        save(journal, registry.add(Person(name=name, pv=pv, faction=faction)))
        for name, pv, faction in (("Bran", 5, "Corbeaux"), ("Mila", 3, "corbeaux"), ("Otto", 1, "Loups"))
    )
    save(journal, registry.add(Person(name="Zoé")))
    journal.append(registry.check(bran, "accepted", "Léa"), registry.check(otto, "refused", "Léa"))
    journal.append(*in_step(journal))
    journal.append(characters.act(bran, Blow(call=Call(number=3))))
    lich = creature(journal, "Liche", {"pv": 8, "pa": 2}, "3 magique", "paralysie", immunities=("feu",))
    bones = creature(journal, "Squelette", {"pv": 2}, "temporaire")
    wave = save(journal, Waves(journal).save("La crypte", {lich: 1, bones: 11}))
    return {"lich": lich, "wave": wave, "events": len(journal.all_events())}


def test_a_wave_against_everyone_and_nothing_is_recorded(phone, server, game):
    phone.open("/massacre")
    phone.tap("La crypte")
    for text in (
        *("3 joueurs", "3–7", "12 créatures", "2–10"),
        "1 sur 3 tombe en un coup : Mila.",
        "Pire annonce : 3 magique, 1 à 2 coups.",
        "Tous à terre en 15 coups simples.",
        "Tous à terre en 32 coups simples.",
        "Inutile · PA : le coup s’arrête là. (Ysolde)",
        "1 joueur n’a pas encore de fiche",
        "Paralysie pendant 10 s.",
        "pour faire une fiche : Zoé.",
        "ni une prévision ni une règle",
    ):
        phone.see(text)
    phone.tap("Temporaire")
    phone.see("5 coups · Inconscient")
    assert len(Journal(FolderStore(server.data)).all_events()) == game["events"]


def test_a_faction_rested_or_wounded_then_players_one_by_one(phone, game):
    phone.open(f"/massacre/creature/{game['lich']}")
    phone.taps("Joueurs", "Corbeaux (2)")
    phone.see("3–5")
    phone.taps("Joueurs", "Dans leur état", "Corbeaux (2)")
    phone.see("2–3")
    phone.see("2 sur 2 tombent en un coup : Bran, Mila.")
    phone.taps("Joueurs", "Choisir un par un", "Mila", "Ysolde", "Compter pour 2 joueurs")
    phone.see("2–7")
    phone.see("Bran, Ysolde · Dans leur état")


def test_creatures_are_chosen_by_number_and_changed(phone, game):
    phone.open("/massacre")
    phone.tap("Compter les coups")
    phone.see("au moins une créature")
    phone.back()
    phone.tap("Squelette : plus", times=3)
    phone.tap("Compter les coups")
    phone.see("Tous à terre en 6 coups simples.")
    phone.taps("Créatures", "Liche : plus", "Compter les coups")
    phone.see("Tous à terre en 16 coups simples.")


def test_a_call_is_added_by_taps_or_typed_then_removed(phone, game):
    phone.open(f"/massacre/creature/{game['lich']}")
    phone.tap("Ajouter une annonce", nth=1)
    phone.tap("critique")
    phone.tap("Nombre annoncé : plus", times=2)
    phone.tap("Ajouter cette annonce")
    phone.see("Pire annonce : 2 critique, 4 coups.")
    phone.tap("Ajouter une annonce", nth=1)
    phone.fill("Annonce", "2 de fue zzz")
    phone.tap("Ajouter cette annonce")
    phone.see("fue")
    phone.back()
    phone.fill("Annonce", "2 de feu")
    phone.tap("Ajouter cette annonce")
    phone.see("Immunité : feu.")
    phone.taps("2 de feu", "Retirer")
    phone.see_no("Immunité : feu.")
    phone.tap("Liche 8 PV, 2 PA")
    phone.see("Inutile · Immunité : feu.")
    phone.see("Critique, Magique")


def test_a_place_or_an_armour_is_offered_where_it_counts(phone, server):
    journal, rules = Journal(FolderStore(server.data)), builtin("empire")
    journal.append(*use_rulebook(journal, rules))
    save(journal, Characters(journal).create(new_sheet(rules, "Ada", {"hits": 4})))
    orc = creature(journal, "Orc", {"hits": 2}, "impale", rules=rules)
    phone.open(f"/massacre/creature/{orc}")
    phone.see("1 sur 1 tombe en un coup : Ada.")
    phone.see("heavy armour : 4 coups.")
    phone.taps("Touché : Torso", "Heavy armour", "Compter les coups")
    phone.see_no("1 sur 1 tombe")


@pytest.mark.parametrize("width", [390, 1400])
@pytest.mark.parametrize("book", ["bare", "chronicles", *INVENTED], ids=lambda book: Path(book).stem)
def test_any_rulebook(phone, server, book, width):
    sources = {"bare": 'name = "bare"\n[pools.hits]'} | {path: path.read_text("utf-8") for path in INVENTED}
    journal, rules = (
        Journal(FolderStore(server.data)),
        load_rulebook(sources[book]) if book in sources else builtin(book),
    )
    journal.append(*use_rulebook(journal, rules))
    calls = [alone(key, rules).text(rules) for key in (*rules.calls, *rules.called_effects)]
    ogre = creature(journal, "Ogre", {rules.life.key: 6}, *calls[::2][:12], rules=rules)
    save(journal, Characters(journal).create(new_sheet(rules, "Ada", {rules.life.key: 4})))
    phone.open("/massacre")
    phone.resize(width, 800)
    phone.goto(f"/massacre/creature/{ogre}")
    phone.see("4 coups")
    phone.see("6 coups")
    if calls:
        phone.tap("Ogre", nth=-1)
        phone.see("Chaque mot des règles")
        phone.see("6 coups")


def test_an_empty_game_says_what_is_missing(phone, server):
    phone.open("/massacre")
    phone.see("Pas encore de créature")
    rat = creature(Journal(FolderStore(server.data)), "Rat", {"pv": 2})
    server.restart()
    phone.open(f"/massacre/creature/{rat}")
    phone.see("Pas encore de joueur")
    phone.see("2 coups")


def test_what_skills_shout_counts_while_a_dose_is_left(phone, server, game):
    journal = Journal(FolderStore(server.data))
    characters = Characters(journal)
    skills = (
        OwnSkill(name="Botte secrète", shout="critique"),
        OwnSkill(name="Fiole", kind="potion", shout="3 magique"),
        OwnSkill(name="Cri", shout="Pour le roi"),
    )
    id = save(journal, characters.create(new_sheet(RULES, "Perrine", {"pv": 4, "pe": 3}, skills=skills)))
    journal.append(characters.act(id, Use(name="Fiole")))
    phone.open(f"/massacre/creature/{game['lich']}")
    phone.see("Pire annonce : 3 magique, 3 coups.")
    phone.taps("Joueurs", "Dans leur état", "Tous les joueurs (4)")
    phone.see("Pire annonce : Critique, 8 coups.")


def test_what_a_creatures_skills_shout_counts_too(phone, server, game):
    skills = (OwnSkill(name="Trait noir", kind="spell", shout="3 magique"),)
    id = creature(Journal(FolderStore(server.data)), "Sorcier", {"pv": 2, "pe": 3}, skills=skills)
    phone.open(f"/massacre/creature/{id}").see("Pire annonce : 3 magique")
