"""Accepting, refusing and overriding. A decision is about the record that was on screen."""

from collections.abc import Callable, Mapping
from functools import partial

import flet as ft

from larpref.errors import Refusal
from larpref.game.records import Decision, Record
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.larp.audit import audit_gear, audit_person
from larpref.larp.gear import Gear
from larpref.rulebook import Rulebook
from larpref.ui.app import App
from larpref.ui.holder import keep_name, name_field, signer
from larpref.ui.screens.desk.saving import save

MAX_REASON = 300
REASONS = {"accepted": (), "refused": ("unsafe", "to_fix"), "overridden": ("approved", "earned")}
STRIKING = ("weapon", "shield")


def passed(carried: Mapping[str, Gear]) -> dict[str, Gear]:
    """The items whose foam was not checked yet, marked safe. One that failed is left as it is."""
    return {
        key: gear.but(foam_safe=True)
        for key, gear in carried.items()
        if gear.foam_safe is None and not gear.aside
    }


def unchecked(carried: Mapping[str, Gear], rules: Rulebook) -> list[Gear]:
    """What meets other players, and whose foam nobody has checked."""
    return [gear for gear in passed(carried).values() if audit_gear(gear, rules).role in STRIKING]


def set_aside(record: Record, rules: Rulebook) -> dict[str, Gear]:
    """The items that have a finding of their own, left out of the game."""
    carried = record.carried.items()
    return {key: gear.but(aside=True) for key, gear in carried if audit_gear(gear, rules).findings}


async def let_in(app: App, seen: Record, changes: Mapping[str, Gear] | None = None) -> None:
    """Accepts, or overrides if a finding is left once these items have changed."""
    person = seen.person.but(gear=tuple({**seen.carried, **(changes or {})}.values()))
    findings = audit_person(person, current_rules(app.journal)).all_findings
    await decide(app, seen, "overridden" if findings else "accepted", changes)


async def decide(
    app: App,
    seen: Record,
    decision: Decision,
    changes: Mapping[str, Gear] | None = None,
    then: Callable[[], object] | None = None,
) -> None:
    """Accepting takes one tap once the foam is checked and the signer known. An override must say why."""
    kit, t, gear = app.kit, app.t, dict(changes or {})
    doubtful = [] if decision == "refused" else unchecked(seen.carried | gear, current_rules(app.journal))

    async def record(reason: str, more: Mapping[str, Gear], before: Callable[[], object]) -> None:
        draft = app.service(Registry).check(
            seen.id, decision, signer(app), reason, seen=seen, gear={**gear, **more}
        )
        if await save(app, draft):
            app.device.vibrate()
            before()
            if then:
                then()

    async def submit(reason: str = "", *, all_safe: bool = False) -> None:
        if who is not None and not who.value.strip():
            raise Refusal("audit.needs_who")
        if who is not None:
            await keep_name(app, who.value)
        reason = " ".join(f"{reason} {why.value}".split())
        await record(reason, passed(seen.carried | gear) if all_safe else {}, app.close_panel)

    if decision == "accepted" and signer(app) and not doubtful:
        await record("", {}, lambda: None)
        return
    who = None if signer(app) else name_field(app)
    why = kit.field(t("desk.reason"), max_length=MAX_REASON, counter="")
    controls: list[ft.Control] = [who, kit.caption(t("desk.checker_detail"))] if who else []
    if doubtful:
        controls.insert(0, kit.banner(t("desk.foam_warning", names=", ".join(g.name for g in doubtful))))
    if texts := [t(f"desk.reason.{key}") for key in REASONS[decision]]:
        controls += [kit.grid([kit.big(text, partial(submit, text), size=18) for text in texts]), why]
    if doubtful and decision == "accepted":
        controls.append(kit.big(t("desk.confirm_unchecked"), submit))
        controls.append(
            kit.primary(t("desk.safe_and_accept"), partial(submit, all_safe=True), icon="done_all")
        )
    else:
        controls.append(kit.primary(t("common.confirm"), submit))
    app.panel(t(f"desk.ask.{decision}"), *controls)
