"""Finding a card's name, or a near miss of it, in what the list page says outside plain rows."""

import re
from collections.abc import Iterable, Sequence

from deckcheck.model.banlist import BanList
from deckcheck.model.names import fold, split_suffix

_LETTERS_FOR_A_SLIP = 5
_LETTERS_FOR_TWO_SLIPS = 10
_LONGEST_QUOTE = 140
# Words are cut at capitals too, as in the file name "VictoriousDeer.png".
_WORD_BREAK = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z\d])")


class Mentions:
    def __init__(self, banlist: BanList) -> None:
        self._lines = [(line, fold(line)) for line in banlist.mentions]
        self._unlinked = set(banlist.unlinked)
        is_read = bool(banlist.mentions or banlist.unlinked)
        self._listed = [entry for entry in banlist.names() if is_read]

    def of(self, name: str) -> str | None:
        """The words of the page that may be about this card, if no plain row has them."""
        key, short = fold(name), fold(name.rpartition(",")[2])
        for line, letters in self._lines if key else ():
            if _holds(line, letters, key, _slips(key)) or (
                len(short) >= _LETTERS_FOR_A_SLIP and _holds(line, letters, short, 0)
            ):
                return line if len(line) <= _LONGEST_QUOTE else f"{line[: _LONGEST_QUOTE - 3]}..."
        return next((title for title in self._listed if self._may_mean(title, name)), None)

    def _may_mean(self, title: str, name: str) -> bool:
        """Whether a plain row that does not name this card may be a slip for it."""
        listed, suffix = split_suffix(title)
        key, other = fold(name), fold(listed)
        if key == fold(title) or not key:
            return False
        if key == other:
            return title in self._unlinked and not suffix.endswith(("Series", "Original"))
        if _shares_a_piece(other, key, _slips(key)) and _is_near(key, [other], _slips(key)):
            return True
        if title not in self._unlinked:
            return False
        words = set(_words(listed)) - {"the"}
        return (bool(words) and words <= set(_words(name))) or _holds(title, other, key, 0)


def _words(text: str) -> list[str]:
    return list(filter(None, map(fold, _WORD_BREAK.split(text))))


def _slips(key: str) -> int:
    return (len(key) >= _LETTERS_FOR_A_SLIP) + (len(key) >= _LETTERS_FOR_TWO_SLIPS)


def _holds(line: str, letters: str, key: str, slips: int) -> bool:
    """Whether some words in a row spell the key. `letters` is the folded line."""
    if not _shares_a_piece(letters, key, slips):
        return False
    if len(key) >= _LETTERS_FOR_TWO_SLIPS and key in letters:
        return True
    return _is_near(key, list(_runs(_words(line), len(key) - slips, len(key) + slips)), slips)


def _shares_a_piece(letters: str, key: str, slips: int) -> bool:
    """A quick test: of `slips` + 1 pieces with a letter between them, one must be whole."""
    step = (len(key) + 1) // (slips + 1)
    return any(key[at * step : (at + 1) * step - 1] in letters for at in range(slips + 1))


def _runs(words: Sequence[str], shortest: int, longest: int) -> Iterable[str]:
    for start in range(len(words)):
        run = ""
        for word in words[start : start + longest]:
            run += word
            if len(run) > longest:
                break
            if len(run) >= shortest:
                yield run


def _is_near(key: str, others: Sequence[str], slips: int) -> bool:
    others = [other for other in others if len(set(key) - set(other)) <= slips]
    if key in others or not (slips and others):
        return key in others
    from rapidfuzz.distance import OSA

    return any(OSA.distance(key, other) <= slips for other in others)
