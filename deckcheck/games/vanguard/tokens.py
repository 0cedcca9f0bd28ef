"""Tokens, tickets and stride crests: players list them beside a deck, and they count nowhere."""

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.facts import is_crest
from deckcheck.games.vanguard.zones import counted_to_size, with_zones_found
from deckcheck.model.deck import Deck, Entry, Match, Question, copies
from deckcheck.model.format import Format
from deckcheck.model.language import tr
from deckcheck.model.names import fold
from deckcheck.rules.problem import names


def without_tokens(deck: Deck[Card], format: Format) -> Deck[Card]:
    """Drop those that the list calls so, and the others if the deck is whole without them."""
    suspects = [e for e in deck.entries if e.match[_is_token] or e.match[_is_called_token]]
    if not suspects:
        return deck
    tokens = [entry for entry in suspects if entry.match[_is_token] or _is_unheard_of(entry, deck)]
    # A real card that is called a token stays, in case the word or the heading is not meant for it.
    cards = [e for e in suspects if e not in tokens and e.match[is_crest] is False]
    rest = with_zones_found(_without(deck, tokens + cards), format)
    if copies(counted_to_size(rest, format)) < format.options("deck-size").get("cards", 0):
        tokens = [e for e in tokens if e.match[_is_token] and e.match[_is_called_token]]
    deck = _without(deck, tokens)
    if cards:
        message = tr("{names}: listed as a token or crest, but known as none", names=names(cards))
        fix = tr("put it under the heading of its zone, or remove it from the list")
        dropped = dict.fromkeys(entry.position for entry in cards)
        lines = tuple(entry.line for entry in cards)
        deck = deck.changed({}, Question("unread-line", message, fix, lines, (), [dropped]))
    return deck


def _without(deck: Deck[Card], tokens: list[Entry[Card]]) -> Deck[Card]:
    if not tokens:
        return deck
    places = {entry.position for entry in tokens}
    lines, entries = list(deck.decklist.lines), deck.entries
    for at in places:
        lines[at] = lines[at]._replace(kind="aside", fate="understood")
    # A heading's total may count the tokens under it.
    held = {t: copies(e for e in entries if e.position in t.covers) for t in deck.decklist.totals}
    totals = tuple(total for total in held if total.stated != held[total])
    deck = deck.mapped(lambda entry: None if entry.position in places else entry)
    deck.decklist = deck.decklist._replace(lines=tuple(lines), totals=totals)
    deck.notes += (tr("not counted, as a token or stride crest: {names}", names=names(tokens)),)
    return deck


def _is_token(match: Match[Card]) -> bool:
    crests = match.format.options("ride-deck").get("crests")
    if crests and match.standing == "known" and match[is_crest]:
        return {*map(fold, crests)}.isdisjoint(match.counts_as)
    return all(card.type == "token" for card in match.versions)


def _is_called_token(match: Match[Card]) -> bool:
    return match.marks.get("type") in ("token", "crest")


def _is_unheard_of(entry: Entry[Card], deck: Deck[Card]) -> bool:
    """Whether its name is unknown, and is no misspelling of the ride deck's missing crest."""
    has_crest = any(other.match[is_crest] and not other.match[_is_token] for other in deck.entries)
    is_no_crest = entry.match.marks.get("type") == "token" or has_crest
    return entry.match.standing == "unknown" and is_no_crest
