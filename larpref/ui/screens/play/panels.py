"""Everything but blows that can be entered from the live sheet."""

from collections.abc import Callable
from functools import partial

import flet as ft

from larpref.larp import actions
from larpref.larp.calls import Call
from larpref.larp.effects import duration_limits, endings_of
from larpref.larp.sheet import ActiveEffect, Category
from larpref.larp.status import charges, row_of
from larpref.rulebook.rows import Effect
from larpref.ui.router import route_to
from larpref.ui.screens.log import note_buttons
from larpref.ui.screens.play.numbers import number_grid
from larpref.ui.screens.play.player import Player
from larpref.ui.screens.play.treatments import open_care, open_heal, treatment_button
from larpref.ui.widgets.text import GAUGE_ICONS
from larpref.wording.larp import capital, duration
from larpref.wording.terms import gauge_name, say, tell

__all__ = ["open_care", "open_heal"]

MINUTES_AGO = (1, 2, 5, 10, 15, 20, 30, 60)
MOST_BENEFITS = 3
"""How many of the rulebook's beneficial effects get a tile. All are in the panel of calls."""


def open_actions(player: Player, arm: Callable[[int], None]) -> None:
    app, kit, t, sheet, rules = player.app, player.app.kit, player.app.t, player.sheet, player.rules
    tiles: list[ft.Control] = []

    def tile(label: str, icon: str, on_tap: Callable[[], object], enabled: bool = True) -> None:
        tiles.append(kit.big(label, on_tap, icon=icon, stacked=True, size=16, enabled=enabled))

    def do(action: actions.Action) -> Callable[[], object]:
        return partial(player.record, action)

    tile(t("play.earlier"), "history", partial(open_earlier, player, arm))
    if rules.phases:
        tile(t("play.phase"), "wb_twilight", partial(app.go, "/sheets/phase"))
    tile(t("play.correct"), "edit", partial(app.go, route_to("sheets", player.id, "edit")))
    if _gained(player):
        tile(_gain_title(player), "add_moderator", partial(open_gain, player))
    if rules.durations:
        tile(t("play.boon"), "auto_awesome", partial(open_boon, player))
    for row in [row for row in rules.called_effects.values() if row.beneficial and not row.instant][
        :MOST_BENEFITS
    ]:
        tile(say(t, row.title), "blur_on", partial(open_benefit, player, row))
    if rules.combat:
        tile(t("play.combat"), "sports_martial_arts", do(actions.Combat()))
    if rules.combat or _attacking_matters(player):
        tile(t("play.attack"), "flash_on", do(actions.Combat(attacking=True)))
    if rules.combat:
        tile(t("play.end_combat"), "flag", do(actions.EndCombat()), sheet.in_combat)
    for key, resource in rules.resources.items():
        if resource.spent:
            spend, regain = (t(f"play.{way}", name=say(t, resource.brief)) for way in ("spend", "regain"))
            tile(
                spend,
                GAUGE_ICONS[resource.icon],
                partial(_open_points, player, spend, partial(actions.Spend, resource=key)),
            )
            tile(
                regain,
                "battery_charging_full",
                partial(_open_points, player, regain, partial(actions.Regain, resource=key)),
            )
    if len(rules.treatments) == 1:
        tiles += [treatment_button(player, row, stacked=True, size=16) for row in rules.treatments.values()]
    wide = [kit.big(t("play.respawn"), do(actions.Respawn()), icon="replay")] if sheet.monster else []
    wide += note_buttons(app, player.id, height=64, size=22)
    if rules.forge:
        wide.append(kit.big(t("forge.title"), partial(app.go, route_to("forge", player.id)), icon="hardware"))
    app.panel(t("play.actions"), *[kit.grid(list(wide))] * bool(wide), kit.grid(tiles, min(3, len(tiles))))


def open_gain(player: Player) -> None:
    kit, t, rules = player.app.kit, player.app.t, player.rules
    pools = {key: gauge_name(t, rules, key, short=True) for key in _gained(player)}
    spans = _durations(player, None) if rules.temporary_pools else {}
    usual = next((key for key in reversed(pools) if key not in rules.life_pools), next(iter(pools)))
    pool = kit.segmented(pools, usual, _ignore, columns=min(3, len(pools)))
    span = kit.segmented({**spans, 0: t("play.until_spent")}, min(spans, default=0), _ignore)

    def gain(points: int) -> actions.Gain:
        return actions.Gain(pool=pool.value, points=points, seconds=span.value or None)

    lasting = [kit.section(t("play.duration")), span] if spans else []
    title = _gain_title(player)
    _open_points(player, title, gain, pool, *lasting, kit.section(t("play.points")))


def open_boon(player: Player) -> None:
    kit, t = player.app.kit, player.app.t
    name = kit.field(t("play.boon_name"), max_length=80)
    sources = {category: t(f"larp.category.{category}") for category in Category}
    source = kit.segmented(sources, Category.SPELL, lambda c: kit.set(span, visible=c != Category.PERMANENT))
    spans, lutte = _durations(player, None), player.rules.lutte
    span = kit.segmented(spans, min(spans), _ignore)
    score = gauge_name(t, player.rules, lutte.score) if lutte else ""
    extra = kit.stepper(t("play.boon_score", name=score), 0, high=lutte.max if lutte else 0)
    extra.visible = lutte is not None
    bearers = {"": t("play.on_me"), **{item.name: item.name for item in player.sheet.items}}
    bearer = kit.segmented(bearers, "", _ignore, columns=min(3, len(bearers)))
    bearer.visible = len(bearers) > 1

    async def record() -> None:
        boon = actions.Boon(
            name=name.value.strip()[:80] or sources[source.value],
            category=source.value,
            seconds=span.value,
            item=bearer.value or None,
            strength=extra.value,
        )
        await player.record(boon)

    player.app.panel(t("play.boon"), name, source, span, extra, bearer, kit.primary(t("common.save"), record))


def open_benefit(player: Player, row: Effect) -> object:
    """With no duration to choose, it is recorded at once."""

    def record(*seconds: int) -> object:
        return player.record(actions.Blow(call=Call(effects=(row.key,), durations=seconds)))

    spans = {} if row.until_cured else _durations(player, row)
    if len(spans) < 2:
        return record()
    kit = player.app.kit
    buttons = [kit.big(label, partial(record, span)) for span, label in spans.items()]
    player.app.panel(say(player.app.t, row.title), kit.grid(list(buttons)))
    return None


def open_earlier(player: Player, arm: Callable[[int], None]) -> None:
    app = player.app

    def pick(minutes: int) -> None:
        arm(minutes)
        app.navigator.close_panels()

    choices = [app.kit.big(duration(minutes * 60), partial(pick, minutes)) for minutes in MINUTES_AGO]
    app.panel(app.t("play.earlier"), app.kit.text(app.t("play.earlier_detail")), app.kit.grid(choices, 4))


def open_effect(player: Player, effect: ActiveEffect) -> None:
    app, kit, t, rules = player.app, player.app.kit, player.app.t, player.rules
    row, held = row_of(effect, rules), next((each for each in player.sheet.effects if each.held), None)
    choices: list[ft.Control] = [kit.text(tell(t, rules, row.tell), size=18)] if row and row.tell else []
    if row:
        entry = partial(app.go, route_to("reference", effect.key))
        choices.append(kit.big(t("play.read_rule"), entry, icon="menu_book"))
    if row and row.held and not held:
        choices.append(kit.big(t("play.hold"), partial(player.record, actions.Hold())))
    if effect.tainted:
        choices += [treatment_button(player, each) for each in rules.treatments.values() if each.cures_taint]
    endings = [say(t, text) for text in row.lifted_by] if row and not effect.tainted else []
    end = partial(player.record, actions.EndEffect(key=effect.key, item=effect.item))
    choices += [
        kit.big(how, end) for how in endings or [t("play.end.dropped" if effect.held else "play.end.now")]
    ]
    if row and row.held and held:
        choices.append(
            kit.big(t("play.end.dropped"), partial(player.record, actions.EndEffect(key=held.key)))
        )
    app.panel(say(t, row.title) if row else capital(effect.key), *choices)


def open_charges(player: Player, key: str) -> None:
    """For what the app does not see: a charge used on something else, or prepared again."""
    kit, t, sheet, rules = player.app.kit, player.app.t, player.sheet, player.rules
    others, gone = tuple(each for each in sheet.spent if each != key), sheet.spent.count(key)

    def button(label: str, spent: int, enabled: bool) -> ft.Control:
        edit = actions.Edit(spent=(*others, *[key] * spent))
        return kit.big(t(f"play.charges.{label}"), partial(player.record, edit), enabled=enabled)

    one = [button("spend", gone + 1, bool(charges(sheet, key, rules))), button("regain", gone - 1, gone > 0)]
    player.app.panel(say(t, rules.protections[key].title), kit.grid(one), button("refill", 0, gone > 0))


def _open_points(
    player: Player, title: str, action: Callable[..., actions.Action], *above: ft.Control
) -> None:
    """A panel in which the tap on a number records."""
    numbers = number_grid(player.app, title, lambda points: player.record(action(points=points)))
    player.app.panel(title, *above, *numbers)


def _gained(player: Player) -> list[str]:
    """The pools that neither healing nor a smith fills."""
    rules = player.rules
    worn = rules.armour_pool if rules.forge else None
    return [key for key in rules.pools if key not in (rules.life.key, worn)]


def _gain_title(player: Player) -> str:
    return player.app.t(
        "play.gain" if set(_gained(player)) <= set(player.rules.temporary_pools) else "play.points"
    )


def _attacking_matters(player: Player) -> bool:
    rules = player.rules
    ends = any("attacking" in endings_of(row, rules) for row in rules.effects.values())
    return ends or any(row.when_attacking != "goes on" for row in rules.treatments.values())


def _durations(player: Player, row: Effect | None) -> dict[int, str]:
    """The first steps of a benefit's duration, and its maximum. Empty if the rulebook gives none."""
    if (limits := duration_limits(row, player.rules, in_combat=False)) is None:
        return {}
    base, most = limits
    return {span: duration(span) for span in sorted({base, min(2 * base, max(base, most)), max(base, most)})}


def _ignore(_: object) -> None:
    """For a choice that is read only when the panel records."""
