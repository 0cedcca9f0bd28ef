"""At most 4 cards of one name, across lines, printings and versions.

The main deck and the ride deck count together, the G deck on its own. A limit that is printed on
the card replaces the 4, and a card that is also named X counts as X too. Five copies of an unknown
card are unverified, since it may print a higher limit.
"""

from collections.abc import Iterator

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import is_sentinel, playing_cards
from deckcheck.model.deck import Deck, Entry, Match, copies
from deckcheck.model.format import RuleOptions
from deckcheck.model.groups import grouped
from deckcheck.model.language import tr
from deckcheck.model.names import fold, symbols
from deckcheck.rules.problem import Problems, copies_of, error, remove, split, too_many, undecided

OPTIONS = {"at_most": int, "highest_printed": int, "as_only_sentinel?": {str: int}}


def check(deck: Deck[Card], options: RuleOptions) -> Problems:
    for key, entries in deck.by_name.items():
        # Most lines are far from any limit, and this runs for each line of each deck.
        if len(entries) == 1 and entries[0].copies <= entries[0].match[_lowest_limit]:
            continue
        for together in _counted_together(key, entries):
            yield from _check_name(key, together, deck, options)


def _counted_together(key: str, entries: list[Entry[Card]]) -> Iterator[list[Entry[Card]]]:
    """Two names can fold alike and still differ, by a sign such as × or △."""
    entries = [e for e in entries if any(key in map(fold, card.names) for card in e.match.versions)]
    signs = {e: symbols(e.match.name) if fold(e.match.name) == key else "" for e in entries}
    for sign in sorted({*signs.values()} - {""}) or [""]:
        alike = (entry for entry in entries if signs[entry] in (sign, ""))
        by_deck = grouped(alike, lambda entry: entry.zone == "g")
        yield from (by_deck[in_g_deck] for in_g_deck in sorted(by_deck))


def _check_name(
    key: str, entries: list[Entry[Card]], deck: Deck[Card], options: RuleOptions
) -> Problems:
    sure = [e for e in entries if all(key in map(fold, card.names) for card in e.match.versions)]
    every_name = (name for card in entries[0].match.versions for name in card.names)
    held, name = copies(sure), next(name for name in every_name if fold(name) == key)
    lowest, highest = _limits(entries, options)
    for special, limit in (options.get("as_only_sentinel") or {}).items():
        if fold(special) == key and set(split(playing_cards(deck), is_sentinel)[0]) <= {*entries}:
            lowest = highest = limit
    if held > highest:
        limit = lowest if any(e.match.standing != "known" for e in entries) else highest
        yield error(too_many(copies_of(name, held), limit), remove(held - limit), sure)
    elif copies(entries) > lowest:
        cards = copies_of(name, copies(entries))
        yield undecided(tr("{cards} may be more than the card allows", cards=cards), entries)


def _limits(entries: list[Entry[Card]], options: RuleOptions) -> tuple[int, int]:
    """The least and the most that the limit can be. One printed limit holds for the whole name."""
    usual = options["at_most"]
    each = [{card.max_copies for card in entry.match.versions} for entry in entries]
    possible = {limit for limits in each for limit in limits if limit}
    if certain := [max(filter(None, limits)) for limits in each if None not in limits]:
        return min(possible), min(certain)
    if any(entry.match.standing in ("unknown", "ambiguous") for entry in entries):
        possible.add(options["highest_printed"])
    return min({usual, *possible}), max({usual, *possible})


def _lowest_limit(match: Match[Card]) -> int:
    usual: int = match.format.options("copy-limit")["at_most"]
    return min(card.max_copies or usual for card in match.versions)
