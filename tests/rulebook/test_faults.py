import pytest

from larpref.errors import Refusal
from larpref.locale import Translator
from larpref.rulebook import read_rulebook

HEAD = 'name = "a"\n[pools.hp]\n'
DYING = '[states.dying]\nat = { hp = 0 }\nlasts = "1 min"\n'
FAULTS = [
    ('nmae = "a"\n[pools.hp]', "Unknown key: “nmae”. Did you mean “name”?"),
    ("[pools.hp]", "“name” is missing"),
    ('name = "a"', "“pools” is missing"),
    ('name = "a"\n[[pools]]\nkey = "hp"', "[pools.name], not a list or [[pools]]"),
    (HEAD + "[efects.stun]", "Did you mean “effects”?"),
    (HEAD + '[effects.stun]\nlast = "5 s"', "“effects.stun.last”. Did you mean “lasts”?"),
    (
        HEAD + '[calls.stun]\nlasts = "5 s"',
        "“calls.stun.lasts” is a key of effects. What lasts is written [effects.stun]",
    ),
    (HEAD + '[effects.stun]\nbypasses = "hp"', "[calls.stun]"),
    (HEAD + 'title = "A"', "“title” goes at the top"),
    (HEAD + "size = 3", "“pools.hp.size”. Here there are: section"),
    (
        HEAD + '[calls.x]\ncases = [{}, { when = { whith = "y" } }]',
        "“calls.x.cases[2].when.whith”. Did you mean “with”?",
    ),
    (HEAD + '[calls.x]\nunles = { on = "y" }', "Unknown key: “calls.x.unles”"),
    (HEAD + '[effects.x]\nunless = { no = "y" }', "“effects.x.unless.no”. Did you mean “on”?"),
    (HEAD + "[checkin.kinds.sword.classes.short]\nrange = 1", "Did you mean “ranges”?"),
    (HEAD + '[calls.x]\nbypasses = "armour"', "“calls.x.bypasses”: “armour” is not a pool"),
    (
        HEAD + "[calls.x]\ncases = [{}, { set = { ph = 0 } }]",
        "“calls.x.cases[2].set”: “ph” is not a pool or a resource of this rulebook. Try: hp.",
    ),
    (HEAD + "[calls.x]\nset = { hp = -1 }", "“calls.x.set”: “hp” never goes that low"),
    (HEAD + DYING + 'then = "dead"\n[states.dead]\nlasts = "1 s"\nthen = "dying"', "dying → dead → dying"),
    (
        HEAD + DYING + 'then = "dead"\n[states.dead]\nlasts = "1 s"',
        "“states.dead.lasts”: once this time is up, “dying”",
    ),
    (HEAD + DYING, "“states.dying.lasts”"),
    (HEAD + '[effects.x]\nthen = { effect = "x" }', "“effects.x.then” makes a loop"),
    (HEAD + '[effects.x]\nthen = "y"', "“effects.x.then” must be a table"),
    (HEAD + "[effects.x]\nthen = {}", "“effects.x.then.effect” is missing"),
    (HEAD + "[effects.x]\nlasts = 10", "“effects.x.lasts”: 10 is not a duration"),
    (HEAD + '[effects.x]\nended_by = "rain"', "“effects.x.ended_by” is \"rain\"; expected 'damage'"),
    (HEAD + "[effects.x]\nforbids = 3", "“effects.x.forbids” must be a list"),
    (HEAD + 'start = "3"', "“pools.hp.start” must be a whole number"),
    (HEAD + 'life = "maybe"', "“pools.hp.life” must be true or false"),
    (HEAD + 'mark = "firm"', "expected 'rule'"),
    (HEAD + "start = 2026-01-01", "“pools.hp.start” must be a whole number"),
    (HEAD + "start = 100000", "the maximum is 9999"),
    (HEAD + "start = 0x" + "f" * 9000, "“pools.hp.start”: this number"),
    (HEAD + "start = " + "9" * 9000, "“start”: this number"),
    (HEAD + "[calls.x]\nmultiply = nan", "“calls.x.multiply”: this number"),
    (HEAD + "start = " + "[" * 5000 + "]" * 5000, "more than 32 levels"),
    (HEAD + "start = " + "[" * 50 + "]" * 50, "“pools.hp.start[1]” is nested"),
    (HEAD + "a." * 200_000 + "a = 1", "more than 32 levels"),
    (HEAD + "#" * 500_000, "500 kB at most"),
    (HEAD + "".join(f"[pools.p{n}]\n" for n in range(6)), "“pools” has too many: 6 at most"),
    (HEAD + "label = Life", "at “label = Life”"),
    (HEAD + '[calls."a b c d e f g"]', "more than 6 words"),
    (HEAD + '[calls."fire 2"]', "has a digit"),
    (HEAD + '[calls."<b>"]', "is not a key"),
    (HEAD + "[calls.x]\n[effects.X]", "“effects.x”: “x” already means “calls.x”"),
    (HEAD + "[protections.x]\ncharges = 1", "“protections.x” does nothing"),
    (HEAD + '[variants.x]\nset."pools.hp.temporary" = true', "names nothing that a variant can change"),
    (HEAD + '[variants.x]\nset."blows.damage" = "a"', "With “variants.x”: “blows.damage”"),
    ("format = 2", "Update needed"),
]


@pytest.mark.parametrize(("source", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_a_fault_names_its_key(source, message):
    with pytest.raises(Refusal) as refusal:
        read_rulebook(source.encode())
    assert message in str(refusal.value)
    assert "\n" not in refusal.value.message(Translator("fr"))


def test_a_file_from_windows_is_the_same_rulebook():
    windows = HEAD.replace("\n", "\r\n").encode("utf-8-sig")
    assert read_rulebook(windows) == read_rulebook(HEAD.encode())


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_read(encoding):
    source = f'{HEAD}label = "Santé"'
    assert read_rulebook(source.encode(encoding)).digest == read_rulebook(source.encode()).digest
