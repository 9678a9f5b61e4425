"""`larpref odds`."""

from argparse import Namespace
from importlib import import_module

from larpref.cli.files import print_json
from larpref.locale import Translator
from larpref.wording.tabletop import percent


def run(args: Namespace, t: Translator) -> None:
    question = getattr(import_module(f"larpref.tabletop.{args.system}.odds"), f"{args.question}_odds")
    values = (getattr(args, name) for name in args.inputs)
    odds = question(*(tuple(value) if isinstance(value, list) else value for value in values))
    if args.json:
        print_json({str(outcome): str(chance) for outcome, chance in odds.items()})
        return
    for outcome, chance in odds.items():
        label = t("cli.odds.hits", count=outcome) if args.question == "damage" else t(f"cli.odds.{outcome}")
        print(t("cli.odds.line", label=label, percent=percent(t, chance), fraction=chance))
