"""`larpref rulebook`: list, export, check and schema."""

from argparse import Namespace

from larpref.cli.files import print_json, printable, read_input, write_output
from larpref.larp.examples import run_examples
from larpref.locale import Translator
from larpref.paths import assets_dir
from larpref.rulebook import builtin, builtin_names, load_rulebook, read_rulebook
from larpref.rulebook.adapting import take_all_back
from larpref.rulebook.files import find_rulebook
from larpref.wording.terms import say

SCHEMA = "rulebook.schema.json"


def list_all(args: Namespace, t: Translator) -> None:
    books = [
        {"name": name, "title": say(t, rules.heading), "about": rules.about and say(t, rules.about)}
        for name, rules in zip(builtin_names(), map(builtin, builtin_names()), strict=True)
    ]
    if args.json:
        print_json(books)
    else:
        print(*(f"{book['name']:<12}{book['title']}" for book in books), sep="\n")


def export(args: Namespace, t: Translator) -> None:
    source = builtin(args.name).source
    if str(args.file) == "-":
        print(source, end="")
    else:
        write_output(args.file, source.encode())
        print(t("cli.written", path=args.file))


def check(args: Namespace, t: Translator) -> None:
    rules = read_rulebook(read_input("-", megabytes=1)) if args.file == "-" else find_rulebook(args.file)
    # The examples are the author's, and know nothing of what organisers changed on a phone.
    run_examples(load_rulebook(take_all_back(rules.source)) if rules.adapted else rules)
    if args.json:
        print_json({"name": rules.name, "digest": rules.digest, "examples": len(rules.examples)})
    else:
        print(printable(t("cli.rulebook_sound", name=rules.name, n=len(rules.examples))))


def schema(args: Namespace, t: Translator) -> None:
    content = (assets_dir() / "rulebooks" / SCHEMA).read_bytes()
    if args.file is None or str(args.file) == "-":
        print(content.decode(), end="")
    else:
        write_output(args.file, content)
        print(t("cli.written", path=args.file))
