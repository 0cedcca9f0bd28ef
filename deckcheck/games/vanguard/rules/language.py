"""In Europe and the US, cards are English or Italian.

A card's language is known from a mark such as `[JP]`, from the suffix of its number, or else from
the list's Language header. A number without a suffix proves nothing. `--region jp` and
`--region other` do not apply this rule.
"""

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.numbers import language_suffix
from deckcheck.games.vanguard.vocabulary import language_name, languages_in
from deckcheck.model.config import REGIONS
from deckcheck.model.deck import Deck, Match
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.model.language import tr
from deckcheck.rules.problem import Problems, clauses, error, listed, undecided

OPTIONS = {"allowed": [str], "regions": [set(REGIONS)]}


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    header = deck.decklist.headers.get("language")
    stated = [entry for entry in deck.entries if entry.match[_languages]]
    foreign = [entry for entry in stated if entry.match[_languages].difference(options["allowed"])]
    if setting.region not in options["regions"] or not (foreign or header):
        return

    allowed = listed(map(language_name, options["allowed"]))
    fix = tr("use other printings, or give the event's --region")
    only = tr("only {allowed} cards are allowed", allowed=allowed)
    for entry in foreign:
        own = listed(map(language_name, sorted(entry.match[_languages] - {*options["allowed"]})))
        message = tr("{name} is {language}", name=entry.match.name, language=own)
        yield error(clauses([message, only]), fix, [entry])
    if header and len(stated) < len(deck.entries):
        codes = languages_in(header.value)
        if codes is None:
            message = tr('"{text}" is not a known language', text=header.value)
            fix = tr("write it like `Language: English`")
            yield undecided(message, fix=fix, lines=[header.line])
        elif others := [language_name(code) for code in codes if code not in options["allowed"]]:
            message = tr("the list has {language} cards", language=listed(others))
            yield error(clauses([message, only]), fix, lines=[header.line])


def _languages(match: Match[Card]) -> frozenset[str]:
    suffix = match.number and language_suffix(match.number)
    return frozenset(filter(None, (match.marks.get("language"), suffix)))
