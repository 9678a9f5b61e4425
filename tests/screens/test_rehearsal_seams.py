"""Where one role's screens meet another's."""

import pytest

from larpref.game.characters import Characters
from larpref.game.registry import Registry
from larpref.larp.gear import Gear, Person
from tests.screens.test_hub import another, camp, join  # noqa: F401

GEAR = (Gear(name="Épée", kind="arme", size="90 cm"), Gear(name="Dague", kind="arme", size="40 cm"))


@pytest.fixture
def ysolde(camp):  # noqa: F811
    id, draft = Registry(camp.journal).add(Person(name="Ysolde", pv=5, gear=GEAR))
    camp.journal.append(draft)
    return id


def test_crew_look_a_person_up_and_are_offered_nothing_that_the_hub_would_refuse(phone, camp, ysolde):  # noqa: F811
    join(phone.open(), camp, "crew").taps("Plus", "Autres outils", "Accueil", "Ysolde")
    phone.see("Épée · 90 cm")
    phone.see("Seuls l’accueil")
    assert [node.name for node in phone.nodes() if node.role == "button"] == ["Retour", "Hub : connecté"]
    phone.tap("Retour")
    phone.fill("Chercher", "Zoé")
    assert not phone.has("Ajouter")
    phone.goto("/sheets/phase")
    phone.see("Aucune fiche à vous")
    assert not phone.has("Aller à l’accueil")


@pytest.mark.parametrize("role", ["crew", "referee"])
def test_a_note_that_no_hub_will_carry_says_so(phone, camp, role):  # noqa: F811
    join(phone.open(), camp, role).goto("/log/new")
    assert phone.shows("reste sur ce téléphone") == (role == "crew")


def test_the_desk_is_told_of_items_renamed_or_dropped_on_the_sheet(phone, server, camp, ysolde):  # noqa: F811
    join(phone.open(), camp, "desk").taps("Ysolde", "Tout est sûr", "Accepter")
    player = join(another(server, "player"), camp, "player", ysolde)
    phone.see_no("sur la fiche en jeu")
    player.taps("Corriger", "Dague", "Retirer", "Épée")
    player.fill("Nom de l’objet", "Espadon")
    player.taps("Confirmer", "Enregistrer")
    phone.see("jamais contrôlé ici : Espadon.")
    phone.see("retiré ou renommé sur la fiche en jeu : Épée, Dague.")
    assert [gear.name for gear in Registry(camp.journal).record(ysolde).person.gear] == ["Épée", "Dague"]
    player.taps("Annuler", "Annuler")
    phone.see_no("sur la fiche en jeu")


def test_a_player_sees_that_their_sheet_was_put_away(phone, camp):  # noqa: F811
    join(phone.open(), camp, "player", "ana")
    for archived in (True, False):
        camp.journal.append(Characters(camp.journal).archive("ana", archived=archived))
        phone.client.loop.call_soon(camp.hub.follow)
        phone.wait(2)
        assert phone.shows("n’est plus en jeu") == archived


def test_a_player_s_menu_keeps_the_organisers_tools_behind_one_row(phone):
    phone.open().taps("Joueur", "Plus")
    assert [phone.has(name) for name in ("Jeux", "Forge", "Listes", "Accueil")] == [True, True, False, False]
    phone.taps("Autres outils", "Listes")
    assert (phone.app.route, phone.app.shell.panels) == ("/lists", [])
