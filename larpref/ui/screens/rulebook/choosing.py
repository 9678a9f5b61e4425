"""Another rulebook: one of the app's, one that the journal carries, or a file."""

from functools import partial

import flet as ft

from larpref.game.editions import is_builtin
from larpref.game.rules import current_rules, known_rulebooks, rules_named, use_rulebook
from larpref.journal import Journal
from larpref.rulebook import Rulebook, builtin, builtin_names
from larpref.rulebook.adapting import keeping_variants
from larpref.rulebook.loading import read_rulebook
from larpref.ui.files import picking
from larpref.ui.screen import Screen
from larpref.wording.terms import say


def on_offer(journal: Journal) -> list[Rulebook]:
    """Of each name, the edition last played, then the organisers' latest and the app's if they differ."""
    editions = [*known_rulebooks(journal), *map(builtin, builtin_names())]
    found: dict[str, Rulebook] = {}
    for name in dict.fromkeys([current_rules(journal).name, *(rules.name for rules in editions)]):
        if last := rules_named(journal, name):
            found[last.digest] = last
            for rules in editions:
                if rules.name == name and rules.digest not in found:
                    found[rules.digest] = keeping_variants(rules, last)
    return list(found.values())


def _count(rules: Rulebook) -> int:
    return sum(map(len, rules.adapted.values()))


class ChoosingScreen(Screen):
    def title(self) -> str:
        return self.t("adapt.choose")

    def body(self) -> list[ft.Control]:
        current = current_rules(self.app.journal)
        return [self._card(rules, rules.digest == current.digest) for rules in on_offer(self.app.journal)]

    def dock(self) -> list[ft.Control]:
        button = self.kit.big(self.t("adapt.load"), lambda: None, icon="folder_open")
        return [picking(self.app, button, self._load)]

    def _card(self, rules: Rulebook, in_force: bool) -> ft.Control:
        kit, t, accent = self.kit, self.t, self.palette.accent
        badges = [kit.badge(t("adapt.in_force"), color=accent, icon="check")] if in_force else []
        if count := _count(rules):
            badges.append(kit.badge(t("adapt.count", n=count), icon="tune"))
        else:
            badges.append(kit.badge(t("adapt.builtin" if is_builtin(rules) else "adapt.from_file")))
        return kit.card(
            kit.title(say(t, rules.heading), size=22),
            kit.wrap(badges),
            *([kit.caption(say(t, rules.about))] if rules.about else []),
            edge=accent if in_force else None,
            on_tap=None if in_force else partial(self._ask, rules),
        )

    def _load(self, _name: str, content: bytes) -> None:
        rules, t = read_rulebook(content), self.t
        if rules.digest == current_rules(self.app.journal).digest:
            self.app.alert(t("adapt.already"))
            return
        former = rules_named(self.app.journal, rules.name)
        self._ask(keeping_variants(rules, former) if former else rules)

    def _ask(self, rules: Rulebook) -> None:
        t, current = self.t, current_rules(self.app.journal)
        former = rules_named(self.app.journal, rules.name)
        lost = _count(former) if former and former.adapted != rules.adapted else 0
        same = rules.name == current.name
        lines = [t("adapt.same_game") if same else t("adapt.other_game", former=say(t, current.heading))]
        lines += [t("adapt.replaces", n=lost)] if lost else []
        title = t("adapt.play_by", name=say(t, rules.heading))
        self.app.confirm(title, "\n\n".join(lines), partial(self._use, rules), yes=t("adapt.play"))

    async def _use(self, rules: Rulebook) -> None:
        if await self.app.save(*use_rulebook(self.app.journal, rules)):
            self.app.back()
            self.app.toast(self.t("adapt.now_in_force", name=say(self.t, rules.heading)))
