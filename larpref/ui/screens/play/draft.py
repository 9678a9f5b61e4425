"""A blow being entered: what has been tapped and typed so far, and what a further word would do."""

from dataclasses import dataclass, field

from larpref.larp.actions import Blow
from larpref.larp.calls import Call
from larpref.larp.phrase import Phrase
from larpref.larp.sheet import Category
from larpref.rulebook import Rulebook


@dataclass
class BlowDraft:
    rules: Rulebook
    typed: str = ""
    number: int | None = None
    words: list[str] = field(default_factory=list)
    """Those that are held for the next."""
    holding: bool = False
    """Whether the next word is to be held."""
    chaining: bool = False
    """Whether an effect follows the next word, whichever it is."""
    lead: str | None = None
    """The word that was shouted before an effect: its type or its delivery, unless `chaining`."""
    effect: str | None = None
    """The one whose ending is awaited."""
    seconds: int = 0
    metres: int | None = None
    command: str = ""
    on: str | None = None
    circumstances: list[str] = field(default_factory=list)
    category: Category | None = None
    from_caster: bool = False

    def leads(self, key: str) -> bool:
        """Whether the word opens the effects. After a number or a word, a qualifier is one of damage."""
        if key not in self.rules.calls:
            return key in self.rules.families
        first = not (self.number or self.words or self.typed.strip())
        return self.chaining or (first and key in leading_words(self.rules))

    @property
    def family(self) -> str | None:
        """The type that was called. A qualifier of damage that has a type's name is not one."""
        damage = self.chaining and self.lead in self.rules.calls
        return self.lead if self.lead in self.rules.families and not damage else None

    def toggle(self, key: str) -> None:
        self.words = [word for word in self.words if word != key] if key in self.words else [*self.words, key]

    def phrase(self, *more: str, timed: bool = True) -> Phrase:
        """What was typed and what was tapped, as one text for the parser."""
        lead = self.lead if self.lead in self.rules.calls else None
        keywords = [key for key in (*self.words, lead, self.effect, *more) if key]
        seconds = self.seconds if timed else None
        phrase = Phrase(self.rules, self.typed).joining(
            number=self.number, keywords=keywords, seconds=seconds
        )
        return phrase.completing(self.effect, self.command, self.metres) if self.effect else phrase

    def blow(self, call: Call, on: str | None) -> Blow:
        blow = Blow(call=call, on=on, from_caster=self.from_caster, category=self.category)
        return blow.but(circumstances=tuple(self.circumstances)) if self.circumstances else blow


def leading_words(rules: Rulebook) -> list[str]:
    """What may be shouted before an effect: its type, or how it is delivered."""
    effects = rules.called_effects.values()
    types = [key for key in rules.families if any(row.family == key for row in effects)]
    deliveries = [key for key, row in rules.calls.items() if row.delivers and effects]
    return list(dict.fromkeys([*types, *deliveries]))
