"""Every move that is not combat."""

from larpref.tabletop.ardri import care, research, social, trials
from larpref.tabletop.play import Move

MOVES: tuple[type[Move], ...] = (
    care.FirstAid,
    care.Revive,
    care.CelestialCare,
    care.Herbs,
    care.CutRest,
    care.PassTime,
    social.Ask,
    social.Argue,
    social.EndDebate,
    social.Renown,
    research.OpenInquiry,
    research.Research,
    research.DropInquiry,
    trials.DefendSoul,
    trials.SpendSoul,
    trials.GiveSoul,
    trials.Pray,
    trials.Lament,
    trials.Shock,
    trials.Handicap,
    trials.Ailment,
    trials.Relieve,
    trials.Wretched,
    trials.Redeem,
)
