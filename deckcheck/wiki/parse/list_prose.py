"""Which of the list page's prose changes nothing: its legend, and words that only describe a list.

The ways to limit, widen or revoke a list have no end, so the harmless words are the ones listed.
"""

import re
from collections.abc import Sequence

from deckcheck.wiki.parse.markup import Inline
from deckcheck.wiki.parse.scope import scope_words
from deckcheck.wiki.parse.status import is_term, read_status

Line = list[Inline]

_TERMS_OF_A_LEGEND = 3
# No word here may say "not", "some", "more", "another", when, or where.
_GENERAL = re.compile(
    r"(?:a|an|the|this|these|that|which|it|its|their|of|in|on|at|to|for|from|by|with|and|or|as"
    r"|is|are|has|have|been|here|below|following|follows?|see|please|current(?:ly)?|effect(?:ive)?"
    r"|page|article|table|list(?:ed)?|show|shown|contain|describe|appl(?:y|ie)|use|used|usage|subject"
    r"|card|deck|build(?:ing)?|construction|cop(?:y|ie)|number|format|edition|english|rule|regulation"
    r"|ban|banned|banlist|restrict(?:ed|ion)?|limit(?:ed|ation)?|forbidden|place|placed|impose|imposed"
    r"|official(?:ly)?|sanctioned|tournament|event|play|player|fight|fighter|game|competitive"
    r"|order|keep|maintain|ensure|fair|balanced?|healthy|environment"
    r"|refer|set|prevent|specific|level"
    r"|bushiroad|cardfight|vanguard|tcg|source|site|website"
    r"|legend|key|icon|symbol|term|name|meaning|description|explanation|status|type)s?"
)
# Harmless only together: "can be used" would lift a ban. The last is the page's name in Japanese.
_PHRASES = re.compile(
    r"['’]s\b|cannot be used|can be placed|different (?:level|type|kind)s"
    r"|^\s*card restrictions\s*\([\u3040-\u30ff][^()]*\)"
)


def is_general(text: str) -> bool:
    """Whether the text could stand on any ban list."""
    words = re.findall(r"[^\W_]+|[*†‡?]", _PHRASES.sub(" ", text.lower()))
    return all(map(_GENERAL.fullmatch, words))


def notes_among(lines: Sequence[Line]) -> list[Line]:
    """The lines that may change what the rows mean, or restrict cards that no row names."""
    return [line for line in _without_legend(lines) if not _is_harmless(line)]


def has_unknown_image(line: Sequence[Inline]) -> bool:
    return any(part.kind == "image" and not scope_words([part]).strip() for part in line)


def leading_term(line: Line) -> object:
    first = next((p for p in line if p.kind == "image" or p.text.strip()), Inline("text"))
    opening = first._replace(text=re.split(r"[:–—]| - ", first.text)[0])
    rulings = read_status([opening]) if opening.kind == "image" or is_term(opening.text) else []
    return rulings and rulings[0].terms and (rulings[0].terms, rulings[0].limit)


def _is_harmless(line: Line) -> bool:
    titles = (part.title for part in line if part.kind == "link" and part.title[:5] != "Help:")
    return not has_unknown_image(line) and all(map(is_general, (scope_words(line), *titles)))


def _without_legend(lines: Sequence[Line]) -> list[Line]:
    """The lines, less several different terms and what explains each."""
    terms = {at: term for at, line in enumerate(lines) if (term := leading_term(line))}
    if not _TERMS_OF_A_LEGEND <= len(terms) == len(set(terms.values())):
        return list(lines)
    bare = [at for at in terms if not re.search(r"(?:\w+\W+){5}", scope_words(lines[at]))]
    # Where terms follow one another, the line after the last one explains none.
    explaining = set() if min(terms) + 1 in terms else {at + 1 for at in bare}
    return [line for at, line in enumerate(lines) if at not in terms and at not in explaining]
