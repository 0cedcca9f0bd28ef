"""The ban list that was used is known to be whole.

Most bundled lists hold only the entries that could be sourced, and a wiki page can have rows that
cannot be understood. A deck may then break a restriction that deckcheck does not know. This is a
warning; `--strict` makes the deck unverified.
"""

from collections.abc import Iterator

from deckcheck.model.deck import Deck
from deckcheck.model.format import Options, Setting
from deckcheck.rules.problem import Problem, listed, warning

ID = "banlist-incomplete"


def check(deck: Deck, options: Options, setting: Setting) -> Iterator[Problem]:
    banlist = setting.banlist
    if banlist and not banlist.complete:
        gaps = f": {listed(banlist.gaps)}" if banlist.gaps else ""
        fix = "run `deckcheck update`, or compare the deck with the official list"
        yield warning(f"the ban list is incomplete{gaps}", fix)
