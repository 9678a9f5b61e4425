"""La recherche d’informations, on the academic and the intuitive path."""

from typing import Literal

from pydantic import Field

from larpref.errors import Refusal
from larpref.model import Name
from larpref.names import unused_name
from larpref.tabletop.ardri.action import granted, roll_action, terms
from larpref.tabletop.ardri.care import Talent
from larpref.tabletop.ardri.model import Bonus, Character, Encounter, Inquiry, Track, TrackName
from larpref.tabletop.ardri.social import able_pj, roll_points
from larpref.tabletop.play import Move, Play, Word

RESEARCH = "La recherche d’informations"
MOST = 12


def _find(state: Encounter, subject: str) -> Inquiry:
    for inquiry in state.inquiries:
        if inquiry.subject == subject:
            return inquiry
    raise Refusal("ardri_peace.no_inquiry", subject=subject)


def _put(state: Encounter, inquiry: Inquiry) -> Encounter:
    """An inquiry whose degree is down to 0 is over."""
    every = (inquiry if each.subject == inquiry.subject else each for each in state.inquiries)
    return state.but(inquiries=tuple(each for each in every if each.degree.left))


class OpenInquiry(Move):
    subject: Name
    degree: int = Field(ge=6, le=12)

    def play(self, state: Encounter, play: Play) -> Encounter:
        if len(state.inquiries) >= MOST:
            raise Refusal("ardri_peace.many_inquiries", most=MOST)
        subject = unused_name(self.subject, [each.subject for each in state.inquiries])
        play.remark("ardri_peace.step.inquiry", subject=subject, left=self.degree)
        return state.but(inquiries=(*state.inquiries, Inquiry(subject=subject, degree=Track.of(self.degree))))


class DropInquiry(Move):
    subject: Name

    def play(self, state: Encounter, play: Play) -> Encounter:
        dropped = _find(state, self.subject)
        play.remark("ardri_peace.step.dropped", subject=dropped.subject)
        return state.but(inquiries=tuple(each for each in state.inquiries if each is not dropped))


class Research(Move):
    """One attempt. After a critical failure, the next must be made `elsewhere`."""

    name: Name
    subject: Name
    path: Literal["academic", "intuitive"] = "academic"
    elsewhere: bool = False
    talent: Talent = 0
    nd: Bonus = 0

    def play(self, state: Encounter, play: Play) -> Encounter:
        who, inquiry = able_pj(state, self.name), _find(state, self.subject)
        if who.course.searched_out or who.fatigue.spent or who.volonte.spent:
            raise Refusal("ardri_peace.searched_out", name=who.name)
        if inquiry.barred and not self.elsewhere:
            raise Refusal("ardri_peace.barred")
        if self.path == "intuitive" and not who.intention:
            raise Refusal("ardri.needs_intention", name=who.name)
        parts = terms(who, state.settings, "esprit", "savoir" if self.path == "academic" else "nature")
        parts += granted(self.talent, self.nd)
        outcome = roll_action(play, state.settings, who.name, parts)
        inquiry = inquiry.but(barred=outcome == "critical_failure")
        if outcome == "critical_failure":
            play.rule("ardri_peace.step.barred", RESEARCH, name=who.name)
        elif outcome == "failure":
            state = state.replace(self._tire(who, play))
        elif outcome == "critical_success":
            play.rule("ardri_peace.step.found_whole", RESEARCH, subject=inquiry.subject)
            inquiry = inquiry.but(degree=inquiry.degree.but(left=0))
        else:
            points = roll_points(play, "ardri_peace.progress", who.esprit, who.name)
            inquiry = inquiry.but(degree=inquiry.degree.plus(-points))
            play.rule("ardri_peace.step.progress", RESEARCH, points=points, left=inquiry.degree.left)
            if not inquiry.degree.left:
                play.rule("ardri_peace.step.found", RESEARCH, subject=inquiry.subject)
        return _put(state, inquiry)

    def _tire(self, who: Character, play: Play) -> Character:
        track: TrackName = "fatigue" if self.path == "academic" else "volonte"
        points = roll_points(play, "ardri_peace.weariness", who.esprit, who.name)
        before, who = who, who.plus(track, -points)
        who = who.tracing(searched=who.traces.searched + who.volonte_lost - before.volonte_lost)
        word, left = Word(f"ardri_peace.track.{track}"), who.track(track).left
        play.rule("ardri_peace.step.loses", RESEARCH, name=who.name, points=points, track=word, left=left)
        if left:
            return who
        play.rule("ardri_peace.searched_out", RESEARCH, name=who.name)
        return who.noting(searched_out=True)
