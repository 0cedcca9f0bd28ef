"""No text was passed over that could have mattered.

Prose, a remark in brackets and a card that is set aside change nothing in the deck. One warning
names their lines, in case one of them was meant to. So it does for a line that can be read in two
ways with the same verdict. Start a line or a remark with `#` to make it a comment.
"""

from deckcheck.model.deck import Deck
from deckcheck.model.decklist import Line, fate_of, shortened
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.model.language import tr, trn
from deckcheck.rules.problem import Problems, warning

ID = "passed-over"

_UNUSED = ("passed over", "in doubt")


def check(deck: Deck, options: RuleOptions, setting: Setting) -> Problems:
    lines = deck.decklist.lines
    suspects = [
        at for at, line in enumerate(lines) if line.parts or line.fate or line.kind == "prose"
    ]
    if not suspects:
        return
    counted = {entry.position for entry in deck.entries}
    unused = [
        (lines[at].number, text) for at in suspects if (text := _unused(lines[at], at in counted))
    ]
    if unused:
        numbers = sorted({number for number, _ in unused})
        first, more = shortened(unused[0][1]), len(numbers) - 1
        message = tr('passed over "{text}"', text=first)
        if more:
            message = trn(
                'passed over "{text}", and text on {n} more line',
                'passed over "{text}", and text on {n} more lines',
                more,
                text=first,
            )
        fix = tr("if it adds or changes a card, write that as a count and a name")
        yield warning(message, fix, lines=numbers)


def _unused(line: Line, is_counted: bool) -> str:
    """The text of a line that had no effect on the deck, and is not plainly layout."""
    if is_counted or (line.kind in ("heading", "header", "summary", "comment") and not line.fate):
        return next((part.text for part in line.parts if part.fate in _UNUSED), "")
    return line.text if line.kind != "unread" and fate_of(line, False) in _UNUSED else ""
