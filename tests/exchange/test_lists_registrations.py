"""Exports of ticket shops and forms, and mappings of their columns."""

import asyncio
import subprocess
import sys
from pathlib import Path

import pytest

from larpref.errors import Refusal
from larpref.exchange.lists.columns import targets
from larpref.exchange.lists.header import Unmapped
from larpref.exchange.lists.intake import read_as_before, remember
from larpref.exchange.lists.reader import read_list
from larpref.exchange.lists.writer import write_list
from larpref.journal import Journal, MemoryStore
from larpref.larp.audit import audit_person
from larpref.larp.gear import Gear, Person
from larpref.locale import Translator
from larpref.rulebook import builtin, builtin_names

LISTS = Path(__file__).parents[1] / "fixtures" / "lists"
FORM = """Horodateur,Adresse e-mail,Quel est votre nom ?,Quel est votre prénom ?,\
Comment s’appelle votre personnage ?,Dans quelle faction souhaitez-vous jouer ?,\
"Avez-vous des allergies, ou un traitement ?",Nom et téléphone de la personne à prévenir,Taille,Type,Couchage
04/03/2026 10:00,a@example.org,Exemple,Anne,Ysolde,Les Loups,Arachide,Marc +33 6 00,M,PJ,Tente
04/03/2026 10:05,m@example.org,Témoin,Marc,,,,,XL,PNJ,Dortoir
"""


def read(text, mapping=None):
    return read_list(text.encode(), None, mapping)


def classes(listed):
    audits = [audit_person(person, builtin()) for person in listed.people]
    return [(audit.person.name, [item.size_class for item in audit.items]) for audit in audits]


RIGHT = {
    "helloasso-votre-personnage.csv": [("Ysolde", ["moyenne"]), ("Gaël", ["courte"])],
    "nom-prenom.csv": [("Anne Exemple", ["armure"]), ("Marc Exemple", ["armure"])],
    "two-players-one-character-name.csv": [("Loup", ["armure"]), ("Loup", ["armure"])],
    "genre-column.csv": [("Ysolde", ["moyenne"])],
    "longueur-diametre.csv": [("Ysolde", ["moyenne", "moyen"])],
    "gforms-kinds.csv": [("Ysolde", ["grande"]), ("Gaël", ["petit", "moyenne"])],
    "inch-mark-header.csv": [("Ysolde", ["grande"])],
    "format-inch-mark.xlsx": [("Ysolde", ["grande"])],
    "units-row.csv": [("Ysolde", ["grande"])],
    "larpmanager-number-first.csv": [("Ysolde", ["moyenne"]), ("Gaël", [])],
    "strict.xlsx": [("Ysolde", ["moyenne"])],
    "empty-fill.xlsx": [("Ysolde", ["moyenne"])],
    "two-row-header.xlsx": [("Ysolde", ["moyenne"])],
    "empty-template-first.xlsx": [("Gaël", ["courte"])],
    "hidden-row.xlsx": [("Ysolde", ["moyenne"]), ("Gaël", ["courte"])],
}


def fixture(name):
    return read_list((LISTS / name).read_bytes())


@pytest.mark.parametrize("name", RIGHT)
def test_each_list_gives_its_people_and_classes(name):
    listed = fixture(name)
    assert (classes(listed), listed.faults) == (RIGHT[name], [])
    findings = [key for person in listed.people for key in audit_person(person, builtin()).all_findings]
    assert findings == (["ps-above-max"] if name == "two-row-header.xlsx" else [])


def test_what_else_those_lists_tell():
    people = fixture("helloasso-votre-personnage.csv").people
    assert [(each.player, each.ticket) for each in people] == [("Anne EXEMPLE", "1"), ("Marc EXEMPLE", "2")]
    assert (fixture("namesakes.csv").namesakes, fixture("namesake-2-only.csv").namesakes) == ((1, 2), (2,))
    assert "non métallique" in str(*fixture("negated-material.csv").faults)
    assert str(*fixture("hidden-row.xlsx").notes).startswith("Hidden in the workbook")
    [ysolde] = fixture("columns-2.csv").people
    assert ysolde.model_fields_set == {"name", "gear"}
    assert [gear.model_fields_set - {"name", "kind"} for gear in ysolde.gear] == [{"foam_safe"}, set()]


@pytest.mark.parametrize("name", sorted(path.name for path in LISTS.glob("*.csv")))
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
def test_a_short_list_keeps_its_accents(name, encoding):
    text = (LISTS / name).read_text("utf-8-sig")
    assert read_list(text.encode(encoding)).people == fixture(name).people


def test_a_form_is_understood_with_no_mapping():
    listed = read(FORM)
    private = {
        "Adresse e-mail": "a@example.org",
        "Avez-vous des allergies, ou un traitement ?": "Arachide",
        "Nom et téléphone de la personne à prévenir": "Marc +33 6 00",
    }
    assert listed.people == [
        Person(name="Ysolde", player="Anne Exemple", faction="Les Loups", private=private),
        Person(name="Marc Témoin", player="Marc Témoin", private={"Adresse e-mail": "m@example.org"}),
    ]
    assert list(map(str, listed.notes)) == ["Columns ignored: Horodateur, Taille, Type, Couchage."]
    assert listed.columns[-1] == ("Couchage", "ignore", ("Tente", "Dortoir"))


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        (
            "Nom acheteur;Prénom acheteur;Nom;Prénom;Billet;Code-barres;Catégorie;Article;Portable",
            "ignore ignore last_name first_name ignore ticket ignore ignore private",
        ),
        (
            "Participant;Email;Ticket;Characters;Factions;Diet;Health;Emergency contact name",
            "player private ticket person faction private private private",
        ),
        (
            "What is your full name?;What is your character's name?;Ticket #;Next of kin;Character story",
            "player person ticket private ignore",
        ),
        (
            "Nom et prénom;Nom (personnage);N° de billet;Groupe;Groupe sanguin",
            "player person ticket faction private",
        ),
        (
            "Nom du joueur;Prénom du joueur;Nom du PJ;Nom (contact d’urgence)",
            "last_name first_name person private",
        ),
        ("Nom;Personnage;Tél.;E-mail", "player person private private"),
        ("Nom de famille du personnage;Nom;Prénom", "person last_name first_name"),
    ],
)
def test_headers_of_exports(header, expected):
    listed = read(f"{header}\n{';'.join('x' * len(header.split(';')))}\n")
    assert [column.target for column in listed.columns] == expected.split()


def test_who_a_row_belongs_to():
    listed = read(
        "joueur;personnage;billet;objet;type\n"
        "Anne;Loup;1;A;arc\n;;;B;arc\nAnne;;;C;arc\nMarc;;2;D;arc\nZoé;Loup;3;E;arc\nAnne;Loup;4;F;arc\n"
    )
    found = [(p.name, p.player, p.ticket, "".join(gear.name for gear in p.gear)) for p in listed.people]
    assert found == [("Loup", "Anne", "1 / 4", "ABCF"), ("Marc", "Marc", "2", "D"), ("Loup", "Zoé", "3", "E")]
    assert len(read("nom;prénom;n° billet\nRoy;Léa;1\nRoy;Léa;2\n").people) == 2


def test_tickets_survive_a_spreadsheet():
    cells = ["1001.0", "1.002E+03", "1 003", "#A7", "1,23E+12"]
    listed = read("billet;nom\n" + "".join(f"{cell};Ana {n}\n" for n, cell in enumerate(cells)))
    assert [person.ticket for person in listed.people] == ["1001", "1002", "1003", "#A7", ""]
    assert str(*listed.notes) == "Ticket numbers that a spreadsheet rounded, left out: rows 6."


def test_nobody_inherits_the_medical_note_of_a_nameless_row():
    listed = read("joueur;personnage;allergies\nAna;-;\n;;Arachide\n")
    assert listed.people == [Person(name="Ana", player="Ana")]
    assert str(*listed.faults) == "Row 3: the character is missing."


def test_a_character_may_have_a_first_and_a_last_name():
    listed = read("Nom;Prénom;Nom du personnage;Prénom du personnage;Force\nRoy;Léa;Dubois;Ysolde;Grande\n")
    assert (listed.people, listed.faults) == ([Person(name="Ysolde Dubois", player="Léa Roy")], [])


def test_a_list_of_gear_whose_types_are_all_wrong_says_so():
    assert "type “truc”" in str(*read("joueur;nom;type;PS\nAna;Épée;truc;2\n").faults)


def test_a_mapped_header_may_be_a_bare_unit():
    [ana] = read("personnage;objet;type;pouces\nAna;Épée;arme;44\n", {"pouces": "size"}).people
    assert ana.gear[0].size == "44 po"


def test_a_list_of_names_alone():
    assert [person.name for person in read("Personnage\nAna\n\nBob\n").people] == ["Ana", "Bob"]


def test_a_cancelled_ticket_is_pointed_out():
    listed = read("Nom;Statut de la commande\nAna;Validé\nBob;Remboursé\n")
    assert str(listed.notes[-1]) == "Marked as cancelled or refunded, and read all the same: rows 3."


def test_unticked_boxes_and_scientific_sizes():
    listed = read(
        "personnage;objet;type;taille;mousse sûre;payé\nAna;Épée;arme;1.105E+02;TRUE;TRUE\n"
        "Bob;;;;FALSE;FALSE\n" + ";;;;FALSE;FALSE\n" * 50
    )
    sword = Gear(name="Épée", kind="arme", size="110,5 cm", foam_safe=True)
    assert (listed.people, listed.faults) == ([Person(name="Ana", gear=(sword,)), Person(name="Bob")], [])


@pytest.mark.parametrize(
    ("cell", "kind"),
    [("Grande épée", "arme"), ("Arme d’hast longue", "hast"), ("Two-handed axe", "arme"), ("Lance", "hast")],
)
def test_kinds_in_everyday_words(cell, kind):
    assert read(f"personnage;objet;type\nAna;a;{cell}\n").people[0].gear[0].kind == kind


@pytest.mark.parametrize("cell", ["Épée et bouclier", "Sans arme", "Fourreau d’épée"])
def test_a_doubtful_kind_is_unreadable(cell):
    assert len(read(f"personnage;objet;type\nAna;a;{cell}\n").faults) == 1


def test_a_mapping_overrides_any_guess():
    mapping = {"couchage": "keep", "Adresse e-mail": "ignore", "Type": "faction", "Horodateur": "player"}
    marc = read(FORM, mapping).people[1]
    assert marc == Person(
        name=marc.player, player="04/03/2026 10:05", faction="PNJ", details={"Couchage": "Dortoir"}
    )


def test_unknown_columns_are_offered_for_mapping():
    text = "Ma liste\nQui;Truc;Sorte;Long (po);Vie;Truc;\nAna;Épée;arme;44;6;x;y\n"
    with pytest.raises(Unmapped, match="No header row") as refused:
        read(text)
    headers = [column.header for column in refused.value.columns]
    assert headers == ["Qui", "Truc", "Sorte", "Long (po)", "Vie", "Truc (2)", "(G)"]
    mapping = dict(zip(headers, ["character", "name", "kind", "size", "pv", "keep", "private"], strict=True))
    [ana] = read(text, mapping).people
    assert (ana.name, ana.figures, ana.gear[0].size) == ("Ana", {"pv": 6}, "44 po")
    assert (ana.details, ana.private) == ({"Truc (2)": "x"}, {"(G)": "y"})


@pytest.mark.parametrize(
    ("mapping", "cause"),
    [
        ({"Repas": "keep"}, "“Repas”, which is not a column"),
        ({"Couchage": "tent"}, "cannot be read as “tent”. Choose among: person, player"),
        ({"Couchage": None}, "cannot be read as"),
        (["Couchage"], "A mapping gives each header"),
        ({"Couchage": "faction", "Type": "faction"}, "same column"),
        ({"Taille": "size"}, "“item” is missing"),
    ],
)
def test_a_bad_mapping_is_refused(mapping, cause):
    with pytest.raises(Refusal, match=cause):
        read(FORM, mapping)


def test_a_remembered_mapping_may_name_other_columns():
    journal = Journal(MemoryStore())
    asyncio.run(remember(journal, read(FORM).columns, {"Repas": "keep", "Couchage": "figure:body"}))
    assert read_as_before(FORM.encode(), builtin(), journal, {})[0].people == read(FORM).people


@pytest.mark.parametrize("name", builtin_names())
def test_targets_have_distinct_labels(name):
    labels = [target.label(Translator("fr")) for target in targets(builtin(name))]
    assert len(set(labels)) == len(labels) > 10


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
@pytest.mark.parametrize("language", ["fr", "en"])
def test_exports_hold_people_whole_and_private_notes_only_when_asked(extension, language):
    ana = Person(
        name="#1 Loup",
        player="Anne",
        ticket="007",
        faction="=Nord",
        details={"Type": "PJ", "=Tente": "aucun", "E-mail": "a@example.org"},
        private={"Type": "+33 6 00", "Notes": "Asthme\nVentoline"},
        gear=(Gear(name="Arc", kind="arc"), Gear(name="Dague", kind="arme")),
    )
    people = [ana, Person(name="#1 Loup", player="Marc"), Person(name="Anne", player="Anne")]
    arguments = ([(each, "done") for each in people], builtin(), Translator(language), extension)
    assert read_list(write_list(*arguments, private=True)).people == people
    assert read_list(write_list(*arguments)).people == [ana.but(private={}), *people[1:]]


def test_findings_are_exported_as_plain_text():
    pike = Person(name="Ana", gear=(Gear(name="Pique", kind="hast", size="115 cm"),))
    text = write_list([(pike, "flagged")], builtin(), Translator("fr"), "csv").decode()
    assert "hast : " in text
    assert "_x00" not in text
    assert text.endswith(";À revoir\r\n")
    assert read_list(text.replace("hast : ", "hast_x00A0_: ").encode()).people == [pike]


def test_no_reading_library_is_imported_before_a_file_is_read():
    script = (
        "import sys, larpref.ui.launch, larpref.exchange.lists.reader, larpref.rulebook as r; r.builtin();"
        "print(*{'python_calamine', 'charset_normalizer', 'olefile'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=LISTS.parents[2]).strip() == b""
