"""Warns that a V deck is no longer what events call Standard.

In May 2021 the V series' format was renamed V Premium, and the name Standard went to the D series.
`-f standard` accepts either kind of deck, so a V deck gets this warning from then on.
"""

from deckcheck.model.deck import Deck
from deckcheck.model.format import Setting
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, clauses, warning

OPTIONS = {"was": str, "now": str}


def check(deck: Deck, options: dict[str, str], setting: Setting) -> Problems:
    was, now = options["was"], options["now"]
    if setting.format.name == was:
        judged = tr("this deck was judged as {was}", was=was)
        message = clauses([judged, tr("at events, Standard now means {now}", now=now)])
        fix = tr("name the event's format exactly: {was} or {now}", was=was, now=now)
        yield warning(message, fix)
