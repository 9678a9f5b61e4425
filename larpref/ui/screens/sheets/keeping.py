"""Keeping a sheet as a creature, never over another one without asking."""

from collections.abc import Awaitable, Callable
from functools import partial

from larpref.game.bestiary import Bestiary
from larpref.larp.edits import refreshed
from larpref.larp.sheet import Sheet
from larpref.names import numbered, stem
from larpref.rulebook import Rulebook
from larpref.text import fold
from larpref.ui.app import App


async def keep_creature(
    app: App, rules: Rulebook, sheet: Sheet, save: Callable[[Sheet], Awaitable[None]]
) -> None:
    """Calls `save` with the sheet for `Bestiary.keep`, at once or after a question. Closing that is no."""
    from larpref.wording.bestiary import maxima

    bestiary = app.service(Bestiary)
    played = bestiary.get(sheet.creature)
    name = played.name if played and sheet.name.startswith(stem(played.name)) else stem(sheet.name)
    fresh = refreshed(sheet, rules).but(name=name, phase=0, creature=None, respawns=0)
    old = bestiary.get(bestiary.id_of(fresh))
    if old is None or old.sheet == fresh:
        await save(fresh)
        return

    async def answer(name: str) -> None:
        app.close_panel()
        await save(fresh.but(name=name))

    kit, t = app.kit, app.t
    taken = [fold(each.name) for each in bestiary.creatures(rules).values()]
    free = numbered(sheet.name, taken)[0] if fold(sheet.name) in taken else sheet.name
    replace = kit.big(t("sheets.template_replace"), partial(answer, old.name), kind="danger")
    both = kit.primary(t("sheets.template_both"), partial(answer, free))
    question = t("sheets.template_exists", name=old.name, figures=maxima(t, rules, old.sheet), other=free)
    app.panel(t("sheets.save_template"), kit.text(question), kit.grid([replace, both]))
