"""With `--trust-list`, names the cards that were judged by the list's own marks.

Such a card is what its line and heading say, and nothing more: it is no trigger or sentinel unless
it is marked as one, and it fits the clan and the format unless a mark or its number says otherwise.
"""

from collections.abc import Iterator

from deckcheck.model.deck import Deck
from deckcheck.model.format import Options, Setting
from deckcheck.rules.problem import (
    Problem,
    counted,
    warning,
)

ID = "trusted-marks"


def check(deck: Deck, options: Options, setting: Setting) -> Iterator[Problem]:
    trusted = [entry for entry in deck.entries if entry.match.standing == "trusted"]
    if trusted:
        yield warning(
            f"{counted(len(trusted), 'line')} of unknown cards taken on trust, as marked",
            "look at the cards themselves, or check again with their data",
            trusted,
        )
