"""What calamine does not see, and what it must never be given."""

import io
import zipfile
from pathlib import Path

import pytest
import python_calamine

from larpref.errors import Refusal
from larpref.exchange.lists.reader import read_list
from tests.exchange.test_lists_reading import CLEAN, ROWS, patched, xlsx, zipped

LISTS = Path(__file__).parents[1] / "fixtures" / "lists"
HEAD = ("personnage", "objet", "type", "taille")


def cell(text, more=""):
    return f'<table:table-cell office:value-type="string" {more}><text:p>{text}</text:p></table:table-cell>'


def row(*cells, more=""):
    cells = (each if each.startswith("<") else cell(each) for each in cells)
    return f"<table:table-row {more}>{''.join(cells)}</table:table-row>"


def ods(*rows):
    with zipfile.ZipFile(LISTS / "equipment.ods") as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    xml = parts["content.xml"].decode()
    start, end = xml.index("<table:table-row"), xml.index("</table:table>")
    return zipped(parts | {"content.xml": xml[:start] + row(*HEAD) + "".join(rows) + xml[end:]})


def sizes(content):
    listed = read_list(content)
    assert listed.faults == []
    return [(person.name, gear.size) for person in listed.people for gear in person.gear]


@pytest.mark.parametrize("name", ["equipment.xls", "equipment.ods"])
def test_other_formats_read_as_the_csv(name):
    listed = read_list((LISTS / name).read_bytes())
    assert (listed.people, listed.faults) == (CLEAN, [])


def test_an_xls_tells_its_hidden_rows():
    notes = read_list((LISTS / "equipment.xls").read_bytes()).notes
    assert list(map(str, notes)) == ["Hidden in the workbook, and read all the same: rows 8."]


@pytest.mark.parametrize(
    ("code", "size"),
    [
        ('0.0" po"', "44 po"),
        ('0\\"', "44 po"),
        ("0\\ \\p\\o", "44 po"),
        ('[$-40C]#,##0\\ "mm";[Red]0', "44 mm"),
        ("0″", "44 po"),
        ('0" pts"', "44 cm"),
    ],
)
def test_a_unit_in_a_number_format(code, size):
    def edit(sheet):
        sheet["D2"].number_format = code

    assert sizes(xlsx([HEAD, ["Ana", "Épée", "arme", "44"]], edit=edit)) == [("Ana", size)]


def test_an_ods_keeps_units_merges_and_hidden_rows_among_its_empty_repeats():
    inches = '<table:table-cell office:value-type="float" office:value="44">'
    inches += "<text:p>44 po</text:p></table:table-cell>"
    blank = '<table:table-cell table:number-columns-repeated="16000"/>'
    content = ods(
        row("Ana", "Arc", "arc", "90 cm", blank),
        row(cell("Ana", 'table:number-rows-spanned="2"'), "Épée", "arme", inches),
        row("<table:covered-table-cell/>", "Dague", "arme", "20 cm", more='table:visibility="collapse"'),
        row(blank, more='table:number-rows-repeated="1048000"'),
    )
    assert sizes(content) == [("Ana", "90 cm"), ("Ana", "44 po"), ("Ana", "20 cm")]
    assert list(map(str, read_list(content).notes)) == [
        "Hidden in the workbook, and read all the same: rows 4."
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (xlsx([HEAD, ["Ana", "Épée", "arme", "#REF!"]]), "gives an error"),
        (patched(xlsx([HEAD, ["Ana", "Épée", "arme", "#REF!"]]), b"#REF!", b"#SPILL!"), "gives an error"),
        (ods(row("Ana", "Épée", "arme", '<table:table-cell table:formula="of:=1+1"/>')), "has no result"),
    ],
    ids=["error", "recent error", "ods formula"],
)
def test_a_failed_formula_is_not_an_empty_cell(content, cause):
    [fault] = read_list(content).faults
    assert cause in str(fault)


def test_a_cell_far_to_the_right_is_left_out():
    far = b'<row r="50000"><c r="XFD50000"><v>1</v></c></row></sheetData>'
    assert read_list(patched(xlsx(ROWS), b"</sheetData>", far)).people == CLEAN


def shared_everywhere():
    with zipfile.ZipFile(
        io.BytesIO(patched(xlsx(ROWS), b"<sheetData>", b"<sheetData><row>@</row>"))
    ) as archive:
        parts = {
            name: archive.read(name).replace(b"@", b'<c t="s"><v>0</v></c>' * 99)
            for name in archive.namelist()
        }
    return zipped(parts | {"xl/sharedStrings.xml": b"<sst><si><t>" + b"a" * 2_000_000 + b"</t></si></sst>"})


TOO_LARGE = {
    "xls far cell": ((LISTS / "far-cell.xls").read_bytes(), "over 50000 rows"),
    "xlsx far cell": (patched(xlsx(ROWS), b'r="A11"', b'r="A1048576"'), "over 50000 rows"),
    "xlsx repeated text": (shared_everywhere(), "once unzipped"),
    "ods rows": (ods(row("Ana", more='table:number-rows-repeated="999999999999"')), "over 50000 rows"),
    "ods columns": (ods(row(cell("a", 'table:number-columns-repeated="999999999"'))), "million cells"),
    "ods spaces": (ods(row('a<text:s text:c="999999999"/>')), "once unzipped"),
    "ods repeated text": (ods(row("a" * 9000, more='table:number-rows-repeated="40000"')), "once unzipped"),
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_what_would_fill_the_memory_is_refused_before_it_is_loaded(name, monkeypatch):
    monkeypatch.delattr(python_calamine, "CalamineWorkbook")
    content, cause = TOO_LARGE[name]
    with pytest.raises(Refusal, match=cause):
        read_list(content)
