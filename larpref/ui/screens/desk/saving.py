"""Every write at the desk is followed by what it means for the sheets in play."""

from larpref.game.identity import Identity
from larpref.game.registry import LINKS, Registry
from larpref.journal import Draft
from larpref.ui.app import App


async def save(app: App, *drafts: Draft) -> bool:
    """Whether `drafts` were saved. A sheet that could not follow does so at the next write."""
    if not await app.save(*drafts):
        return False
    about = [each.stream.partition("/")[2] for each in drafts]
    ids = None if any(each.stream == LINKS for each in drafts) else about
    if steps := Identity(app.journal, app.service(Registry)).in_step(ids):
        await app.save(*steps)
    return True
