"""The list given with `--banlist` is for the deck's format.

A list of another format is not applied. The deck is checked against its own format's list instead,
and stays unverified, since that is not the check that was asked for.
"""

from collections.abc import Iterator

from deckcheck.model.deck import Deck
from deckcheck.model.format import Options, Setting
from deckcheck.rules.problem import (
    Problem,
    undecided,
)

ID = "banlist-mismatch"


def check(deck: Deck, options: Options, setting: Setting) -> Iterator[Problem]:
    if unused := setting.unused_banlist:
        yield undecided(
            f"the given ban list is for {unused.format}, not for {setting.format.name}",
            fix="give this format's list, or correct the file's `format`",
        )
