"""Every line was understood.

A line that could be a card, but cannot be read as one, is never dropped in silence. Write it as a
count and a name, or start it with `#` to make it a comment.

A line or a bracket that can be read in two ways, such as a title that is a card's name, is judged
in both. It is asked about only if the verdicts differ.
"""

from deckcheck.model.deck import Deck
from deckcheck.model.decklist import shortened
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, undecided


def check(deck: Deck) -> Problems:
    for line in deck.unread:
        text = shortened(line.text)
        message = tr('cannot read "{text}"', text=text)
        if line.remark:
            message = tr('cannot read "{text}": {cause}', text=text, cause=line.remark)
        fix = tr("write it as a count and a name, or start it with # if it is a comment")
        yield undecided(message, fix=fix, lines=[line.number])
