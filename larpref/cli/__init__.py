"""The `larpref` command. docs/cli.md is its contract."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from larpref.cli.argparse_words import speaking
from larpref.cli.arguments import build_parser, preferred_language
from larpref.errors import Refusal
from larpref.locale import Translator

BAD_INPUT = 2


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else list(argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    t = Translator(preferred_language(words))
    try:
        with speaking(t):
            args = build_parser(t).parse_args(words)
        module, _, function = args.run.partition(":")
        getattr(import_module(f"{__name__}.{module}"), function)(args, t)
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"larpref: {refusal.message(t)}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
