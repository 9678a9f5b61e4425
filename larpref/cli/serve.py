"""`larpref` and `larpref serve`."""

from argparse import Namespace

from larpref.cli.arguments import data_folder
from larpref.locale import Translator
from larpref.ui.serve import serve


def launch(args: Namespace, _: Translator) -> None:
    serve(data=data_folder(args), port=0, open_browser=True)


def run(args: Namespace, _: Translator) -> None:
    serve(data=data_folder(args), host=args.host, port=args.port, open_browser=False)
