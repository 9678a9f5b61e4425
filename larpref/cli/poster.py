"""`larpref poster`."""

import sys
from argparse import Namespace

from larpref.cli.files import write_output
from larpref.errors import Refusal
from larpref.exchange.poster import poster, url_warnings
from larpref.locale import Translator


def run(args: Namespace, t: Translator) -> None:
    page = poster(args.url, t.language)
    if args.file.suffix.lower() not in (".html", ".htm"):
        raise Refusal("poster.not_html", path=args.file)
    write_output(args.file, page.encode())
    for key in url_warnings(args.url):
        print(f"larpref: {t(key)}", file=sys.stderr)
    print(t("poster.written", path=args.file))
