"""How fights go on and end, and the combatants kept for the next one."""

import pytest

from tests.encounters import FOE, HERO, fight

LOW, TWO = (1, 2, 4), (1, 2, 12)
FELLED = {
    "ardri": ("Fall", {"target": FOE, "dizzying": True}),
    "ether": ("Hurt", {"who": FOE, "points": 40}),
    "grimoire": ("Amend", {"name": FOE, "actor": {"name": FOE, "able": False}}),
}
DOWN = {"ardri": "Mort", "ether": "Mort", "grimoire": "Hors d’état d’agir"}
KEEP = {
    "ardri": ("Fiche : Garde", "Enregistrer pour plus tard"),
    "ether": ("Garde", "Enregistrer"),
    "lud": ("Gérer Garde", "Enregistrer ce personnage"),
    "grimoire": ("Fiche : Garde", "Garder"),
}
SAVED = {
    "ardri": ("Outils MD", "Personnages enregistrés"),
    "ether": ("Enregistrés",),
    "lud": ("Ajouter", "Personnages enregistrés"),
    "grimoire": ("Gardés",),
}
CHANGED = {**FELLED, "lud": ("SetEdge", {"who": FOE, "edge": {"trained": True}})}
KO = ("SetPv", {"who": FOE, "pv": 0})


@pytest.mark.parametrize("system", FELLED)
def test_the_fight_is_over_while_one_side_is_down(phone, server, system):
    phone.open(fight(server.data, system, FELLED[system])).see("Combat terminé")
    phone.tap("Annuler")
    phone.see_no("Combat terminé")


def test_the_last_blow_says_so_and_the_screen_starts_at_the_top(phone, server):
    phone.open(fight(server.data, "ardri")).scroll(300)
    phone.taps("Attaquer : Ana", "Résoudre", *["d12 : 3"] * 3)
    phone.see("Combat terminé : plus aucun PNJ")
    phone.tap("Compris")
    assert phone.scrolled == 0


@pytest.mark.parametrize(("side", "over"), [("players", True), ("foes", False), ("none", False)])
def test_grimoire_goes_by_sides_where_there_are_some(phone, server, side, over):
    players = ("Amend", {"name": HERO, "actor": {"name": HERO, "side": "players"}})
    third = ("Join", {"actor": {"name": "Bran", "side": side}})
    phone.open(fight(server.data, "grimoire", players, third, FELLED["grimoire"]))
    assert phone.shows("Combat terminé") == over


@pytest.mark.parametrize("system", FELLED)
@pytest.mark.parametrize(("choice", "down"), [("Copie indemne", False), ("Tel quel", True)])
def test_a_fallen_foe_shows_its_state_and_may_enter_unharmed(phone, server, system, choice, down):
    phone.open(fight(server.data, system, FELLED[system])).taps(*KEEP[system])
    phone.goto(f"/table/{system}")
    phone.taps("Nouvelle rencontre", *SAVED[system])
    phone.see(DOWN[system])
    phone.taps("Garde", choice)
    phone.see("Garde")
    assert phone.shows(DOWN[system]) == down


@pytest.mark.parametrize("system", KEEP)
@pytest.mark.parametrize(("choice", "names"), [("Garder les deux", [FOE, "Garde 2"]), ("Remplacer", [FOE])])
def test_saving_a_second_garde_asks(phone, server, system, choice, names):
    first, second = fight(server.data, system), fight(server.data, system, CHANGED[system])
    phone.open(first).taps(*KEEP[system], *KEEP[system])
    phone.see_no("existe déjà")
    encounters = phone.app.screen.encounters
    original = encounters.cast(system)[FOE]
    phone.goto(second)
    phone.taps(*KEEP[system], choice)
    assert [each.name for each in encounters.cast(system).values()] == names
    assert (encounters.cast(system)[FOE] == original) == (choice != "Remplacer")


def test_a_duel_stays_a_duel_through_a_new_name_and_a_restart(phone, server):
    other = ("Add", {"character": {"name": "Loup", "pj": False, "nd_force": -1}})
    duel = ("Attack", {"attacker": HERO, "target": "Loup", "mode": "duel"}, LOW, TWO)
    route = fight(server.data, "ardri", other, duel)
    phone.open(route).taps("Fiche : Loup", "Renommer")
    phone.fill("Nom", "Fenrir")
    phone.tap("Valider")
    server.restart()
    phone.open(route).tap("Attaquer : Ana")
    phone.see_selected("Duel")
    phone.see_selected("Fenrir")
    phone.see("Seuil 5")


def test_other_systems_open_on_the_last_attack_too(phone, server):
    wolf = ("Join", {"fighter": {"name": "Loup", "side": "foes"}})
    missed = ("Attack", {"who": HERO, "target": "Loup", "kind": "complex"}, (20,))
    phone.open(fight(server.data, "ether", wolf, missed)).taps("Ana", "Attaquer")
    phone.see_selected("Loup")
    shot = ("Attack", {"place": 0, "strike": {"target": "Loup", "pool": {}, "mode": "ranged"}}, (1,))
    moves = ("Join", {"actor": {"name": "Loup"}}), shot, ("Spend", {"place": 1}), ("NewRound", {}, (9, 4, 2))
    phone.open(fight(server.data, "grimoire", *moves)).tap("Ana attaque")
    phone.see_selected("Loup")
    phone.see("contre Opposition 8")


def test_a_named_handicap_is_the_only_one_after_a_revival(phone, server):
    grave = ("Blow", {"target": HERO, "weapon": "une_main"}, LOW)
    named = ("Handicap", {"name": HERO, "label": "Boiteuse"})
    phone.open(fight(server.data, "ardri", (*grave, (10, 11, 12)), named, grave))
    phone.taps("Autres : Ana", "Ramener à la vie", "Valider", "Compris")
    phone.see("Boiteuse")
    phone.see_no("Handicap à choisir")


def test_a_pj_gives_soin_celeste_from_a_pnjs_menu(phone, server):
    phone.open(fight(server.data, "ardri", ("Blow", {"target": FOE}, TWO))).tap("Autres : Garde")
    phone.see_no("Défendre son âme")
    phone.taps("Soin céleste", "Valider", "d12 : 1", "d12 : 2", "d12 : 4", "Compris")
    phone.see("Garde, Légères 2/2")


def test_a_pnjs_malus_says_what_to_change(phone, server):
    phone.open(fight(server.data, "ardri", ("Blow", {"target": FOE, "weapon": "une_main"}, LOW)))
    phone.see("Malus sans effet")
    phone.taps("Outils MD", "Interprétations et options", "Les malus d’un PNJ jouent sur son ND", "Valider")
    phone.see("ND +1")
    phone.see_no("Malus sans effet")


def test_attacking_from_bed_warns_before_any_die(phone, server):
    grave = ("Blow", {"target": HERO, "weapon": "une_main"}, LOW, (1, 1, 2))
    phone.open(fight(server.data, "ardri", grave, ("FirstAid", {"name": HERO, "wound": "graves"})))
    phone.tap("Attaquer : Ana")
    phone.see("Seuil 4")
    phone.tap("Résoudre")
    phone.see("Ana doit garder le lit")
    phone.tap("Le faire quand même")
    phone.see("seuil 4")


@pytest.mark.parametrize(
    "taps",
    [("Pouvoir d’Ana", "Soin", "Garde", "PV rendus : plus"), ("Gérer Garde", "Ajuster les PV", "1")],
)
def test_healing_the_dead_warns(phone, server, taps):
    phone.open(fight(server.data, "lud", KO, ("Settle", {"who": FOE, "fate": "killed"})))
    phone.see("Garde meurt")
    phone.taps(*taps, "Valider")
    phone.see("pas de résurrection")
    assert phone.app.screen.state.get(FOE).fate == "killed"
    phone.tap("Le faire quand même")
    phone.see("Garde revient à la vie")


def test_the_forum_text_follows_a_return_and_a_newcomer(phone, server):
    phone.open(fight(server.data, "lud")).taps("Faire fuir Garde", "Compris")
    phone.see("Victoire")
    phone.tap("Faire revenir")
    phone.see("Garde revient.")
    phone.see_no("s’enfuit")
    phone.see_no("Victoire")
    phone.open(fight(server.data, "lud", KO, ("Join", {"combatant": {"name": "Loup", "camp": "B"}})))
    phone.see("Garde est KO")
    phone.see_no("Victoire")


def test_allies_are_never_the_default_pair(phone, server):
    phone.open(fight(server.data, "lud", ("Join", {"combatant": {"name": "Bran"}}), KO))
    phone.taps("Combat", "Aux dés")
    phone.see("Défenseur : à choisir")
    phone.tap("Compris")
    phone.tap("Bran", nth=1)
    phone.see("Ana met Bran KO")
    phone.open(fight(server.data, "ether", ("Join", {"fighter": {"name": "Bran"}}), FELLED["ether"]))
    phone.taps("Ana", "Attaquer")
    phone.see("Cible : à choisir")
