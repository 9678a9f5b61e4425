"""This device's progress in each rulebook, kept with its preferences."""

from pydantic import ValidationError

from larpref.larp.drill.rounds import Progress
from larpref.ui.app import App
from larpref.ui.holder import keep, kept

KEY = "drill"
MOST_RULEBOOKS = 6


def progress_in(app: App, rulebook: str) -> Progress:
    """What cannot be read counts as a fresh start."""
    try:
        return Progress.model_validate(_stored(app).get(rulebook, ({},))[-1])
    except ValidationError:
        return Progress()


async def remember(app: App, rulebook: str, progress: Progress) -> None:
    """The rulebook drilled longest ago makes room."""
    others = [entry for name, entry in _stored(app).items() if name != rulebook]
    entry = [rulebook, progress.model_dump(mode="json", exclude_defaults=True)]
    await keep(app, **{KEY: [*others, entry][-MOST_RULEBOOKS:]})


def _stored(app: App) -> dict[str, list[object]]:
    """Pairs of a rulebook's name and its progress, the latest last."""
    stored = kept(app).get(KEY)
    entries = stored if isinstance(stored, list) else []
    return {str(entry[0]): entry for entry in entries if isinstance(entry, list) and entry}
