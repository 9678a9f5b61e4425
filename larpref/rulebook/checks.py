"""What the model alone cannot see: names that lead nowhere, clashes, and loops."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, get_args

from pydantic import BaseModel

from larpref.errors import Refusal
from larpref.locale import Translator
from larpref.reading import excerpt
from larpref.rulebook import entries, features, rows, skills
from larpref.rulebook.adaptations import Adaptable
from larpref.rulebook.cases import Deed, When
from larpref.rulebook.faults import nearest
from larpref.rulebook.model import ROWS, Rulebook, at_path
from larpref.rulebook.rows import OK
from larpref.rulebook.values import MAX_WORDS, tidy_key
from larpref.text import fold

RESERVED = (
    *("id", "name", "state", "state_left", "effects", "say", "warnings"),
    *("traits", "immunities", "items", "ps", "poisoned", "in_combat", "treatment"),
)
"""What a scenario or its result already calls something else."""

# By model, each field that names other rows, and the kind of row that it names.
_REFERENCES: dict[type[BaseModel], dict[str, str]] = {
    When: {
        "calls": "word",
        "only_calls": "call",
        "bypasses": "pool",
        "on": "place",
        "circumstances": "circumstance",
        "trait": "protection",
        "state": "state",
        "under": "effect",
        "at_most": "gauge",
        "variant": "switch",
    },
    Deed: {
        "bypasses": "pool",
        "gives": "gauge",
        "drains": "gauge",
        "set": "gauge",
        "state": "state",
        "lands": "effect",
        "cures": "curable",
        "treats": "treatment",
        "strips": "protection",
        "remind": "reminder",
    },
    Rulebook: {"dummy": "gauge"},
    rows.Sequel: {"effect": "effect"},
    rows.Interval: {"bypasses": "pool"},
    rows.Expiry: {"bypasses": "pool", "set": "gauge", "state": "state"},
    rows.Effect: {
        "family": "family",
        "stopped_by": "pool",
        "dispels": "curable",
        "knocks_out": "curable",
        "zeroes": "resource",
        "remind": "reminder",
        "held": "effect",
    },
    rows.State: {"at": "pool", "then": "state", "then_set": "gauge", "knocks_out": "curable"},
    rows.Treatment: {
        "state": "state",
        "set": "gauge",
        "fills": "gauge",
        "gain": "gauge",
        "cures": "curable",
        "lands": "effect",
        "restores": "protection",
    },
    skills.Skill: {
        "cost": "resource",
        "gain": "gauge",
        "lands": "effect",
        "treats": "treatment",
        "needs": "ban",
    },
    skills.SkillKind: {"cost": "resource", "needs": "ban"},
    rows.Variant: {"at_most": "variant"},
    entries.Entry: {"see": "entry", "describes": "described"},
    entries.EntryGroup: {"holds": "table"},
    entries.Point: {"if_on": "switch", "if_off": "switch", "also_in": "entry"},
    features.Phases: {"not_in": "state"},
    features.Lutte: {"score": "resource"},
    features.Armour: {"pool": "pool"},
    features.Equipment: {"parry": "circumstance"},
    features.Taint: {"call": "call"},
    features.Bruises: {"call": "call"},
}


def check(rules: Rulebook, file: Mapping[str, Any]) -> None:
    """Raises a `Refusal` for the first fault."""
    _check_twins(file)
    _check_references(rules)
    _check_idle_keys(rules)
    _check_gauges(rules)
    _check_words(rules)
    _check_states(rules)
    _check_skills(rules)
    _check_loop("effects", {key: row.then.effect if row.then else None for key, row in rules.effects.items()})
    _check_features(rules)
    _check_explanations(rules)
    if "checkin" in file:
        from larpref.rulebook.checkin_checks import check_checkin

        check_checkin(rules)
    _check_entries(rules)


def unknown(field: str, kind: str, value: str, known: Collection[str]) -> Refusal:
    near = nearest(value, known) or list(known)
    details = {"field": field, "value": excerpt(value), "known": ", ".join(near[:12]) or "—"}
    return Refusal(f"rulebook.unknown.{kind}", **details)


def _parts(part: object, path: str = "") -> Iterator[tuple[str, BaseModel]]:
    if isinstance(part, BaseModel):
        yield path, part
        inside = [
            (name, getattr(part, name)) for name in type(part).model_fields if name in part.model_fields_set
        ]
    elif isinstance(part, dict):
        inside = list(part.items())
    else:
        items = part if isinstance(part, tuple) else ()
        for number, each in enumerate(items, 1):
            yield from _parts(each, f"{path[:-1]}[{number}]." if len(items) > 1 else path)
        return
    for name, value in inside:
        if isinstance(value, BaseModel | dict | tuple):
            yield from _parts(value, f"{path}{name}.")


def _check_references(rules: Rulebook) -> None:
    keywords = (*rules.calls.values(), *rules.effects.values())
    groups = [group for row in keywords for group in row.groups]
    known: dict[str, Collection[str]] = {
        "word": dict.fromkeys((*rules.calls, *rules.called_effects, *groups)),
        "curable": dict.fromkeys((*rules.effects, *rules.families, *groups)),
        "call": rules.calls,
        "effect": rules.effects,
        "family": rules.families,
        "pool": rules.pools,
        "resource": rules.resources,
        "gauge": rules.gauges,
        "place": rules.places,
        "circumstance": rules.circumstances,
        "protection": rules.protections,
        "state": (OK, *rules.states),
        "treatment": rules.treatments,
        "ban": rules.forbiddable,
        "reminder": rules.reminders,
        "variant": rules.variants,
        "entry": dict.fromkeys((*rules.entries, *_described(rules))),
        "described": _described(rules),
        "table": (*entries.DESCRIBED, *entries.FEATURES, *rules.families),
        "switch": [key for key, row in rules.variants.items() if not row.figure],
    }
    for path, part in _parts(rules):
        for model in type(part).__mro__:
            for field, kind in _REFERENCES.get(model, {}).items():
                names = getattr(part, field) or ()
                for name in [names] if isinstance(names, str) else names:
                    if name not in known[kind]:
                        shown = type(part).model_fields[field].alias or field
                        raise unknown(path + shown, kind, name, known[kind])
                    if field in ("set", "then_set") and getattr(part, field)[name] < rules.floor(name):
                        raise Refusal("rulebook.below_floor", field=path + field, value=name)


def _check_idle_keys(rules: Rulebook) -> None:
    """What an author wrote, and the engine would never use."""
    for path, part in _parts(rules):
        if isinstance(part, rows.Interval) and not (part.damage or part.heal):
            raise Refusal("rulebook.needs", field=path[:-1], value=f"{path}damage")
        guards = [part] if isinstance(part, rows.Protection) else getattr(part, "guards", ())
        if any(each.damage is not None and not (each.gives or each.drains) for each in guards):
            field = path if isinstance(part, rows.Protection) else f"{path}guards."
            raise Refusal("rulebook.guard_damage", field=f"{field}damage")
        for field in ("cases", "guards", "meets"):
            for number, case in enumerate(getattr(part, field, ())[:-1], 1):
                if not (case.when or case.unless or getattr(case, "continues", False)):
                    raise Refusal("rulebook.hides_cases", field=f"{path}{field}[{number}]")


def _check_twins(file: Mapping[str, Any]) -> None:
    for table in ROWS:
        seen = set()
        for key in file.get(table, ()):
            if tidy_key(key) in seen:
                raise Refusal("rulebook.twice", field=f"{table}.{excerpt(key)}", value=excerpt(key))
            seen.add(tidy_key(key))


def _check_gauges(rules: Rulebook) -> None:
    for table, gauges in (("pools", rules.pools), ("resources", rules.resources)):
        for key in gauges:
            if key in RESERVED or key.endswith("_max"):
                raise Refusal("rulebook.reserved", field=f"{table}.{key}", value=key)
    for key, pool in rules.pools.items():
        if key in rules.resources:
            raise Refusal("rulebook.twice", field=f"resources.{key}", value=key)
        if pool.floor > 0 or (pool.floor and pool is not rules.life):
            raise Refusal("rulebook.bad_floor", field=f"pools.{key}.floor")
    if rules.life.temporary:
        raise Refusal("rulebook.temporary_life", field=f"pools.{rules.life.key}.temporary")


def _check_words(rules: Rulebook) -> None:
    """No two keywords may be heard as one, and each must be something that can be typed."""
    seen: dict[str, str] = {}
    for table, keywords in (("calls", rules.calls), ("effects", rules.called_effects)):
        for key, row in keywords.items():
            for name in (key, *row.names, *getattr(row, "variants", ())):
                heard, field = " ".join(re.findall(r"[^\W_]+", fold(name))), f"{table}.{key}"
                if not heard or re.search(r"\d", heard if name == key else heard.split()[0]):
                    raise Refusal("rulebook.unspeakable", field=field, value=name)
                if len(heard.split()) > MAX_WORDS:
                    raise Refusal("rulebook.too_many_words", field=field, value=name, limit=MAX_WORDS)
                if seen.setdefault(heard, field) != field:
                    raise Refusal("rulebook.same_word", field=field, value=name, other=seen[heard])


def _check_states(rules: Rulebook) -> None:
    for key, state in rules.states.items():
        field = f"states.{key}"
        if key == OK:
            raise Refusal("rulebook.reserved", field=field, value=key)
        if (state.then or state.then_set) and not state.lasts:
            raise Refusal("rulebook.needs", field=f"{field}.then", value=f"{field}.lasts")
        if state.when and not state.at:
            raise Refusal("rulebook.needs", field=f"{field}.when", value=f"{field}.at")
        for pool, level in state.at.items():
            if level < rules.pools[pool].floor:
                raise Refusal("rulebook.below_floor", field=f"{field}.at", value=pool)
    _check_loop("states", {key: state.then for key, state in rules.states.items()})
    for state in rules.states.values():
        _check_exit(rules, state)


def _check_skills(rules: Rulebook) -> None:
    seen: dict[str, str] = {}
    for key, row in rules.skills.items():
        for name in sorted(row.spellings):
            if seen.setdefault(name, key) != key:
                raise Refusal(
                    "rulebook.same_word", field=f"skills.{key}", value=name, other=f"skills.{seen[name]}"
                )
        if row.lasts and not (row.lands or row.boon or row.gain.keys() & set(rules.temporary_pools)):
            raise Refusal("rulebook.needs", field=f"skills.{key}.lasts", value=f"skills.{key}.boon")
    for path, part in _parts({"skills": rules.skills, "skill_kinds": rules.skill_kinds}):
        for key in getattr(part, "cost", None) or ():
            if not rules.resources[key].spent:
                raise Refusal("rulebook.needs", field=f"{path}cost", value=f"resources.{key}.spent")


def _check_exit(rules: Rulebook, state: rows.State) -> None:
    """When the last countdown of a chain ends, the pools must not start the chain again."""
    chain = rules.chain(state)
    if state.when or not state.at or not chain[-1].lasts or (len(chain) == 1 and state.healed != "ends"):
        return
    levels = {pool: level for each in chain for pool, level in each.then_set.items()}
    if not any(levels.get(pool, level) > level for pool, level in state.at.items()):
        last = chain[-1].key
        raise Refusal("rulebook.never_left", field=f"states.{last}.lasts", value=state.key, last=last)


def _check_loop(table: str, follows: Mapping[str, str | None]) -> None:
    for start in follows:
        chain = [start]
        while (following := follows.get(chain[-1])) is not None:
            if following in chain:
                loop = " → ".join([*chain[chain.index(following) :], following])
                raise Refusal("rulebook.loop", field=f"{table}.{chain[-1]}.then", value=loop)
            chain.append(following)


def _check_features(rules: Rulebook) -> None:
    needs = [("forge", "equipment")] if rules.forge else []
    needs += [(f"calls.{key}.wears", "equipment") for key, row in rules.calls.items() if row.wears]
    needs += [
        (f"treatments.{k}.cures_taint", "taint") for k, row in rules.treatments.items() if row.cures_taint
    ]
    needs += [(f"resources.{k}.per_phase", "phases") for k, row in rules.resources.items() if row.per_phase]
    for field, feature in needs:
        if getattr(rules, feature) is None:
            raise Refusal("rulebook.needs", field=field, value=f"[{feature}]")
    for key, protection in rules.protections.items():
        acts = Deed.model_fields.keys() & protection.model_fields_set - {"section", "mark"}
        if not acts and (protection.when or protection.unless or protection.charges):
            raise Refusal("rulebook.does_nothing", field=f"protections.{key}")


def _check_explanations(rules: Rulebook) -> None:
    t = Translator()
    keys = [key for table in ROWS for key in getattr(rules, table)]
    for name in rules.explain:
        code, _, key = name.partition(" ")
        if not t.has(f"steps.{code}"):
            raise Refusal("rulebook.unknown.step", field=f"explain.{excerpt(name)}", value=excerpt(code))
        if key and key not in keys:
            raise unknown(f"explain.{excerpt(name)}", "word", key, keys)


def _described(rules: Rulebook) -> list[str]:
    features = [name for name in entries.FEATURES if getattr(rules, name)]
    return [key for table in entries.DESCRIBED for key in getattr(rules, table)] + features


def _check_entries(rules: Rulebook) -> None:
    described = _described(rules)
    for key, entry in rules.entries.items():
        if not (key in described or entry.describes or (entry.text and all(entry.text.values()))):
            raise Refusal("rulebook.needs", field=f"entries.{key}", value=f"entries.{key}.text")
        for path in (path for point in entry.points for path in point.until_adapted):
            if not _is_adaptable(rules, path):
                field = f"entries.{key}.points.until_adapted"
                raise Refusal("rulebook.not_adaptable", field=field, value=excerpt(path))


def _is_adaptable(rules: Rulebook, path: str) -> bool:
    steps = path.split(".")
    try:
        at_path(rules, steps)
    except KeyError:
        return rules.has_adapted(path)
    return steps[0] in get_args(Adaptable) and len(steps) in (2, 3)
