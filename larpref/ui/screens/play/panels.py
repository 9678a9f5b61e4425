"""Everything but blows that can be entered from the live sheet."""

from collections.abc import Callable
from functools import partial
from typing import Any

import flet as ft

from larpref.larp import actions
from larpref.larp.calls import Call
from larpref.larp.effects import duration_limits
from larpref.larp.keywords import TEMPORARY_POOLS, Pool
from larpref.larp.sheet import ActiveEffect, Category
from larpref.ui.router import route_to
from larpref.ui.screens.play.player import Player
from larpref.wording.larp import capital, duration

MINUTES_AGO = (1, 2, 5, 10, 15, 20, 30, 60)
ENDINGS = {"rage": ("mastered", "alone"), "casse membre": ("surgery",), "brûlant": ("cooled",)}


def open_actions(player: Player, arm: Callable[[int], None]) -> None:
    app, kit, t, sheet = player.app, player.app.kit, player.app.t, player.sheet

    def tile(key: str, icon: str, on_tap: Callable[[], object], enabled: bool = True) -> ft.Control:
        return kit.big(t(f"play.{key}"), on_tap, icon=icon, stacked=True, size=16, enabled=enabled)

    def do(action: actions.Action) -> Callable[[], object]:
        return partial(player.record, action)

    tiles = [
        tile("earlier", "history", partial(open_earlier, player, arm)),
        tile("phase", "wb_twilight", partial(app.go, "/sheets/phase")),
        tile("correct", "edit", partial(app.go, route_to("sheets", player.id, "edit"))),
        tile("gain", "add_moderator", partial(open_gain, player)),
        tile("boon", "auto_awesome", partial(open_boon, player)),
        tile("intangible", "blur_on", partial(open_intangible, player)),
        tile("combat", "sports_martial_arts", do(actions.Combat())),
        tile("attack", "flash_on", do(actions.Combat(attacking=True))),
        tile("end_combat", "flag", do(actions.EndCombat()), sheet.in_combat),
        tile("spend", "bolt", partial(_open_points, player, "spend", actions.SpendPE)),
        tile("regain", "battery_charging_full", partial(_open_points, player, "regain", actions.RegainPE)),
        tile("antidote", "science", do(actions.Antidote())),
    ]
    respawn = [kit.big(t("play.respawn"), do(actions.Respawn()), icon="replay")] if sheet.monster else []
    forge = kit.big(t("forge.title"), partial(app.go, route_to("forge", player.id)), icon="hardware")
    app.panel(t("play.actions"), kit.grid([*respawn, forge]), kit.grid(tiles, 3))


def open_heal(player: Player) -> None:
    kit, t = player.app.kit, player.app.t
    magic = kit.switch(t("play.magic"), False)
    antidote = kit.big(t("play.antidote"), partial(player.record, actions.Antidote()), icon="science")
    _open_points(player, "heal", lambda points: actions.Heal(points=points, magic=magic.on), antidote, magic)


def open_gain(player: Player) -> None:
    kit, t = player.app.kit, player.app.t
    pools: dict[Any, str] = {pool: t(f"larp.short.{pool}") for pool in TEMPORARY_POOLS}
    pool = kit.segmented(pools, Pool.PA_TEMP, _ignore)
    spans = _defensive_durations(player)
    span = kit.segmented({**spans, 0: t("play.until_spent")}, min(spans), _ignore)

    def gain(points: int) -> actions.Gain:
        return actions.Gain(pool=pool.value, points=points, seconds=span.value or None)

    _open_points(
        player, "gain", gain, pool, kit.section(t("play.duration")), span, kit.section(t("play.points"))
    )


def open_boon(player: Player) -> None:
    kit, t = player.app.kit, player.app.t
    name = kit.field(t("play.boon_name"), max_length=80)
    sources = {category: t(f"larp.category.{category}") for category in Category}
    source = kit.segmented(sources, Category.SPELL, lambda c: kit.set(span, visible=c != Category.PERMANENT))
    spans = _defensive_durations(player)
    span = kit.segmented(spans, min(spans), _ignore)
    pf = kit.stepper(t("play.boon_pf"), 0, high=player.rules.max_pf)
    bearers = {"": t("play.on_me"), **{item.name: item.name for item in player.sheet.items}}
    bearer = kit.segmented(bearers, "", _ignore, columns=min(3, len(bearers)))
    bearer.visible = len(bearers) > 1

    async def record() -> None:
        boon = actions.Boon(
            name=name.value.strip()[:80] or sources[source.value],
            category=source.value,
            seconds=span.value,
            item=bearer.value or None,
            pf=pf.value,
        )
        await player.record(boon)

    player.app.panel(t("play.boon"), name, source, span, pf, bearer, kit.primary(t("common.save"), record))


def open_intangible(player: Player) -> None:
    def record(seconds: int) -> object:
        return player.record(actions.Blow(call=Call(effects=("intangible",), durations=(seconds,))))

    kit = player.app.kit
    spans = [kit.big(label, partial(record, span)) for span, label in _defensive_durations(player).items()]
    player.app.panel(player.app.t("play.intangible"), kit.grid(spans))


def open_earlier(player: Player, arm: Callable[[int], None]) -> None:
    app = player.app

    def pick(minutes: int) -> None:
        arm(minutes)
        while app.shell.panels:
            app.close_panel()

    choices = [app.kit.big(duration(minutes * 60), partial(pick, minutes)) for minutes in MINUTES_AGO]
    app.panel(app.t("play.earlier"), app.kit.text(app.t("play.earlier_detail")), app.kit.grid(choices, 4))


def open_effect(player: Player, effect: ActiveEffect) -> None:
    app, kit, t = player.app, player.app.kit, player.app.t
    choices: list[ft.Control] = []
    if effect.row:
        entry = partial(app.go, route_to("reference", effect.key))
        choices.append(kit.big(t("play.read_rule"), entry, icon="menu_book"))
    if effect.row and effect.row.on_object and not any(each.held for each in player.sheet.effects):
        choices.append(kit.big(t("play.hold"), partial(player.record, actions.Hold())))
    if effect.poison:
        choices.append(
            kit.big(t("play.antidote"), partial(player.record, actions.Antidote()), icon="science")
        )
    endings = ENDINGS.get(effect.key, ()) if effect.row and not effect.poison else ()
    end = partial(player.record, actions.EndEffect(key=effect.key, item=effect.item))
    choices += [
        kit.big(t(f"play.end.{how}"), end) for how in endings or ["dropped" if effect.held else "now"]
    ]
    if effect.row and effect.row.on_object and any(each.held for each in player.sheet.effects):
        drop = partial(player.record, actions.EndEffect(key="souffrance"))
        choices.append(kit.big(t("play.end.dropped"), drop))
    app.panel(capital(effect.key), *choices)


def _open_points(player: Player, key: str, action: Callable[..., actions.Action], *above: ft.Control) -> None:
    """A panel in which the tap on a number records."""
    kit = player.app.kit

    def record(points: int) -> object:
        return player.record(action(points=points))

    numbers = [kit.big(str(points), partial(record, points), size=30) for points in range(1, 13)]
    player.app.panel(player.app.t(f"play.{key}"), *above, kit.grid(numbers, 4))


def _defensive_durations(player: Player) -> dict[int, str]:
    """The first steps of the defensive duration, and its maximum."""
    base, most = duration_limits(None, player.rules, in_combat=False)
    return {span: duration(span) for span in sorted({base, min(2 * base, max(base, most)), max(base, most)})}


def _ignore(_: object) -> None:
    """For a choice that is read only when the panel records."""
