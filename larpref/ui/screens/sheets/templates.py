"""Keeping a sheet as a template, never over another one without asking."""

from collections.abc import Awaitable, Callable
from functools import partial

from larpref.game.characters import Characters
from larpref.larp.edits import refreshed
from larpref.larp.sheet import Sheet
from larpref.names import numbered, stem
from larpref.rulebook import Rulebook
from larpref.ui.app import App
from larpref.wording.terms import gauge_name


def templates_of(app: App, rules: Rulebook) -> dict[str, Sheet]:
    templates = app.service(Characters).templates()
    return {id: sheet for id, sheet in templates.items() if sheet.rulebook == rules.name}


def maxima(app: App, rules: Rulebook, sheet: Sheet) -> str:
    return ", ".join(
        f"{sheet.most(key)} {gauge_name(app.t, rules, key, short=True)}" for key in rules.main_pools
    )


async def keep_template(
    app: App, rules: Rulebook, sheet: Sheet, save: Callable[[Sheet], Awaitable[None]]
) -> None:
    """Calls `save` with the template, at once or when the user has answered. Closing the question is no."""
    template = refreshed(sheet, rules).but(name=stem(sheet.name), phase=0)
    kept = {each.name: each for each in templates_of(app, rules).values()}
    if (old := kept.get(template.name, template)) == template:
        await save(template)
        return

    async def answer(name: str) -> None:
        app.close_panel()
        await save(template.but(name=name))

    kit, t = app.kit, app.t
    free = numbered(sheet.name, kept)[0] if sheet.name in kept else sheet.name
    replace = kit.big(t("sheets.template_replace"), partial(answer, template.name), kind="danger")
    both = kit.primary(t("sheets.template_both"), partial(answer, free))
    question = t("sheets.template_exists", name=old.name, figures=maxima(app, rules, old), other=free)
    app.panel(t("sheets.save_template"), kit.text(question), kit.grid([replace, both]))
