"""What a page title says: the card's name, which version it is, or that it is no deck card."""

import re
import unicodedata
from typing import NamedTuple

_LONGEST_TITLE = 255  # bytes
_BRACKET = re.compile(r"(.*\S)\s*\(([^()]+)\)")
_NO_DECK_CARD = re.compile(
    r"(?:Forum|User|User blog|Talk|Template|Category|File|Special|Message Wall|Thread|Module"
    r"|Card (?:Gallery|Tips|Rulings|Lores|Errata|Trivia)|Set Gallery):"
    r"|List of |.*[ /]Gallery$|.*\([^()]*\b(?:ZERO|Archetype|Fighter Icon|[Dd]isambiguation)\b"
)
# Any other bracket belongs to the name, unless the page itself gives the name without it.
_VERSION = re.compile(
    r"(?:[VDG]|DZ) Series\b.*|Original|Trigger|(?:Anti-)?Crest|Card|Order|Token|Marker|G Unit"
    r"|Grade \d+|Stride Bonus|Break Ride|No Ability|.*\bPromo|.*\bStart Deck|Anime|Manga|\d+k"
    r"|God|Man and Valkyrie|Nogizaka46",
    re.IGNORECASE,
)
_SERIES = {"v series": "v", "d series": "d", "dz series": "d"}
_SMALL_WORDS = {"a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "the", "to", "with"}


class CardTitle(NamedTuple):
    """`version` is the bracket that tells cards of one name apart; None for the oldest."""

    name: str
    version: str | None = None

    @property
    def series(self) -> str | None:
        return _SERIES.get(" ".join((self.version or "").lower().split()[:2]))


def may_be_deck_card(title: str) -> bool:
    return not _NO_DECK_CARD.match(title)


def split_title(title: str) -> CardTitle:
    """The name as printed, and the version."""
    title = visible(title).replace("＃", "#")
    found = _BRACKET.fullmatch(title)
    if found and _VERSION.fullmatch(found[2]):
        return CardTitle(found[1], found[2])
    return CardTitle(title)


def stem(title: str) -> str:
    """The title without a last bracket of any kind: what all versions of a card begin with."""
    found = _BRACKET.fullmatch(title)
    return found[1] if found else title


def visible(text: str) -> str:
    """The text on one line, without the invisible characters that some titles hold."""
    text = " ".join(text.split())
    if text.isprintable():
        return text
    return "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))


def likely_titles(typed: str) -> list[str]:
    """The titles that a name as a player typed it most likely has, less any bracket."""
    # The wiki would cut a title at "#" without a word.
    title = visible(typed).replace("#", "＃").translate(str.maketrans("“”‘’", "\"\"''"))
    if not title or len(title.encode()) > _LONGEST_TITLE:
        return []
    bare = stem(title)
    return [bare, capitalised(bare)] if bare.islower() or bare.isupper() else [bare]


def capitalised(name: str) -> str:
    words = name.lower().split()
    return " ".join(
        word if index and word in _SMALL_WORDS else word[0].upper() + word[1:]
        for index, word in enumerate(words)
    )
