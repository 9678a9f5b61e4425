"""A game's rules as data: the model of a rulebook file, its loader and its checks. See docs/rulebooks.md."""

from larpref.rulebook.loading import DEFAULT, builtin, builtin_names, load_rulebook, read_rulebook
from larpref.rulebook.model import Rulebook
from larpref.rulebook.values import Text

__all__ = ["DEFAULT", "Rulebook", "Text", "builtin", "builtin_names", "load_rulebook", "read_rulebook"]
