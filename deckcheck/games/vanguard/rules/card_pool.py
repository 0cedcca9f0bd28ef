"""Every card belongs to the format on the day.

G has the cards from before June 2018, V Premium the V series, D Standard the D series, and Premium
all of them. A series or a format that did not exist yet on `--date` fails, as does a card that is
printed with a last day. Tokens and markers are no deck cards. A deck that is mostly of another
series is told which format it was built for. Offline, a card of an older series may have been
reprinted since, so its finding gives the day of the card data.
"""

from datetime import date

from deckcheck.games.vanguard.card import SERIES, SERIES_TITLES, Card
from deckcheck.games.vanguard.pool import Barred, in_pool, why_barred
from deckcheck.model.deck import Deck, Entry, copies
from deckcheck.model.format import Format, Setting
from deckcheck.model.groups import indexed
from deckcheck.model.language import tr, trn
from deckcheck.rules.problem import Problems, clauses, either, error, names, split, undecided

OPTIONS = {
    "series": [set(SERIES)],
    "series_start": {str: date},
    "series_format?": {str: str},
    "last_day?": {str: date},
    "allows_expired?": bool,
}


def check(deck: Deck[Card], setting: Setting) -> Problems:
    format = setting.format
    if not format.has_begun:
        message = tr("{format} did not exist before {day}", format=format.title, day=format.since)
        yield error(message, tr("choose a later --date"))
    outside = [entry for entry in deck.entries if not entry.match[in_pool]]
    unknown = split(outside, in_pool)[1]
    barred = [entry for entry in outside if entry not in unknown]
    if barred:
        yield from list(_built_for_another(barred, deck, format)) or _by_cause(barred, setting)
    if unknown:
        message = tr("the series of {names} is not known", names=names(unknown))
        fix = tr("give the card's `series` or `released` date with --cards")
        yield undecided(message, unknown, fix)


def _built_for_another(barred: list[Entry[Card]], deck: Deck[Card], format: Format) -> Problems:
    options, held = format.options("card-pool"), copies(barred)
    titles = [
        title
        for series, title in (options.get("series_format") or {}).items()
        if series not in options["series"]
        and all(any(card.series == series for card in e.match.versions) for e in barred)
    ]
    if titles and 2 * held > copies(deck.entries):
        other, own = either(titles), format.title
        cards = trn(
            "{n} of its cards is not in {own}", "{n} of its cards are not in {own}", held, own=own
        )
        message = tr("this is a {other} deck: {cards}", other=other, cards=cards)
        fix = tr("enter it in {other}, or send a {format} deck", other=other, format=own)
        yield error(message, fix, barred)


def _by_cause(barred: list[Entry[Card]], setting: Setting) -> Problems:
    format = setting.format
    alike = indexed((why, e) for e in barred if (why := why_barred(e.match.versions[0], format)))
    for why, entries in alike.items():
        several = len({entry.match.name for entry in entries}) > 1
        card = tr("each of {names}", names=names(entries)) if several else names(entries)
        message = _explained(card, why, format)
        if why.cause == "other series" and _is_older(why.series, format):
            days = [setting.day_of_data(entry.match.name) for entry in entries]
            if day := min(filter(None, days), default=None):
                message = clauses([message, tr("the card data of {day} has no reprint", day=day)])
        yield error(message, tr("replace {count}", count=copies(entries)), entries)


def _explained(card: str, why: Barred, format: Format) -> str:
    if why.cause == "token":
        return tr("{card} is a token, not a deck card", card=card)
    if why.cause == "expired":
        return tr("{card} cannot be used after {day}", card=card, day=why.day)
    if why.cause == "unreleased":
        return tr("{card} is not released until {day}", card=card, day=why.day)
    if why.series is None:
        origin = tr("{card} is of {day}", card=card, day=why.day)
    elif why.series == "premium":
        origin = tr("{card} is for Premium only", card=card)
    else:
        origin = tr("{card} is from the {series}", card=card, series=tr(SERIES_TITLES[why.series]))
    if why.cause == "series to come":
        return tr("{origin}, which did not exist on {today}", origin=origin, today=format.day)
    return tr("{origin}, and not in {format}", origin=origin, format=format.title)


def _is_older(series: str | None, format: Format) -> bool:
    newest = max(map(SERIES.index, format.options("card-pool")["series"]))
    return series is not None and SERIES.index(series) < newest
