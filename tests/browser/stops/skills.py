from larpref.game.characters import Characters
from larpref.larp.actions import Blow, Gain
from larpref.larp.skill_text import read_skill
from larpref.rulebook import builtin
from tests.default_game import new_sheet, parse_call

LISTED = {
    "spell": ["Boule de feu (2 PE) : 3 de feu", "Envoûtement de la sirène : mental, charme, 3 minutes"],
    "potion": ["Potion de soin x2 : +2 PV"],
    "skill": ["Coup critique", "Lire et écrire"],
}
STOPS = {
    "skills-live": ("/play/{mage}",),
    "skills-details": ("/play/{mage}", "skills.details"),
    "skills-potion": ("/play/{mage}", "skills.details", lambda _: "Potion de soin"),
    "skills-shout": ("/play/{mage}", lambda _: "Envoûtement de la sirène"),
    "skills-forbidden": ("/play/{gagged}",),
    "skills-countdowns": ("/play/{bruised}",),
    "skills-add": ("/sheets/{mage}/edit", "skills.add"),
    "skills-own": ("/sheets/{mage}/edit", "skills.add", "skills.other"),
    "skills-rule": ("/rulebook/new/skills",),
}


def seed(journal):
    characters, ids = Characters(journal), {}
    skills = [read_skill(text, kind, builtin()).skill for kind, texts in LISTED.items() for text in texts]
    for key, name, own in (
        ("mage", "Morgane", skills),
        ("gagged", "Merlin", skills),
        ("bruised", "Yvain", []),
    ):
        ids[key], draft = characters.create(new_sheet(name, pv=5, pe=30, skills=own))
        journal.append(draft)
    for key, action in (
        ("gagged", Blow(call=parse_call("silence 10 minutes"))),
        ("bruised", Blow(call=parse_call("1 temporaire"))),
        ("bruised", Blow(call=parse_call("confusion 10 minutes"))),
        ("bruised", Gain(pool="pa_temp", points=2, seconds=1800)),
    ):
        journal.append(characters.act(ids[key], action))
    return ids
