from xml.etree import ElementTree

from larpref.locale import Translator
from larpref.wording.bypass_chart import bypass_chart_html
from tests.default_game import QUALIFIERS, HouseRules


def rows(language="fr", **rules):
    html = bypass_chart_html(Translator(language), HouseRules(**rules))
    lines = ElementTree.fromstring(f"<div>{html}</div>").findall(".//tbody/tr")
    return {line[0].text: [cell.text for cell in line[1:]] for line in lines}


def test_each_qualifier_has_a_row_and_interpretations_have_a_star():
    assert len(rows()) == len(QUALIFIERS) + 1
    assert rows()["Critique"] == ["traversé", "traversé*", "traversé", "encaisse", "encaisse"]


def test_the_table_follows_the_house_rules_and_the_language():
    assert rows("en")["Feu"][2] == "absorbs*"
    assert rows("en", elements_ignore_armour=True)["Feu"][2] == "bypassed*"
