"""Warns that a V deck is no longer what events call Standard.

In May 2021 the V series' format was renamed V Premium, and the name Standard went to the D series.
`-f standard` accepts either kind of deck, so a V deck gets this warning from then on.
"""

from deckcheck.games.vanguard.card import Card
from deckcheck.model.deck import Deck
from deckcheck.model.format import Setting
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, warning

OPTIONS = {"was": str, "now": str}


def check(deck: Deck[Card], options: dict[str, str], setting: Setting) -> Problems:
    was, now = options["was"], options["now"]
    if setting.format.name == was:
        yield warning(
            tr(
                "this deck was judged as {was}; at events, Standard now means {now}",
                was=was,
                now=now,
            ),
            tr("name the event's format exactly: {was} or {now}", was=was, now=now),
        )
