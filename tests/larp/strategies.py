from hypothesis import strategies as st

from larpref.larp import actions
from larpref.larp.calls import Call
from larpref.larp.sheet import Armour, Category, Item, Weakness
from tests.default_game import (
    ARMOUR,
    EFFECTS,
    HEAD,
    QUALIFIERS,
    SWITCHES,
    TEMPORARY_POOLS,
    HouseRules,
    new_sheet,
)

points = st.integers(0, 4)
seconds = st.sampled_from([1, 10, 30, 60, 90, 300, 600, 900])
house_rules = st.sets(st.sampled_from(SWITCHES), max_size=4).map(
    lambda on: HouseRules(**dict.fromkeys(on, True))
)


@st.composite
def calls(draw):
    qualifiers = draw(
        st.lists(st.sampled_from([*QUALIFIERS, *["temporaire", "poison"] * 3]), max_size=3, unique=True)
    )
    effects = draw(st.lists(st.sampled_from([*EFFECTS, "rage", "brûlant"]), max_size=2, unique=True))
    timed = draw(st.integers(0, len(effects)))
    needs_number = effects and "mental" in qualifiers
    return Call(
        number=draw(st.integers(1, 40) if needs_number else st.none() | st.integers(1, 6)),
        qualifiers=qualifiers,
        effects=effects,
        durations=draw(st.lists(seconds, min_size=timed, max_size=timed)),
        metres=draw(st.none() | st.integers(1, 9)) if "repoussement" in effects else None,
    )


sheets = st.builds(
    new_sheet,
    st.just("A"),
    pv=st.integers(1, 8),
    pa=points,
    pe=points,
    pv_temp=points,
    pa_temp=points,
    magic_shield=points,
    armour=st.just(Armour(material="metal", ps=2, ps_max=2)),
    helmet=st.sampled_from([None, "metal", "leather"]),
    items=st.just((Item(name="épée", ps=2, ps_max=2, metal=True), Item(name="sac", fragile=True))),
    immunities=st.sampled_from([(), (), ("feu", "peur", "poison")]),
    weaknesses=st.sampled_from([(), (), (Weakness(qualifier="béni"),)]),
)
blows = st.builds(
    actions.Blow,
    call=calls(),
    on=st.sampled_from([None, None, None, HEAD, ARMOUR, "épée", "sac"]),
    from_caster=st.booleans(),
    category=st.none() | st.sampled_from(Category),
)
any_action = st.one_of(
    blows,
    blows,
    blows,
    st.builds(actions.Heal, points=points, magic=st.booleans()),
    st.builds(
        actions.Gain, pool=st.sampled_from(TEMPORARY_POOLS), points=points, seconds=st.none() | seconds
    ),
    st.builds(
        actions.Boon, name=st.sampled_from(["force", "rage"]), category=st.sampled_from(Category), pf=points
    ),
    st.builds(actions.Phase, number=st.integers(1, 3)),
    st.sampled_from(
        [
            actions.Treat(key="antidote"),
            actions.Combat(attacking=True),
            actions.Hold(),
            actions.Spend(resource="pe"),
        ]
    ),
)
stories = st.lists(st.tuples(st.just(0) | seconds, any_action), min_size=3, max_size=12)
