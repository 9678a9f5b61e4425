from larpref.game.rules import use_rulebook
from larpref.rulebook import builtin, load_rulebook


def test_a_rule_is_found_with_a_typo_and_without_the_keyboard(phone):
    phone.open("/reference")
    phone.fill("Chercher une règle", "critik armure")
    phone.see("Ignore l’armure")
    phone.tap("Critique")
    phone.see("Dommages à qualificatifs")
    phone.back()
    phone.tap("Effacer la recherche")
    phone.tap("Effets mentaux")
    phone.tap("Rage")
    phone.see("une faiblesse de 10 min")
    phone.tap("Faiblesse")
    phone.see("Vous tombez à 0 PF")


def play(phone, source):
    phone.open("/")
    journal = phone.app.journal
    journal.append(*use_rulebook(journal, load_rulebook(source)))
    phone.open("/reference")


def test_another_game_says_what_it_is_and_has_its_own_entries(phone):
    play(phone, builtin("empire").source)
    phone.see("Unofficial and incomplete")
    phone.tap("États")
    phone.tap("Dying")
    phone.see("Dure 3 min")
    phone.tap("Chirurgeon")
    phone.see("Surgical skills")


def test_many_groups_are_chosen_from_a_panel_and_an_addition_is_the_organisers(phone):
    entries = (f'[entries.rule{n}]\ntext = "Text {n}"\ngroup = "part {n}"\nmark = "house"' for n in range(12))
    play(phone, 'name = "long"\n[pools.life]\n' + "\n".join(entries))
    phone.tap("Rubriques")
    phone.tap("Part 7")
    phone.tap("Rule7")
    phone.see("Text 7")
    phone.see("par les organisateurs")
