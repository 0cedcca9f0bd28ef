"""With `--accept-names`, says which card each misspelt or shortened name was judged as.

A name that can mean several cards is judged as each. If they agree on the verdict, that is the
verdict; if not, the deck is unverified and `unknown-card` asks which is meant.
"""

from deckcheck.model.deck import Deck
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, either, warning


def check(deck: Deck) -> Problems:
    for entry in deck.entries:
        if entry.may_mean:
            name = either(entry.may_mean)
            message = tr('"{written}" was judged as {name}', written=entry.written, name=name)
            problem = warning(message, tr("write the name as on the card"), [entry])
            yield problem._replace(suggestions=entry.may_mean if entry.may_mean[1:] else ())
