"""The figures of Éther, and the judges that both resolve a roll and give its odds."""

from typing import Literal

from larpref.tabletop.ether.state import Dodge, Fighter, Kind, Rulings, Stat, Tree

ROLEPLAY = "Règles de Roleplay"
COMBAT = "Règles de combat"
DEFENCE = "Pour se défendre"
RANGED = "Pour les armes à distance"
MAGIC = "Pour la magie"
OTHER = "Les autres actions"
STATS = "Les stats durant les combats"
SURPRISE = "L'attaque par surprise"
POSTURES = "Les positions de combat"
EXPERIENCE = "Règles d’expérience"
EQUIPMENT = "Règles d’équipement"
LUCK = "Point de bol – de manque de bol – de destin"
DEATH = "La mort et les pv"

RELOAD = {"melee": 0, "jet": 0, "arc": 1, "arbalete": 2, "couleuvrine": 2}
PALIERS = (100, 300, 600, 1000, 1500, 2100)
QUEST_XP_CAP = 6300
UNTRAINED = -4
SURPRISE_BONUS = 4
BOL_BONUS = 2

Use = Literal["melee", "ranged", "parade", "esquive"]
POSTURE_MODIFIERS: dict[str, dict[Use, int]] = {
    "classique": {},
    "offensive": {"melee": 1, "ranged": 1, "parade": -1, "esquive": -1},
    "defensive": {"melee": -1, "ranged": -1, "parade": 1, "esquive": 1},
    "concentree": {"melee": -1, "ranged": 1, "parade": -1},
}


def passes(face: int, score: int, rulings: Rulings) -> bool:
    return face <= score if rulings.equal_succeeds else face < score


def beats_parade(attack: int, parade: int, rulings: Rulings) -> bool:
    """Whether the attacker's total gets through the defender's."""
    return attack > parade if rulings.tie_parries else attack >= parade


def esquive(face: int, ad: int, modifier: int, rulings: Rulings) -> Dodge:
    if face > ad + modifier:
        return "echec"
    perfect = rulings.half(ad + modifier) if rulings.modify_before_halving else rulings.half(ad) + modifier
    return "parfaite" if face <= perfect else "classique"


def stat_bonus(score: int) -> int:
    """The critique of Adresse, the damage of Force or the réactivité of Intelligence."""
    return sum(score >= step for step in (13, 15, 19))


def opportunity_limit(intelligence: int, rulings: Rulings) -> int:
    return rulings.opportunity_at_19 if intelligence >= 19 else (intelligence >= 13) + (intelligence >= 16)


def free_postures(charisme: int) -> int:
    """How many changes of posture a turn may cost no action."""
    return (charisme >= 13) + (charisme >= 19)


def posture_modifier(fighter: Fighter, use: Use, rulings: Rulings) -> int:
    if fighter.posture == "concentree" and use == "parade" and not rulings.concentree_parade:
        return 0
    return POSTURE_MODIFIERS[fighter.posture].get(use, 0)


def is_ranged(kind: Kind) -> bool:
    return kind in ("shot", "aimed")


def has_melee_weapon(fighter: Fighter) -> bool:
    return fighter.weapon == "melee" or fighter.second_weapon


def branch_xp(fighter: Fighter, tree: Tree, name: str) -> int:
    """Branch names match whatever their case."""
    return sum(b.xp for b in fighter.branches if b.tree == tree and b.name.casefold() == name.casefold())


def unspent_xp(fighter: Fighter, tree: Tree) -> int:
    return fighter.xp - sum(branch.xp for branch in fighter.branches if branch.tree == tree)


def growth_left(fighter: Fighter) -> int:
    return fighter.xp // 100 - fighter.grown


def palier(xp: int) -> int:
    return sum(xp >= step for step in PALIERS)


def is_trained(fighter: Fighter) -> bool:
    return fighter.trained or branch_xp(fighter, "armement", fighter.category.strip()) >= PALIERS[0]


def lien_etherique(fighter: Fighter, rulings: Rulings) -> int:
    gains = [sum(b.xp >= step for step in (300, 1000, 2100)) for b in fighter.branches if b.tree == "magie"]
    return 10 + (max(gains, default=0) if rulings.best_branch_only else sum(gains))


def score_of(fighter: Fighter, stat: Stat, rulings: Rulings) -> int:
    return lien_etherique(fighter, rulings) if stat == "le" else int(getattr(fighter, stat))


def courage_threshold(fighter: Fighter) -> int:
    return 5 if fighter.people == "myu" else 10


def death_threshold(fighter: Fighter, rulings: Rulings) -> int:
    return -rulings.half(fighter.pv_max)
