"""A simulated camera reads a creature's longest codes, from a screen and from printed cards."""

from larpref.exchange.bestiary_cards import cards_page, creature_card
from larpref.exchange.codes import CREATURE_LENGTH
from larpref.exchange.creatures import code_of
from larpref.exchange.qr_image import qr_png
from larpref.game.bestiary import MAX_CALLS, MAX_LOOT, Bestiary, Creature, Shout
from larpref.journal import Journal, MemoryStore
from larpref.locale import Translator
from larpref.rulebook import builtin
from tests.browser.offline import offline_app
from tests.browser.test_check_in import camera, hold_up
from tests.default_game import new_sheet, parse_call
from tests.exchange.test_creature_codes import LONG

DOTS = 300 / 96
"""An office printer's, for each CSS pixel."""


def creatures():
    """One whose briefing is cut to fit, and one with as many calls and as much loot as may be."""
    calls = (Shout(call=parse_call(f"{n + 1} de feu"), note=LONG[n * 30 :][:30]) for n in range(MAX_CALLS))
    return {
        "orc": Creature(sheet=new_sheet("Orc", pv=4, monster=True), briefing="Grogne."),
        "liche": Creature(sheet=new_sheet("Liche", pv=8, monster=True), briefing=LONG),
        "hydre": Creature(
            sheet=new_sheet("Hydre", pv=9, monster=True), calls=tuple(calls), loot=LONG[-MAX_LOOT:]
        ),
    }


def test_the_longest_codes_and_printed_cards_are_read(build, tmp_path):
    journal, video, t = Journal(MemoryStore()), tmp_path / "camera.y4m", Translator("fr")
    for id, creature in creatures().items():
        journal.append(Bestiary(journal).save(creature, id)[1])
    assert CREATURE_LENGTH - 20 < len(code_of(journal, "liche")) < len(code_of(journal, "hydre"))
    hold_up(qr_png("-"), video)
    with offline_app(build, args=camera(video), scale=DOTS) as phone:
        phone.context.grant_permissions(["camera"])
        paper = phone.context.new_page()
        paper.set_viewport_size({"width": 720, "height": 1000})
        for id, creature in creatures().items():
            paper.set_content(cards_page(t, [creature_card(t, journal, id, creature, builtin())]))
            for picture in (paper.locator(".code").screenshot(), qr_png(code_of(journal, id))):
                hold_up(picture, video)
                phone.page.bring_to_front()
                phone.goto("/codes")
                phone.see("Jouer cette créature")
                phone.see(creature.name)
                phone.goto("/more")
                phone.see_no("Jouer cette créature")
                paper.bring_to_front()
