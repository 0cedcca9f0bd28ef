"""What to ask the sites about a deck that has been judged with the cards at hand."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from deckcheck.check.judging import Judged
from deckcheck.check.ruleset import Ruleset
from deckcheck.games.vanguard.rules.not_released import editions_for
from deckcheck.model.deck import Deck, Match
from deckcheck.model.names import fold, is_like_a_name
from deckcheck.model.records import Wanted
from deckcheck.model.report import Report
from deckcheck.resolve.catalog import Catalog

_NOT_ABOUT_FACTS = ("ambiguous-card", "unread-line")


def wanted_for(judged: Judged) -> Iterator[Wanted]:
    """The cards that are unknown, do not fit their line, left a rule open or lack a date."""
    report, deck, ruleset = judged
    if not (deck and ruleset and ruleset.sites):
        return
    yield from _names_without_pages(report, deck, ruleset.catalog)
    unverified = (finding for finding in report.findings if finding.severity == "unverified")
    undecided = {n for one in unverified if one.rule not in _NOT_ABOUT_FACTS for n in one.lines}
    gaps = _gaps_in(ruleset)
    for entry in deck.entries:
        match = entry.match
        if match.standing == "known":
            if match.doubt or entry.line in undecided:
                yield Wanted(match.name, match.number)
            elif ruleset.needs_card_page(match.name):
                yield Wanted(match.name, match.number, wiki_only=True)
            yield from match[gaps]
    yield from _unsure_lines(report, deck)


def _unsure_lines(report: Report, deck: Deck) -> Iterator[Wanted]:
    """The unknown cards, and the other lines that may be the cards which a deck is short of."""
    known = {entry.position for entry in deck.entries if entry.match.standing == "known"}
    counted = {entry.position for entry in deck.entries}
    asked = {n for one in report.findings if one.severity != "warning" for n in one.lines}
    for position, line in enumerate(deck.decklist.lines):
        if position in known or not line.readings or line.kind == "comment":
            continue
        *others, likeliest = line.readings
        is_card = position in counted or (line.fate == "in doubt" and line.number in asked)
        if is_card or (report.verdict != "legal" and is_like_a_name(likeliest.name)):
            names = tuple(dict.fromkeys(reading.name for reading in others))
            yield Wanted(likeliest.name, likeliest.number, names, is_card=is_card)


def _names_without_pages(report: Report, deck: Deck, catalog: Catalog) -> Iterator[Wanted]:
    """The wiki's index, and rulings, name cards whose pages may not be at hand yet."""
    names = [name for finding in report.findings for name in finding.suggestions]
    names += [name for entry in deck.entries for name in entry.may_mean]
    names += filter(None, (catalog.rulings.get(fold(entry.written)) for entry in deck.entries))
    return (Wanted(name) for name in names if not catalog.named(name))


@lru_cache(maxsize=4)
def _gaps_in(ruleset: Ruleset) -> Callable[[Match], list[Wanted]]:
    """One function for each ruleset, since `match[function]` remembers its result."""
    return partial(_gaps, ruleset)


def _gaps(ruleset: Ruleset, match: Match) -> list[Wanted]:
    """What the cache lacks of a known card's versions."""
    sites, setting = ruleset.sites, ruleset.setting
    assert sites is not None
    editions = () if "not-released" in setting.ignored else editions_for(setting)
    printings = {card.numbers for card in match.versions}
    return [
        wanted
        for record in ruleset.catalog.named(match.name)
        if tuple(record.get("numbers") or ()) in printings
        for wanted in sites.wiki.cards.gaps(record, editions, setting.format.day)
    ]
