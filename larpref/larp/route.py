"""Which pools stand in the way of a blow. The engine and the referee's chart both ask here."""

from typing import Literal, NamedTuple

from larpref.basis import Basis
from larpref.larp.calls import Call
from larpref.larp.scene import Applied, Scene
from larpref.rulebook import Rulebook
from larpref.rulebook.rows import Pool, Qualifier


class Passage(NamedTuple):
    """What one pool does to a blow.

    It `absorbs` point for point, `blocks` it whole at no cost, is `bypassed`, or is `untouched`
    because the blow is aimed at solidity.
    """

    pool: str
    does: Literal["absorbs", "blocks", "bypassed", "untouched"]
    section: str | None
    basis: Basis
    because: str | None = None
    """The qualifier that makes the blow bypass it."""
    answer: str | None = None


KEPT_ROUTES = 500
_routes: dict[object, tuple[Passage, ...]] = {}
"""Those that do not depend on the target."""


def route(scene: Scene, guards: tuple[Applied, ...] = ()) -> tuple[Passage, ...]:
    """The pools in loss order, as this blow meets them. What a variant has changed is a house rule."""
    blow = (*(row.key for row in scene.qualifiers), scene.call.effects, scene.call.number is None)
    key = (scene.rules, blow, scene.damage > 0, scene.place, scene.circumstances)
    scene.deeds()
    if guards or scene.looked or (passages := _routes.get(key)) is None:
        passages = _credited(scene, guards)
        if not (guards or scene.looked):
            if len(_routes) >= KEPT_ROUTES:
                _routes.clear()
            _routes[key] = passages
    return passages


def _credited(scene: Scene, guards: tuple[Applied, ...]) -> tuple[Passage, ...]:
    passages, rules = _route(scene, guards), scene.rules
    if rules is rules.usual:
        return passages
    options = {"circumstances": scene.circumstances, "qualifiers": [row.key for row in scene.qualifiers]}
    unvaried = Scene(rules.usual, scene.call, scene.sheet, on=scene.on, **options)
    usual = _route(unvaried, guards)
    scene.looked |= unvaried.looked
    return tuple(
        passage if passage.does == other.does else passage._replace(basis=Basis.HOUSE)
        for passage, other in zip(passages, usual, strict=True)
    )


def bypass_chart(rules: Rulebook) -> dict[str | None, tuple[Passage, ...]]:
    """Every qualifier against every pool. The first row, None, is the plain blow."""
    calls = {None: Call()} | {key: Call(qualifiers=(key,)) for key in rules.calls}
    return {key: route(Scene(rules, call)) for key, call in calls.items()}


def _route(scene: Scene, guards: tuple[Applied, ...]) -> tuple[Passage, ...]:
    pools = scene.rules.pools
    if wearing := next((row for row in scene.qualifiers if row.wears), None):
        return tuple(Passage(key, "untouched", wearing.section, wearing.mark or Basis.RULE) for key in pools)
    cases = [each for each in (*scene.deeds(), *guards) if not isinstance(each.deed, Qualifier)]
    return tuple(_passage(pool, scene, cases) for pool in pools.values())


def _passage(pool: Pool, scene: Scene, cases: list[Applied]) -> Passage:
    """A case that bypasses the pool comes first, then the pool's own `meets`, then a call that does."""
    for deed, source in cases:
        if pool.key in deed.bypasses:
            because = source.key if source and scene.carries(source.key) else None
            section = deed.section or (source or pool).section
            return Passage(pool.key, "bypassed", section, deed.mark or Basis.RULE, because)
    for meeting in scene.first(pool.meets):
        when = meeting.when
        cause = scene.bypasser(when.bypasses, when.calls) if when and meeting.does == "bypassed" else None
        basis = (cause and cause.mark) or meeting.mark or Basis.RULE
        section = meeting.section or pool.section
        return Passage(pool.key, meeting.does, section, basis, cause.key if cause else None, meeting.answer)
    if cause := scene.bypasser([pool.key]):
        return Passage(
            pool.key, "bypassed", cause.section or pool.section, cause.mark or Basis.RULE, cause.key
        )
    return Passage(pool.key, "absorbs", pool.section, pool.mark or Basis.RULE)
