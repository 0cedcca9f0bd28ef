"""With `--trust-list`, names the cards that were judged by the list's own marks.

Such a card is what its line and heading say, and nothing more: it is no trigger or sentinel unless
it is marked as one, and it fits the clan and the format unless a mark or its number says otherwise.
A name that is nearly one on the ban list is not trusted.
"""

from deckcheck.model.deck import Deck, Entry
from deckcheck.model.errors import nearest
from deckcheck.model.format import Setting
from deckcheck.model.language import tr, trn
from deckcheck.model.names import fold, split_suffix
from deckcheck.rules.problem import Problems, undecided, warning

_ALIKE = 0.9


def check(deck: Deck, setting: Setting) -> Problems:
    trusted = [entry for entry in deck.entries if entry.match.standing == "trusted"]
    if trusted:
        lines = trn("{n} line", "{n} lines", len(trusted))
        message = tr("{lines} of unknown cards taken on trust, as marked", lines=lines)
        fix = tr("look at the cards themselves, or check again with their data")
        yield warning(message, fix, trusted)
        yield from _nearly_restricted(trusted, setting)


def _nearly_restricted(trusted: list[Entry], setting: Setting) -> Problems:
    titles = setting.banlist.names() if setting.banlist else []
    listed = {fold(name): name for name, _ in map(split_suffix, titles)}
    for entry in trusted:
        key = fold(entry.match.name)
        if key not in listed and (near := nearest(key, listed, _ALIKE)):
            name = entry.match.name
            message = tr("{name} is nearly the name of a card on the ban list", name=name)
            fix = tr("correct the name, or add the card with --cards")
            yield undecided(message, [entry], fix)._replace(suggestions=(listed[near],))
