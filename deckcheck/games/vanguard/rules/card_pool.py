"""Every card belongs to the format on the day.

G has the cards from before June 2018, V Premium the V series, D Standard the D series, and Premium
all of them. A series or a format that did not exist yet on `--date` fails, as does a card that is
printed with a last day. Tokens and markers are no deck cards.
"""

from datetime import date

from deckcheck.games.vanguard.card import SERIES, Card
from deckcheck.games.vanguard.pool import in_pool, why_barred
from deckcheck.model.deck import Deck, Entry, copies
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.rules.problem import Problems, error, names, undecided

ID = "card-pool"
OPTIONS = {"series": [set(SERIES)], "series_start": {str: date}, "last_day?": {str: date}}


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    format = setting.format
    if format.since and format.day < format.since:
        yield error(f"{format.title} did not exist before {format.since}", "choose a later --date")
    barred: dict[str, list[Entry[Card]]] = {}
    unknown = []
    for entry in deck.entries:
        answer = entry.match[in_pool]
        if answer is None:
            unknown.append(entry)
        elif not answer:
            barred.setdefault(why_barred(entry.match.versions[0], format) or "", []).append(entry)
    for reason, entries in barred.items():
        several = len({entry.match.name for entry in entries}) > 1
        subject = f"each of {names(entries)}" if several else names(entries)
        yield error(f"{subject} {reason}", f"replace {copies(entries)}", entries)
    if unknown:
        fix = "give the card's `series` or `released` date with --cards"
        yield undecided(f"the series of {names(unknown)} is not known", unknown, fix)
