import csv
import io
import struct
import unicodedata
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from larpref.errors import Refusal
from larpref.exchange.lists import workbook
from larpref.exchange.lists.reader import read_list
from larpref.larp.gear import Gear

TEXT = (Path(__file__).parents[1] / "fixtures" / "equipment.csv").read_text("utf-8")
ROWS = list(csv.reader(TEXT.splitlines()))
CLEAN = read_list(TEXT.encode()).people
HEAD = "personnage;pv;objet;type;taille;matériau;membres;ps;enchantement\n"
SHEET = "xl/worksheets/sheet1.xml"


def read(text):
    return read_list(text.encode())


def xlsx(*sheets, edit=lambda sheet: None):
    book = Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([int(cell) if str(cell).isdigit() else cell or None for cell in row])
    edit(sheet)
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def patched(content, old, new):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})


def merge_people(sheet):
    for cells in ("A2:A5", "B2:B5", "A6:A8", "A9:A11", "F6:F8"):
        sheet.merge_cells(cells)


def english(text):
    text = "Character,HP,Item,Kind,Length,Material,Limbs,SP,Enchantment\n" + text.partition("\n")[2]
    pairs = (
        ",arme,/,Weapon,|,armure,/,armor,|,bouclier,/,shield,|métal/steel|bois/wood|passif/Passive| po/ in"
    )
    for pair in pairs.split("|"):
        text = text.replace(*pair.split("/"))
    return text


ENCODINGS = ("utf-8-sig", "cp1252", "mac_roman", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
TEXTS = {
    "semicolons": TEXT.replace(",", ";"),
    "tabs": TEXT.replace(",", "\t"),
    "sep": "sep=!\r\n" + TEXT.replace(",", "!"),
    "cr": TEXT.replace("\n", "\r"),
    "crlf": TEXT.replace("\n", "\r\n"),
    "title": "Liste; été, 2026\n\n,,,\n" + TEXT.replace("\n", "\n,,\n"),
    "footnote": TEXT + "Total,18,,,,,,21,\n\nImprimé le 3 mai\n",
    "header twice": TEXT.replace("Frère Anselme,4,Pique", ",".join(ROWS[0]) + "\nFrère Anselme,4,Pique"),
    "fenced": f"```csv\n{TEXT}```\n",
    "scientific": TEXT.replace(",6,", ",6.00E+00,"),
    "nfd": unicodedata.normalize("NFD", TEXT),
    "no-break spaces": TEXT.replace(" ", "\u00a0"),
    "line break": TEXT.replace("Épée longue", '"Épée\r\nlongue"'),
    "english": english(TEXT),
    "reversed": "\n".join(",".join(row[::-1]) for row in [[cell.upper() for cell in ROWS[0]], *ROWS[1:]]),
    "unit in header": TEXT.replace("taille", "Taille (po)").replace(" po", ""),
    "decimal commas": TEXT.replace(",", ";").replace("110 cm", "110,0 cm").replace(";6;", ";6,0;"),
    "respelled": TEXT.replace("Éloïse la Rousse,8,Harnois", "ELOISE  LA ROUSSE,,Harnois"),
    "blank person": TEXT.replace("Cœur d’Or,6", ",").replace(",,Dague", "Cœur d’Or,6,Dague"),
    "materials": TEXT.replace("métal,2", "Mailles,2").replace("métal,4", "plaques d’acier,4"),
}
FILES = {name: text.encode() for name, text in TEXTS.items()} | {e: TEXT.encode(e) for e in ENCODINGS}
FILES |= {
    "xlsx": xlsx(ROWS),
    "later sheet": xlsx([["Lisez-moi"], ["nom", "type"]], [["Titre"], [], *ROWS]),
    "side note": xlsx([*ROWS[:-1], [*ROWS[-1], "", "à revoir"]]),
    "merged": xlsx(ROWS, edit=merge_people),
    "wrong dimensions": patched(xlsx(ROWS), b'"A1:I11"', b'"A1:B2"'),
    "formula": patched(xlsx(ROWS), b"<v>6</v>", b"<f>2*3</f><v>6</v>"),
    "styled far rows": patched(xlsx(ROWS), b"</sheetData>", b'<row r="1048576"><c s="0"/></row></sheetData>'),
}


def test_the_sample():
    assert [(person.name, person.figures.get("pv"), len(person.gear)) for person in CLEAN] == [
        ("Cœur d’Or", 6, 4),
        ("Éloïse la Rousse", 8, 3),
        ("Frère Anselme", 4, 3),
    ]
    assert CLEAN[1].gear[0] == Gear(
        name="Espadon", kind="arme", size="44 po", material="metal", ps=6, enchantment="actif"
    )


@pytest.mark.parametrize("name", FILES)
def test_each_way_of_saving_reads_as_the_clean_file(name):
    listed = read_list(FILES[name])
    assert (listed.people, listed.faults) == (CLEAN, [])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Ana;5;Épée;arme;longue", "longue"),
        ("Ana;5;Épée;arme;1,1", "1,1"),
        ("Ana;5;Épée;truc", "type “truc”"),
        ("Ana;5;Épée", "“type” cell is empty"),
        ("Ana;5;;arme", "“item” cell is empty"),
        ("ANA;6;Épée;arme", "PV is 6 here, but 5 on row 2"),
        ("Bob;-1;Épée;arme", "whole number"),
        ("Ana;5;Épée;arme;;;;2,5", "whole number"),
        ("Ana;5;Cotte;armure;;métal;5", "the maximum is 4"),
        ("Ana;5;Cotte;armure;;cuir et mailles", "several materials"),
        ("Ana;5;Cotte;armure;;carton", "material “carton”"),
        ("Ana;5;Épée;arme;;;;;oui", "expected passive"),
        ("Ana;5;Épée;arme;;;;;;2", "more cells"),
        ('Ana;5;"Épée;arme\nAna;5;"Hache;arme', "stray quote"),
        ("#REF!;5;Épée;arme", "gives an error"),
        ("A" * 500 + ";5;Épée;arme", "characters at most"),
    ],
)
def test_a_bad_row_names_its_cause_and_spoils_no_other(row, cause):
    listed = read(f"{HEAD}Ana;5;Dague;arme;20 cm\n{row}\nZoé;3;Arc;arc\n")
    [fault] = map(str, listed.faults)
    assert fault.startswith("Row 3: ")
    assert cause in fault
    assert [gear.name for person in listed.people for gear in person.gear] == ["Dague", "Arc"]


def test_a_gap_in_a_column_of_repeated_names_is_not_filled():
    listed = read(f"{HEAD}Ana;;A;arc\nAna;;B;arc\n;;C;arc\n")
    assert list(map(str, listed.faults)) == ["Row 4: the character is missing."]


def test_what_is_assumed_or_left_out_is_said():
    listed = read("nom;objet;type;taille;matière;couleur\nAna;Épée;arme;110,5;latex;rouge\nBob\n")
    assert listed.people[0].gear == (Gear(name="Épée", kind="arme", size="110,5 cm", material="other"),)
    assert (listed.people[1].name, listed.people[1].gear) == ("Bob", ())
    assert list(map(str, listed.notes)) == [
        "Columns ignored: couleur.",
        "Unknown material, read as “other”: rows 2.",
        "Measures with no unit, read as cm: rows 2.",
        "A lone name, read as a person: rows 3.",
    ]


def test_a_numeric_cell_keeps_the_unit_it_shows_and_a_formula_needs_its_result():
    def edit(sheet):
        sheet["E6"], sheet["E6"].number_format = 44, '0" po"'
        sheet["H11"] = "=1+1"

    listed = read_list(xlsx(ROWS, edit=edit))
    assert listed.people[1] == CLEAN[1]
    assert [str(fault)[:42] for fault in listed.faults] == ["Row 11: the formula in “PS” has no result."]


REFUSED = {
    "is empty": b"\xef\xbb\xbf\n",
    "No header row": b"Bonjour\n",
    "“type” is missing": b"personnage;objet\nAna;Dague\n",
    "same column": b"personnage;objet;type;length;longueur\nAna;Arc;arc;90;95\n",
    "Row 2: a quote": f'{HEAD}Ana;5;"Dague;arme\nBob;4;Arc;arc\n'.encode(),
    "Save it again": b"\xd0\xcf\x11\xe0" + bytes(600),
    "Save the list as": zipped({"Index/Document.iwa": ""}),
    "nor a workbook": zipped({"content.xml": "<a/>"}),
    "neither": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
    "damaged": xlsx(ROWS)[:-100],
    "incomplete": patched(xlsx(ROWS), b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
    "over 10 MB": b" " * 10_000_001,
    "over 50000 rows": (HEAD + "Ana;;Arc;arc\n" * 50_001).encode(),
    "50000": patched(xlsx(ROWS), b'<row r="11"', b'<row r="999999999"'),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused(cause):
    with pytest.raises(Refusal, match=cause):
        read_list(REFUSED[cause])


@pytest.mark.parametrize("declared", [3_000_000, 10])
def test_the_unzipped_size_is_counted_whatever_is_declared(monkeypatch, declared):
    monkeypatch.setattr(workbook, "MAX_UNZIPPED_MEGABYTES", 1)
    content = zipped({SHEET: bytes(3_000_000)})
    with pytest.raises(Refusal, match="once unzipped"):
        read_list(content.replace(struct.pack("<I", 3_000_000), struct.pack("<I", declared)))
