"""Organisers choose a rulebook and adapt it. `/rulebook/calls` lists, `/rulebook/calls/KEY` edits."""

from larpref.game.rules import current_rules
from larpref.ui.app import App
from larpref.ui.screen import Screen


def resolve(app: App, parts: list[str]) -> Screen | None:
    match parts:
        case []:
            from larpref.ui.screens.rulebook.home import HomeScreen

            return HomeScreen(app)
        case ["choose"]:
            from larpref.ui.screens.rulebook.choosing import ChoosingScreen

            return ChoosingScreen(app)
        case ["calls" | "effects" | "skills" | "entries" as table]:
            from larpref.ui.screens.rulebook.lists import RowsScreen

            return RowsScreen(app, table)
        case ["gaps"]:
            from larpref.ui.screens.rulebook.lists import GapsScreen

            return GapsScreen(app)
        case ["new", "calls" | "effects" | "skills" | "entries" | "states" as table]:
            return _form(app, table, None)
        case [table, key]:
            return _form(app, table, key)
    return None


def _form(app: App, table: str, key: str | None) -> Screen | None:
    from larpref.ui.screens.rulebook import gaps, keywords, skills

    rules = current_rules(app.journal)
    if table == "forge":
        return gaps.PricesForm(app, key) if rules.forge and key == "prices" else None
    forms = (
        keywords.CallForm,
        keywords.EffectForm,
        skills.SkillForm,
        gaps.EntryForm,
        gaps.StateForm,
        gaps.ResourceForm,
    )
    form = next((form for form in forms if form.table == table), None)
    if form is None or (key is not None and key not in getattr(rules, table)):
        return None
    return None if form is gaps.ResourceForm and not rules.phases else form(app, key)
