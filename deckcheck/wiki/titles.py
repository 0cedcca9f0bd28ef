"""What a page title says: the card's name, which version it is, or that it is no deck card."""

import re
import unicodedata
from typing import NamedTuple

from deckcheck.model.names import fold, one_line

_LONGEST_TITLE = 255  # bytes
LONGEST_QUOTE = 140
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


def name_key(title: str) -> str:
    return fold(split_title(title).name)


def is_near_miss(listed: str, name: str) -> bool:
    """Whether a title is this name with a remark, with words left out, or with a slip or two."""
    key, other = fold(name), name_key(listed)
    if key == other or not key:
        return False
    words, listed_words = ({*map(fold, text.split())} - {"the"} for text in (name, listed))
    if listed_words <= words or key == fold(stem(listed)):
        return True
    slips = min(len(key) // 5, 2)
    if len(set(key) ^ set(other)) > 2 * slips:
        return False  # most names end here, so that a plain check need not load the library
    from rapidfuzz.distance import OSA

    return OSA.distance(key, other) <= slips


def visible(text: str) -> str:
    """The text on one line, without the invisible characters that some titles hold."""
    text = one_line(text)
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
