"""A copy of the checkout gets one more `.po` file, and nothing else."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from larpref.locale import Translator

pytestmark = pytest.mark.slow
ROOT = Path(__file__).resolve().parents[1]
HEADER = r"""
msgid ""
msgstr ""
"Language: {}\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: {}\n"
"""
GERMAN = {
    "common.language": "Deutsch",
    "common.less_of": "Liste de {label} : weniger",
    "common.more_of": "{etikett}: mehr",
    "settings.theme": "Farben",
    "argparse.help": "zeigt diese Hilfe",
    "argparse.unknown": "unbekannt: %(was)s",
    "webapp.retry": "Nochmal",
    "poster.heading": "Hol dir die App",
    "lists.column.person": "Figur",
    "lists.column.name": "Gegenstand",
    "lists.column.kind": "Art",
    "lists.column.size": "Größe",
    "lists.column.findings": "Befunde",
    "lists.column.limit": "{pool}-Grenze",
    "lists.value.true": "ja",
    "ref_ardri.initiative.title": "Zugreihenfolge",
}


def entry(key, text):
    english = Translator("en")
    source = english(key, **{name: f"{{{name}}}" for name in english.fields(key)})
    return f'\nmsgctxt "{key}"\nmsgid "{source}"\nmsgstr "{text}"\n'


@pytest.fixture
def checkout(tmp_path):
    shutil.copytree(ROOT / "larpref", tmp_path / "larpref")
    shutil.copytree(ROOT / "assets", tmp_path / "assets")
    german = HEADER.format("de", "nplurals=2; plural=(n != 1);")
    german += "".join(entry(*pair) for pair in GERMAN.items())
    german += "\n#, fuzzy" + entry("common.yes", "Jein")
    german += '\nmsgctxt "common.no"\nmsgid "Nay"\nmsgstr "Nö"\n'
    (tmp_path / "larpref/locale/de.po").write_text(german, "utf-8")
    return tmp_path


def start(checkout, *words, **variables):
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"} | variables
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    return subprocess.Popen([sys.executable, *words], cwd=checkout, env=environment, **pipes)


def run(checkout, *words, status=0, **variables):
    process = start(checkout, *words, **variables)
    output = process.communicate()[0]
    assert process.returncode == status, output
    return output


def test_it_is_offered_and_used_everywhere(checkout):
    script = """
from larpref.exchange.lists.reader import read_list
from larpref.exchange.lists.writer import write_template
from larpref.exchange.poster import poster
from larpref.locale import LANGUAGES, Translator
from larpref.reference.library import open_book
from larpref.webapp.page import page_html
from tests.screens.driver import Phone, Server

assert LANGUAGES == ("fr", "en", "de")
t = Translator("de", typeset=True)
assert t("common.less_of", label="Orc") == "Liste de Orc : weniger"
assert [t("common.ok"), t("common.yes"), t("common.no")] == ["OK", "Yes", "No"]
assert t("common.more_of", label="PV") == "PV: more"
assert t("backup.held", n=0).startswith("0 records")
assert '"retry": "Nochmal"' in page_html({})
page = poster("https://example.org", "de")
assert "Hol dir die App" in page and page.count("<section") == 2
assert open_book("ardri", "fr").search("Zugreihenfolge")[0].entry.id == "initiative"

german, english = write_template(t, "csv"), write_template(Translator("en"), "csv")
assert all(word in german.decode() for word in ("Figur", "Größe", "PA-Grenze", ";ja"))
assert read_list(german).people == read_list(english).people
assert len(read_list(german).people[0].gear) == 4

server = Server(".")
phone = Phone(server)
phone.open("/settings")
phone.tap("Deutsch")
assert "farben" in phone.read().lower()
server.kill()
"""
    assert "de.po: the {fields} of common.more_of" in run(checkout, "-c", script)


def test_the_command_line_speaks_it(checkout):
    assert "zeigt diese Hilfe" in run(checkout, "-m", "larpref", "--lang", "de", "--help")
    assert "zeigt diese Hilfe" in run(checkout, "-m", "larpref", "--help", LC_ALL="de_AT.UTF-8")
    assert "unrecognized arguments: --x" in run(checkout, "-m", "larpref", "--lang=de", "--x", status=2)


def test_plurals_follow_the_file_and_an_edit_shows_in_racing_processes(checkout):
    script = "from larpref.locale import *\n"
    script += "print(language_name('pl'), *(Translator('pl')('backup.held', n=n) for n in (1, 3, 5)))"
    polish = HEADER.format("pl", "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);")
    polish += """
msgctxt "backup.held"
msgid "{n} record on this device"
msgid_plural "{n} records on this device"
msgstr[0] "{n} zapis"
msgstr[1] "{n} zapisy"
msgstr[2] "{n} zapisów"
"""
    file = checkout / "larpref/locale/pl.po"
    file.write_text(polish, "utf-8")
    assert run(checkout, "-c", script) == "pl 1 zapis 3 zapisy 5 zapisów\n"
    file.write_text(polish.replace("zapis", "wpis"), "utf-8")
    racers = [start(checkout, "-c", script) for _ in range(3)]
    assert {racer.communicate()[0] for racer in racers} == {"pl 1 wpis 3 wpisy 5 wpisów\n"}


def test_phones_read_it_from_their_archive_without_babel(checkout):
    build = "from larpref.webapp.archives import *; write_app(Path('phone/app.zip'), None)"
    run(checkout, "-c", build)
    script = """
import sys
sys.path.insert(0, "app.zip")
from larpref.locale import LANGUAGES, Translator, __file__
t = Translator("de")
print("app.zip" in __file__, *LANGUAGES, t("settings.theme"), t("backup.held", n=1), t.has("nowhere.key"))
"""
    said = run(checkout / "phone", "-S", "-c", script)
    assert said == "True fr en de Farben 1 record on this device False\n"


def test_a_native_build_has_it_once_the_texts_are_compiled(checkout):
    shutil.copytree(ROOT / "scripts", checkout / "scripts")
    run(checkout, "scripts/compile_texts.py")
    script = "from larpref.locale import *; print(*map(language_name, LANGUAGES))"
    assert run(checkout, "-S", "-c", script) == "Français English Deutsch\n"
