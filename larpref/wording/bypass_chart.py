"""What each qualifier bypasses, as plain HTML for the page that shows while Python starts."""

from html import escape

from larpref.basis import Basis
from larpref.larp.house_rules import HouseRules
from larpref.larp.keywords import POOLS
from larpref.larp.route import Passage, bypass_chart
from larpref.locale import Translator
from larpref.wording.larp import capital


def bypass_chart_html(t: Translator, rules: HouseRules) -> str:
    """A table and its footnote. A cell's class is what the pool does; a star marks an interpretation."""
    heads = "".join(f'<th scope="col">{escape(t(f"larp.short.{pool}"))}</th>' for pool in POOLS)
    rows = "".join(
        f'<tr><th scope="row">{escape(capital(key) if key else t("larp.title.blow"))}</th>'
        f"{''.join(_cell(t, passage) for passage in passages)}</tr>"
        for key, passages in bypass_chart(rules).items()
    )
    return (
        f"<table><caption>{escape(t('referee.table.title'))}</caption>"
        f"<thead><tr><td></td>{heads}</tr></thead><tbody>{rows}</tbody></table>"
        f"<p>{escape(t('webapp.footnote'))}</p>"
    )


def _cell(t: Translator, passage: Passage) -> str:
    star = "" if passage.basis is Basis.RULE else "*"
    return f'<td class="{passage.does}">{escape(t(f"larp.does.{passage.does}"))}{star}</td>'
