"""Cards that follow a whole deck under the player's own words, such as "Still to buy:".

No vocabulary can hold such labels. What tells them from a heading such as "Beaters" is that the
deck above them is whole, so they are looked for only once a list has proved illegal.
"""

from itertools import pairwise

from deckcheck.check.judging import Judged, judge
from deckcheck.model.decklist import Decklist, Otherwise, Part

_MOST_LABELS = 3  # "Out:" and "In:" are two


def with_afterword_in_doubt(decklist: Decklist, illegal: Judged) -> Decklist | None:
    """The list with those cards in doubt, as under "Notes". None if it is illegal without them."""
    deck, ruleset = illegal.deck, illegal.ruleset
    assert deck and ruleset
    lines = deck.decklist.lines
    start = max((at for at, line in enumerate(lines) if line.kind == "heading"), default=0)
    above = next((entry.position for entry in deck.entries if entry.position >= start), len(lines))
    filled = [at for at in range(above, len(lines)) if lines[at].kind != "blank"]
    cards = {entry.position: entry for entry in deck.entries}
    labels = [
        at
        for at, below in pairwise(filled)
        if lines[at].kind == "prose" and below in cards and lines[at].number < lines[below].number
    ]
    for label in reversed(labels[-_MOST_LABELS:]):
        after = [at for at in cards if at > label]
        # G units after a whole main deck are its G deck, whatever their label.
        if not any(cards[at].match[ruleset.game.home_zone] == "main" for at in after):
            continue
        if judge(deck.changed(dict.fromkeys(after)), ruleset).report.verdict != "illegal":
            doubt = Part(lines[label].text.strip(), "in doubt", (Otherwise(0),))
            numbers = {lines[at].number for at in after}
            doubted = (
                line._replace(parts=(*line.parts, doubt)) if line.number in numbers else line
                for line in decklist.lines
            )
            return decklist._replace(lines=tuple(doubted))
    return None
