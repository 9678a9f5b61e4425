"""Would it be a massacre? Creatures against players, in blows. It records nothing."""

from larpref.game.bestiary import Bestiary
from larpref.game.waves import Waves
from larpref.ui.app import App
from larpref.ui.screen import Screen


def resolve(app: App, parts: list[str]) -> Screen | None:
    if not parts:
        from larpref.ui.screens.massacre.creatures import ChoiceScreen

        return ChoiceScreen(app)
    from larpref.ui.screens.massacre.answer import AnswerScreen

    match parts:
        case ["creature", id] if app.service(Bestiary).get(id):
            return AnswerScreen(app, {id: 1})
        case ["wave", id] if wave := app.service(Waves).get(id):
            return AnswerScreen(app, dict(wave.rows), wave.name)
    return None
