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
from deckcheck.model.format import Format, RuleOptions, Setting
from deckcheck.model.language import tr, translatable, trn
from deckcheck.rules.problem import Problem, Problems, either, error, names, split, undecided

ID = "card-pool"
OPTIONS = {
    "series": [set(SERIES)],
    "series_start": {str: date},
    "series_format?": {str: str},
    "last_day?": {str: date},
    "allows_expired?": bool,
}

# By cause, and by what is known of the card: "premium", another "series", or only a "day".
_MESSAGES = {
    ("token", "day"): translatable("{card} is a token, not a deck card"),
    ("expired", "day"): translatable("{card} cannot be used after {day}"),
    ("unreleased", "day"): translatable("{card} is not released until {day}"),
    ("series to come", "day"): translatable("{card} is of {day}, which did not exist on {today}"),
    ("series to come", "series"): translatable(
        "{card} is from the {series}, which did not exist on {today}"
    ),
    ("series to come", "premium"): translatable(
        "{card} is for Premium only, which did not exist on {today}"
    ),
    ("other series", "day"): translatable("{card} is of {day}, and not in {format}"),
    ("other series", "series"): translatable("{card} is from the {series}, and not in {format}"),
    ("other series", "premium"): translatable("{card} is for Premium only, and not in {format}"),
}


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    format = setting.format
    if format.since and format.day < format.since:
        message = tr("{format} did not exist before {day}", format=format.title, day=format.since)
        yield error(message, tr("choose a later --date"))
    outside = [entry for entry in deck.entries if not entry.match[in_pool]]
    unknown = split(outside, in_pool)[1]
    barred = [entry for entry in outside if entry not in unknown]
    if barred and (problem := _built_for_another(barred, deck, format)):
        yield problem
    else:
        yield from _by_cause(barred, setting)
    if unknown:
        message = tr("the series of {names} is not known", names=names(unknown))
        fix = tr("give the card's `series` or `released` date with --cards")
        yield undecided(message, unknown, fix)


def _built_for_another(
    barred: list[Entry[Card]], deck: Deck[Card], format: Format
) -> Problem | None:
    options, held = format.options(ID), copies(barred)
    titles = [
        title
        for series, title in (options.get("series_format") or {}).items()
        if series not in options["series"]
        and all(any(card.series == series for card in e.match.versions) for e in barred)
    ]
    if not titles or 2 * held <= copies(deck.entries):
        return None
    message = trn(
        "this is a {other} deck: {n} of its cards is not in {format}",
        "this is a {other} deck: {n} of its cards are not in {format}",
        held,
        other=either(titles),
        format=format.title,
    )
    fix = tr(
        "enter it in {other}, or send a {format} deck", other=either(titles), format=format.title
    )
    return error(message, fix, barred)


def _by_cause(barred: list[Entry[Card]], setting: Setting) -> Problems:
    format = setting.format
    alike: dict[Barred, list[Entry[Card]]] = {}
    for entry in barred:
        if why := why_barred(entry.match.versions[0], format):
            alike.setdefault(why, []).append(entry)
    for (cause, day, series), entries in alike.items():
        several = len({entry.match.name for entry in entries}) > 1
        known = "day" if series is None else "premium" if series == "premium" else "series"
        message = tr(
            _MESSAGES[cause, known],
            card=tr("each of {names}", names=names(entries)) if several else names(entries),
            day=day,
            series=series and tr(SERIES_TITLES[series]),
            today=format.day,
            format=format.title,
        )
        if cause == "other series" and _is_older(series, format):
            days = [setting.day_of_data(entry.match.name) for entry in entries]
            if known_on := min(filter(None, days), default=None):
                message = tr(
                    "{problem}; the card data of {day} has no reprint",
                    problem=message,
                    day=known_on,
                )
        yield error(message, tr("replace {count}", count=copies(entries)), entries)


def _is_older(series: str | None, format: Format) -> bool:
    newest = max(map(SERIES.index, format.options(ID)["series"]))
    return series is not None and SERIES.index(series) < newest
