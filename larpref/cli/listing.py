"""A list at the command line: the mapping of its columns, its import and the preview of that."""

import asyncio
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from larpref.cli.files import print_json, print_notes, printable, read_input
from larpref.errors import Refusal
from larpref.exchange.lists.columns import targets
from larpref.exchange.lists.header import Unmapped
from larpref.exchange.lists.intake import plan_list, read_as_before, remember
from larpref.exchange.lists.reader import EquipmentList
from larpref.game.identity import in_step
from larpref.game.import_questions import OPTIONS, Answers
from larpref.game.importing import ImportPlan
from larpref.game.importing.batches import as_batch, people_in
from larpref.game.importing.outcome import outcome_of
from larpref.game.registry import Registry
from larpref.game.rules import current_rules
from larpref.journal import Journal
from larpref.locale import Translator
from larpref.reading import excerpt, load_json
from larpref.rulebook import Rulebook
from larpref.wording.imports import by_kind, changed_lines, outcome_findings, person_text, question_text

NAMED_ROWS = 20
NAMED_QUESTIONS = 5


def read_mapped(
    args: Namespace, content: bytes, rules: Rulebook, stored: Journal | None, t: Translator
) -> tuple[EquipmentList, dict[str, str]]:
    """With `--columns`, then `--column`, over what `stored` remembers."""
    chosen = {}
    if args.columns is not None:
        chosen = load_json(read_input(args.columns, megabytes=1))
        if not isinstance(chosen, dict) or not all(isinstance(target, str) for target in chosen.values()):
            raise Refusal("imports.cli.bad_file", path=args.columns)
    for text in args.column:
        header, equals, target = text.rpartition("=")
        if not (equals and header.strip()):
            raise Refusal("imports.cli.bad_column", text=excerpt(text))
        chosen[header.strip()] = target.strip()
    listed, mapping = read_as_before(content, rules, stored, chosen)
    if isinstance(listed, Unmapped):
        known = ", ".join(target.key for target in targets(rules))
        raise Refusal("imports.cli.unmapped", cause=listed, targets=known)
    if recalled := [f"{header}={target}" for header, target in mapping.items() if header not in chosen]:
        print_notes(t, [Refusal("imports.cli.recalled", columns=", ".join(recalled))])
    return listed, mapping


def refuse_faults(listed: EquipmentList, t: Translator) -> None:
    refuse_rows(listed.faults, t)


def refuse_rows(faults: list[Refusal], t: Translator) -> None:
    if faults:
        rows = [fault.message(t) for fault in faults[:NAMED_ROWS]]
        more = [t("lists.more", n=len(faults) - NAMED_ROWS)] if faults[NAMED_ROWS:] else []
        raise Refusal("cli.bad_rows", n=len(faults), rows=printable(" ".join(rows + more)))


def import_list(
    args: Namespace, journal: Journal, listed: EquipmentList, mapping: dict[str, str], t: Translator
) -> dict[str, int]:
    """Nobody is there to ask, so standard error tells what was taken for granted."""
    plan, rules = plan_list(Registry(journal), listed, _answers(args)), current_rules(journal)
    journal.append(*as_batch(plan.drafts))
    journal.append(*in_step(journal, people_in(plan.drafts)))
    with suppress(Refusal):
        asyncio.run(remember(journal, listed.columns, mapping))
    for kind, questions in by_kind(plan.questions).items():
        texts = [question_text(t, rules, each) for each in questions[:NAMED_QUESTIONS]]
        texts += [t("lists.more", n=len(questions) - len(texts))] * (len(questions) > len(texts))
        heading = _heading(t, kind, len(questions), questions[0].answer)
        print_notes(
            t, [Refusal("imports.cli.note", heading=heading, cases=t("common.semicolon").join(texts))]
        )
    return _counts(plan)


def preview(args: Namespace, journal: Journal, listed: EquipmentList, t: Translator) -> None:
    if args.json:
        print_json(_preview_json(args, journal, listed, t))
    else:
        print("\n".join(map(printable, _preview_lines(args, journal, listed, t))))


def _preview_json(args: Namespace, journal: Journal, listed: EquipmentList, t: Translator) -> dict[str, Any]:
    registry, rules = Registry(journal), current_rules(journal)
    plan = plan_list(registry, listed, _answers(args))
    outcome = outcome_of(registry, plan)
    return _counts(plan) | {
        "columns": [column._asdict() for column in listed.columns],
        "new": [person.name for person in outcome.added],
        "changes": [{"name": c.person.name, "lines": changed_lines(t, rules, c)} for c in outcome.changed],
        "questions": [
            {"kind": each.kind, "text": question_text(t, rules, each), "answer": each.answer}
            for each in plan.questions
        ],
    }


def _preview_lines(args: Namespace, journal: Journal, listed: EquipmentList, t: Translator) -> Iterator[str]:
    registry, rules = Registry(journal), current_rules(journal)
    plan = plan_list(registry, listed, _answers(args))
    outcome = outcome_of(registry, plan)
    yield t("imports.columns")
    yield from (f"  {c.header}={c.target}  {' · '.join(c.samples)}".rstrip() for c in listed.columns)
    for kind, questions in by_kind(plan.questions).items():
        yield _heading(t, kind, len(questions), questions[0].answer)
        yield from (f"  {question_text(t, rules, each)}" for each in questions)
    yield t("lists.changed", n=len(outcome.changed))
    for changed in outcome.changed:
        yield f"  {person_text(changed.person)}"
        yield from (f"    {line}" for line in changed_lines(t, rules, changed))
    for key, lines in (
        ("added", [*map(person_text, outcome.added)]),
        ("unchanged", [*map(person_text, outcome.unchanged)]),
        ("findings", outcome_findings(t, rules, outcome)),
    ):
        yield t(f"lists.{key}", n=len(lines))
        yield from (f"  {line}" for line in lines)
    yield t("imports.cli.dry")


def _answers(args: Namespace) -> Answers:
    return {(kind,): answer for kind in OPTIONS if (answer := getattr(args, kind, None))}


def _counts(plan: ImportPlan) -> dict[str, int]:
    return {name: len(getattr(plan, name)) for name in ("added", "changed", "unchanged")}


def _heading(t: Translator, kind: str, n: int, answer: str) -> str:
    others = "|".join(option for option in OPTIONS[kind] if option != answer)
    flag = f" [--{kind.replace('_', '-')} {others}]" if others else ""
    return f"{t(f'imports.{kind}', n=n)} · {t(f'imports.{kind}.{answer}')}{flag}"
