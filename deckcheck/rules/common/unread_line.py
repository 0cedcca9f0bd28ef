"""Every line was understood.

A line that could be a card, but cannot be read as one, is never dropped in silence. Write it as a
count and a name, or start it with `#` to make it a comment.
"""

from deckcheck.model.deck import Deck
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.rules.problem import Problems, undecided

ID = "unread-line"


def check(deck: Deck, options: RuleOptions, setting: Setting) -> Problems:
    for line in deck.unread:
        text = line.text.strip()
        shown = text if len(text) <= 60 else f"{text[:59]}…"
        message = f'cannot read "{shown}"' + (f": {line.remark}" if line.remark else "")
        fix = "write it as a count and a name, or start it with # if it is a comment"
        yield undecided(message, fix=fix, lines=[line.number])
