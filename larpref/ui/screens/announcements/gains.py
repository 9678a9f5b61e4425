"""What a phase that was heard from elsewhere gave to the holder's own sheets."""

from collections.abc import Collection, Iterator

from larpref.game.characters import SHEETS, Characters
from larpref.game.notices import own_sheets
from larpref.game.phases import Board, Notice
from larpref.ui.app import App
from larpref.ui.holder import SHEET, kept
from larpref.wording.larp import step_text
from larpref.wording.notices import heading

TOLD = 2


def phase_news(app: App, ids: Collection[str]) -> str:
    """A line for each of the latest notices among these events."""
    board = Board(app.journal)
    running = {notice.number for notice in board.standing}
    news = [
        notice
        for notice in board.all
        if notice.event.id in ids
        and (notice in board.standing or not (notice.key or notice.number in running))
    ]
    latest = list({notice.number: notice for notice in news}.values())[-TOLD:]
    return "\n".join(" · ".join([heading(app.t, notice), *_gains(app, notice)]) for notice in latest)


def _gains(app: App, notice: Notice) -> Iterator[str]:
    characters = app.service(Characters)
    rows = list(filter(own_sheets(app.journal), characters.listings()))
    mine = [row for row in rows if row.id == kept(app).get(SHEET)] or (rows if len(rows) <= TOLD else [])
    for row in mine:
        events = app.journal.live(SHEETS + row.id)
        copy = next((e for e in events if e.kind == "phase" and e.data.get("number") == notice.number), None)
        if copy and (outcome := characters.outcome(copy)):
            steps = (step_text(app.t, step) for step in outcome.steps if step.at == copy.at)
            yield f"{row.name} · {' '.join(steps)}"
