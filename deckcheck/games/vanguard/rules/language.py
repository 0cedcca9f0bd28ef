"""In Europe and the US, cards are English or Italian.

A card's language is known from a mark such as `[JP]`, from the suffix of its number, or else from
the list's Language header. A number without a suffix proves nothing. `--region jp` and
`--region other` do not apply this rule.
"""

import re

from deckcheck.games.vanguard.card import Card
from deckcheck.games.vanguard.numbers import language_suffix
from deckcheck.games.vanguard.vocabulary import VOCABULARY
from deckcheck.model.config import REGIONS
from deckcheck.model.deck import Deck, Match
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.model.names import fold
from deckcheck.rules.problem import Problems, error, listed, undecided

ID = "language"
OPTIONS = {"allowed": [str], "regions": [set(REGIONS)]}

_NAMES = {
    "EN": "English",
    "IT": "Italian",
    "JP": "Japanese",
    "KR": "Korean",
    "TH": "Thai",
    "CN": "Chinese",
    "FR": "French",
    "ID": "Indonesian",
    "DE": "German",
    "ES": "Spanish",
}
_FILLERS = ("and", "et", "e", "or", "ou", "o", "only", "all", "cards", "cartes", "carte")


def check(deck: Deck[Card], options: RuleOptions, setting: Setting) -> Problems:
    header = deck.decklist.headers.get("language")
    stated = [entry for entry in deck.entries if entry.match[_languages]]
    foreign = [entry for entry in stated if entry.match[_languages].difference(options["allowed"])]
    if setting.region not in options["regions"] or not (foreign or header):
        return

    only = f"only {listed(map(_language_name, options['allowed']))} cards are allowed"
    fix = "use other printings, or give the event's --region"
    for entry in foreign:
        own = listed(map(_language_name, sorted(entry.match[_languages] - {*options["allowed"]})))
        yield error(f"{entry.match.name} is {own}; {only}", fix, [entry])
    if header and len(stated) < len(deck.entries):
        codes = _languages_in(header.value)
        if codes is None:
            message = f'"{header.value}" is not a known language'
            yield undecided(message, fix="write it like `Language: English`", lines=[header.line])
        elif others := [_language_name(code) for code in codes if code not in options["allowed"]]:
            yield error(f"the list has {listed(others)} cards; {only}", fix, lines=[header.line])


def _languages(match: Match[Card]) -> frozenset[str]:
    suffix = match.number and language_suffix(match.number)
    return frozenset(filter(None, (match.marks.get("language"), suffix)))


def _language_name(code: str) -> str:
    return _NAMES.get(code, code)


def _languages_in(header: str) -> list[str] | None:
    """The codes of "English and Italian". None if a word is no language."""
    words = [word for word in map(fold, re.findall(r"\w+", header)) if word not in _FILLERS]
    codes = [str(dict(VOCABULARY.mark(word) or ()).get("language", word.upper())) for word in words]
    return codes if all(code in _NAMES for code in codes) else None
