"""Account for the text beside a card that is no count, name, number or mark."""

from deckcheck.model.decklist import Otherwise, Part
from deckcheck.read.text.headings import HeadingLine, read_heading
from deckcheck.read.text.marks import read_marks
from deckcheck.read.vocabulary import Vocabulary


def account_for(text: str, copies: int, vocabulary: Vocabulary) -> Part:
    """What a bracket or a cell means for a card of which the line has `copies`."""
    found = read_heading(text[:100], vocabulary)
    if isinstance(found, HeadingLine) and found.heading.outside:
        return Part(text, "in doubt", (Otherwise(0),))
    return Part(text, "passed over" if read_marks(text, vocabulary) is None else "understood")
