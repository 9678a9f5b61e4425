from larpref.names import unused_name


def test_a_free_name_is_kept_and_a_taken_one_gets_the_first_free_number():
    assert unused_name("Épée", ["Arc"]) == "Épée"
    assert unused_name("Épée", ["epee", "ÉPÉE 2"]) == "Épée 3"


def test_names_come_out_as_they_did_when_tabletop_moves_were_stored():
    assert unused_name("Orc 2", ["Orc 2"]) == "Orc 2 2"
    assert unused_name("x" * 80, ["x" * 80]) == "x" * 74 + " 2"
