# mypy: ignore-errors
"""TRANSITIONAL: the former signatures, bound to the default rulebook. Delete once nothing imports it."""

from larpref.larp import actions, calls, creation, edits, parser, phrase, sheet, status, words
from larpref.larp import route as routes
from larpref.larp.scene import Scene
from larpref.rulebook import Rulebook, builtin
from larpref.wording import larp as wording

R = builtin()
ARMOUR, HEAD, Reminder = "armure", "tête", str


def HouseRules(**changes):
    return R.varied(changes)


HouseRules.model_validate = R.varied


def new_sheet(name, **fields):
    figures = {key: fields.pop(key) for key in R.figures if key in fields}
    return creation.new_sheet(R, name, figures, **fields)


def Antidote():
    return actions.Treat(key="antidote")


def SpendPE(**points):
    return actions.Spend(resource="pe", **points)


def RegainPE(**points):
    return actions.Regain(resource="pe", **points)


def route(qualifiers, rules, *, head=False):
    return routes.route(Scene(rules, calls.Call(qualifiers=tuple(qualifiers)), on=HEAD if head else None))


def _second(function):
    return lambda t, *rest: function(t, R, *rest)


def _last(function):
    return lambda first: function(first, R)


action_title, field_name, value_text = map(
    _second, (wording.action_title, wording.field_name, wording.value_text)
)
cannot_line, timer_label = map(_second, (wording.cannot_line, wording.timer_label))
parse_call, nearest_keyword, spoken = map(_last, (parser.parse_call, words.nearest_keyword, calls.spoken))
refreshed, exhausted, armour_condition = map(
    _last, (edits.refreshed, status.exhausted, status.armour_condition)
)
bans = _last(status.bans)


def effect_label(effect):
    return wording.effect_label(wording.Translator(), R, effect)


def strength(of, rules):
    return status.value(of, "pf", rules)


def Phrase(text=""):
    return phrase.Phrase(R, text)


def _but(self, **changes):
    figures = {key: changes.pop(key) for key in R.figures if key in changes}
    copy = self.model_copy(update=changes)
    return copy.with_figures(figures) if figures else copy


for _key in R.figures:
    setattr(sheet.Sheet, _key, property(lambda self, key=_key: self.points(key)))
for _key in R.variants:
    setattr(Rulebook, _key, property(lambda self, key=_key: self.setting(key)))
sheet.Sheet.but = _but
sheet.Sheet.wakes = property(lambda self: self.state_ends)
sheet.Sheet.total = property(lambda self: status.total(self, R))
sheet.ActiveEffect.row = property(lambda self: None if self.named else _keywords().EFFECTS[self.key])
sheet.ActiveEffect.beneficial = property(lambda self: status.is_beneficial(self, R))
sheet.ActiveEffect.poison = property(lambda self: self.tainted)
sheet.ActiveEffect.pf = property(lambda self: self.strength)
calls.Call.damage = property(lambda self: Scene(R, self).damage)
calls.Call.breaks = property(lambda self: Scene(R, self).wears)
calls.Call.needs_target = property(lambda self: Scene(R, self).needs_target)
calls.Call.is_contact_poison = property(lambda self: Scene(R, self).is_delivery)
calls.Call.name = lambda self, key: self.word(key, R)
calls.Call.__str__ = lambda self: self.text(R)
Rulebook.__iter__ = lambda self: iter(self.settings().items())
actions.Antidote, actions.SpendPE, actions.RegainPE = Antidote, SpendPE, RegainPE


def _keywords():
    from larpref.larp import keywords

    return keywords
