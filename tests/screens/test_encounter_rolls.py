"""A move that is interrupted between two dice."""

import pytest

from tests.encounters import fight

# The taps that lead to a move's dice, its first dice, its last, and what comes of them all.
MOVES = {
    "ardri": (
        ["Attaquer : Ana", "Résoudre"],
        ["d12 : 1", "d12 : 2", "d12 : 4"],
        ["d12 : 4", "d12 : 6", "d12 : 7"],
        "Garde perd 1 en blessure légère",
    ),
    "ether": (
        ["Ana", "Attaquer", "Valider", "Compris", "Parer", "Valider"],
        ["d10 : 7"],
        ["d10 : 4"],
        "Attaque 17, parade 14",
    ),
    "lud": (["Combat", "Aux dés"], ["d6 : 6", "d6 : 2"], ["d6 : 1"], "Garde perd 5 PV"),
    "grimoire": (
        ["Ana attaque", "Aux dés"],
        ["d10 : 7", "d8 : 1"],
        ["d4 : 3"],
        "Garde subit une Puissance de 3",
    ),
}


def begin(phone, server, system):
    route = fight(server.data, system)
    phone.open(route).taps(*MOVES[system][0], *MOVES[system][1])
    return route


def go_back(phone):
    while phone.app.shell.panels:
        phone.back()


@pytest.mark.parametrize("system", MOVES)
@pytest.mark.parametrize("how", ["back", "leave", "restart"])
def test_it_resumes_with_its_dice(phone, server, system, how):
    route = begin(phone, server, system)
    if how == "restart":
        server.restart()
        phone.open(route)
    else:
        go_back(phone)
    if how == "leave":
        phone.back()
        phone.goto(route)
    phone.see("jet en cours")
    phone.taps("Reprendre le jet", *MOVES[system][2])
    phone.see(MOVES[system][3])
    phone.tap("Compris")
    phone.see_no("jet en cours")
    phone.tap("Annuler")
    phone.see("Annulé")
    phone.see_no("jet en cours")


@pytest.mark.parametrize("system", MOVES)
def test_it_is_dropped_only_when_the_user_says_so(phone, server, system):
    route = begin(phone, server, system)
    go_back(phone)
    phone.tap("Annuler")
    phone.see("Dés déjà tirés")
    phone.see_no("Annulé")
    phone.back()
    phone.taps("Abandonner le jet", "Abandonner le jet")
    phone.see_no("jet en cours")
    server.restart()
    phone.open(route).see_no("jet en cours")


def test_another_move_asks_first_then_goes_on(phone, server):
    begin(phone, server, "lud")
    go_back(phone)
    phone.tap("Faire fuir Garde")
    phone.see("Dés déjà tirés : 6, 2.")
    phone.taps("Abandonner le jet", "Compris")
    phone.see("En fuite")
    phone.see_no("jet en cours")


def test_nothing_is_held_before_the_first_die_or_once_it_is_erased(phone, server):
    phone.open(fight(server.data, "lud")).taps("Combat", "Aux dés", "d6 : 3", "Effacer le dernier dé")
    go_back(phone)
    phone.see_no("jet en cours")
    phone.see("Dé action")


def test_the_buttons_of_a_form_are_not_rebuilt_by_its_other_controls(phone, server):
    phone.open(fight(server.data, "ardri")).tap("Attaquer : Ana")
    fold = phone.button("Ça se complique")
    phone.tap("ND de la MD : plus", after=0.7)
    phone.tap("ND de la MD : plus", after=0.1, times=2)
    fold.tap()
    phone.see("Belle action ou point faible")
    phone.see("Seuil 9")
    phone.open(fight(server.data, "grimoire")).tap("Ana attaque")
    contest = phone.button("Contestation")
    phone.tap("Garde")
    contest.tap()
    phone.see("Garde conteste")
