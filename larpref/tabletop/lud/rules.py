"""What the dice mean. Real rolls and odds both go through these functions."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from larpref.errors import Refusal
from larpref.tabletop.lud.model import Bonus, Combatant, Favour, Nature, Options

Winner = Literal["attacker", "tie", "defender"]

WEAPONS = {"none": 0, "blade": 1, "firearm": 2}
RELICS = {"none": 0, "fragment": 1, "object": 3}
RITUALS = {"none": 0, "allies": 1, "alone": -1}
NEEDED: dict[Nature, tuple[int, ...]] = {"divin": (0, 3, 4, 5, 6), "creature": (0, 4, 5), "humain": ()}
"""The total that each level of power needs, from level 1, which is not rolled."""


class Side(NamedTuple):
    """One side's bonuses. `weapon` is the damage that a dé de sauvegarde cancels, `damage` the rest."""

    die: int = 0
    damage: int = 0
    weapon: int = 0


class Duel(NamedTuple):
    attacker: Side
    defender: Side
    options: Options
    riposte: bool = True

    def critical(self, attack: int, defence: int) -> bool:
        """At a table that plays criticals in combat, a lone 6 wins and a lone 1 loses."""
        return self.options.criticals and attack != defence and not {attack, defence}.isdisjoint((1, 6))

    def winner(self, attack: int, defence: int) -> Winner:
        if self.critical(attack, defence):
            lead = attack - defence
        else:
            lead = attack + self.attacker.die - defence - self.defender.die
        if lead:
            return "attacker" if lead > 0 else "defender"
        return "tie" if self.options.tie == "nobody" else self.options.tie

    def striker(self, attack: int, defence: int) -> Side | None:
        """Who deals damage: nobody on a tie, nor when the winner cannot riposte."""
        winner = self.winner(attack, defence)
        if winner == "attacker":
            return self.attacker
        return self.defender if winner == "defender" and self.riposte else None

    def gap(self, attack: int, defence: int) -> int:
        """The winner's lead, or 0 if bare dice are counted and theirs is the lower."""
        lead = attack - defence
        if self.options.gap == "totals":
            lead += self.attacker.die - self.defender.die
        return max(0, lead if self.winner(attack, defence) == "attacker" else -lead)

    def damage(self, attack: int, defence: int, save: int = 0) -> int:
        """The PV that the defender loses or, below 0, that the attacker does.

        `save` is the loser's separate dé de sauvegarde, at a table that rolls one.
        """
        striker = self.striker(attack, defence)
        if striker is None:
            return 0
        weapon = 0 if reaches(save, self.options.weapon_save) else striker.weapon
        points = max(0, self.gap(attack, defence) + striker.damage + weapon)
        return points if self.winner(attack, defence) == "attacker" else -points


def reaches(face: int, threshold: int) -> bool:
    """Nothing reaches a threshold of 0, which stands for no roll."""
    return 0 < threshold <= face


def total(bonuses: Iterable[Bonus]) -> int:
    return sum(bonus.value for bonus in bonuses)


def _listed(*values: tuple[str, int]) -> tuple[Bonus, ...]:
    return tuple(Bonus(name=name, value=int(value)) for name, value in values if value)


def die_bonuses(who: Combatant, against: Combatant) -> tuple[Bonus, ...]:
    """A fragment or an objet magique does nothing against a Humain."""
    edge = who.edge
    return _listed(
        ("trained", edge.trained),
        (edge.relic, 0 if against.nature == "humain" else RELICS[edge.relic]),
        ("courage", edge.courage),
        ("weakness", -edge.weakness),
        ("other", edge.other_die),
    )


def damage_bonuses(who: Combatant, *, saved: bool = False) -> tuple[Bonus, ...]:
    edge = who.edge
    weapon = 0 if saved else WEAPONS[edge.weapon]
    return _listed((edge.weapon, weapon), ("might", edge.might), ("other", edge.other_damage))


def side(who: Combatant, against: Combatant) -> Side:
    unarmed = total(damage_bonuses(who, saved=True))
    return Side(total(die_bonuses(who, against)), unarmed, WEAPONS[who.edge.weapon])


def duel(attacker: Combatant, defender: Combatant, options: Options, *, riposte: bool = True) -> Duel:
    return Duel(side(attacker, defender), side(defender, attacker), options, riposte)


def needed(caster: Combatant, level: int) -> int:
    """The total to reach, 0 if the power is automatic. Refuses a level that the caster's nature lacks."""
    scale = NEEDED[caster.nature]
    if not scale:
        raise Refusal("lud.refused.no_power", name=caster.name)
    if not 1 <= level <= len(scale):
        raise Refusal("lud.refused.level", name=caster.name, top=len(scale))
    return scale[level - 1]


def power_bonuses(caster: Combatant, favour: Favour, options: Options) -> tuple[Bonus, ...]:
    """Of the text's casting bonuses, only the panthéon's names Créatures."""
    god, boosted = caster.nature == "divin", options.boosts_on_powers
    return _listed(
        ("pantheon", favour.pantheon),
        ("faithful", god and favour.faithful),
        ("element", god and favour.element),
        (favour.ritual, god * RITUALS[favour.ritual]),
        (favour.source, god and favour.source != "none"),
        ("courage", boosted and caster.edge.courage),
        ("weakness", -(boosted and caster.edge.weakness)),
        ("other", favour.other),
    )


def power_works(face: int, bonus: int, need: int) -> bool:
    """A natural 1 fails and a natural 6 succeeds, whatever the bonus."""
    return face == 6 or (face != 1 and face + bonus >= need)


def power_damage(caster: Combatant, level: int, options: Options) -> int:
    return level + (options.might_on_powers and caster.edge.might)


def reach(face: int, bonus: int, need: int) -> Literal["least", "middling", "full"]:
    """How far a wide power that worked goes: least on the lowest face that works, full on a 6."""
    if face == 6:
        return "full"
    return "middling" if power_works(face - 1, bonus, need) else "least"
