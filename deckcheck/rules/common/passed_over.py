"""No text was passed over that could have mattered.

One warning names the lines that speak of a card which the list lacks and the deck could hold, the
cards that are set aside, and the lines that can be read in two ways with the same verdict. Start a
line or a remark with `#` to make it a comment.
"""

from deckcheck.model.deck import Deck
from deckcheck.model.decklist import Line, shortened
from deckcheck.model.language import tr, trn
from deckcheck.rules.problem import Problems, warning

_UNUSED = ("passed over", "in doubt")


def check(deck: Deck) -> Problems:
    lines = (line for line in deck.decklist.lines if line.parts or line.fate)
    unused = [(line.number, text) for line in lines if (text := _unused(line))]
    if unused:
        numbers = sorted({number for number, _ in unused})
        first, more = shortened(unused[0][1]), len(numbers) - 1
        message = tr('passed over "{text}"', text=first)
        if more:
            others = trn("{n} more line", "{n} more lines", more)
            message = tr('passed over "{text}", and text on {lines}', text=first, lines=others)
        fix = tr("if it adds or changes a card, write that as a count and a name")
        yield warning(message, fix, lines=numbers)


def _unused(line: Line) -> str:
    if line.fate in _UNUSED:
        return line.text
    return next((part.text for part in line.parts if part.fate in _UNUSED), "")
