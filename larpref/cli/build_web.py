"""`larpref build-web`."""

import sys
from argparse import Namespace

from larpref.locale import Translator
from larpref.webapp.build import STEPS, build_web


def run(args: Namespace, t: Translator) -> None:
    def progress(step: str) -> None:
        print(f"[{STEPS.index(step) + 1}/{len(STEPS)}] {t(f'webapp.step.{step}')}", file=sys.stderr)

    build = build_web(args.folder, progress=progress)
    print(t("webapp.built", version=build.version, folder=args.folder, size=round(build.size / 1e6)))
