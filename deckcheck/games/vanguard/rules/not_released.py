"""Every card was out on the day, in the edition that the event plays with.

That is English in Europe and the US, Japanese with `--region jp`, and elsewhere either, unless the
list's Language header names one. The dates are those of the wiki's set pages, the publisher's
products, or a card file's `releases`. An unknown date changes nothing, but the card is unverified
if it is not out in Japanese yet. Where only English cards are allowed, so is a card from the wiki
of which neither site lists an English printing. A card in its first week in English gets a warning,
since some events wait that long.
"""

from datetime import date, timedelta

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.numbers import EDITIONS, printings_in
from deckcheck.games.vanguard.pool import in_pool
from deckcheck.model.deck import Deck, Entry, Match, copies
from deckcheck.model.format import Setting
from deckcheck.model.language import tr, translatable
from deckcheck.model.names import fold
from deckcheck.rules.problem import Problems, error, names, undecided, warning

_WAIT = timedelta(weeks=1)
_EDITION_OF_LANGUAGE = {"english": ("en",), "en": ("en",), "japanese": ("jp",), "jp": ("jp",)}
_NOT_OUT: dict[tuple[str, ...], str] = {
    ("en",): translatable("{names}: not released in English until {day}"),
    ("jp",): translatable("{names}: not released in Japanese until {day}"),
    EDITIONS: translatable("{names}: not released until {day}"),
}


def check(deck: Deck[Card], setting: Setting) -> Problems:
    entries = [entry for entry in deck.entries if entry.match[_has_evidence]]
    if not entries:
        return
    editions, day = editions_for(setting), setting.format.day
    only_english = editions == ("en",)
    if editions == EDITIONS:
        editions = _EDITION_OF_LANGUAGE.get(fold(deck.decklist.header("language") or ""), EDITIONS)
    new_after = (max(date.fromisoformat(day), date.min + _WAIT) - _WAIT).isoformat()
    early: dict[str, list[Entry[Card]]] = {}
    japanese, unannounced, new = [], [], []
    for entry in entries:
        # A line that can mean several versions is taken to mean one that is out.
        starts = [(_first_day(card, editions), card) for card in entry.match.versions]
        possible = [(start, card) for start, card in starts if start <= day]
        if not possible:
            early.setdefault(min(start for start, _ in starts), []).append(entry)
        elif all(not start and _first_day(card, ("jp",)) > day for start, card in possible):
            unannounced.append(entry)
        elif only_english and all(_lacks_english(card) for _, card in possible):
            japanese.append(entry)
        elif only_english and all(start > new_after for start, _ in possible):
            new.append(entry)
    for start, held in sorted(early.items()):
        fix = tr("replace {count}", count=copies(held))
        yield error(tr(_NOT_OUT[editions], names=names(held), day=start), fix, held)
    if unannounced:
        cards = names(unannounced)
        message = tr("{names}: not yet out in Japanese, and no English date is known", names=cards)
        fix = tr("check that it is out, and show the organiser the card")
        yield undecided(message, unannounced, fix)
    if japanese:
        message = tr("{names}: the wiki lists no English printing", names=names(japanese))
        fix = tr("check that it is out in English, and show the organiser the card")
        yield undecided(message, japanese, fix)
    if new:
        message = tr("{names}: released in English less than a week before", names=names(new))
        yield warning(message, tr("ask the organiser whether the event allows it yet"), new)


def editions_for(setting: Setting) -> tuple[str, ...]:
    """The editions whose cards may be played. One is enough."""
    if setting.region == "jp":
        return ("jp",)
    regions = setting.format.options("language").get("regions", ())
    return ("en",) if setting.region in regions and "language" not in setting.ignored else EDITIONS


def _has_evidence(match: Match[Card]) -> bool:
    """A card outside the pool is an error already."""
    is_dated = any(card.releases or _lacks_english(card) for card in match.versions)
    return is_dated and match[in_pool] is not False


def _first_day(card: Card, editions: tuple[str, ...]) -> str:
    """Empty if it is not known."""
    days = dict(card.releases)
    return min(days.get(edition, "") for edition in editions)


def _lacks_english(card: Card) -> bool:
    """Only the wiki's numbers tell: in a card file, people leave the suffix off."""
    return bool(card.page and card.numbers) and not printings_in("en", card.numbers)
