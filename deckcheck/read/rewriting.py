"""From a card line back to its place in the file, and the edits that may change it there.

The readers keep no offsets, so these are proposals, the likeliest first. Only reading the edited
file again shows which of them is right.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate

from deckcheck.files.editing import Edit, SavedText
from deckcheck.model.decklist import Line
from deckcheck.model.names import fold
from deckcheck.read.quoting import Value, escaped, is_plain_in_yaml, values_in

# What may stand between two letters of a name. Markup may not, since an edit would cut it in half.
_BETWEEN = r"(?:[^\w\r\n*`<>\[\]]|&amp;|&quot;|&#\d+;|(?<!_)_(?!_))*"


class Rewriter:
    """Proposes edits to one file. Each proposal is the list of edits for one place."""

    def __init__(self, saved: SavedText, suffix: str) -> None:
        self._saved, self._text, self._searched = saved, saved.text, _simplified(saved.text)
        self._values, self._delimiter = values_in(saved.text, suffix)
        self._line_ends = list(accumulate(map(len, saved.lines())))

    def renamings(self, line: Line, written: str, name: str) -> Iterator[list[Edit]]:
        written = _without_marks(line, written, name)
        name = self._saved.storable(name)
        for start, end in self._places(line, written):
            value = self._value_at(start)
            start, end = self._widened(start, end, value, written, name)
            if quoted := self._in_new_quotes(start, end, value, name):
                yield [quoted]
            yield [Edit(start, end, escaped(name, value.style))]

    def commentings(self, line: Line, written: str) -> Iterator[list[Edit]]:
        for at, _ in self._places(line, written):
            start = 1 + max(self._text.rfind(end, 0, at) for end in "\r\n\ufeff")
            cell = self._value_at(at)
            for begin in (max(start, cell.start), start) if cell.style == "cell" else (start,):
                indent = len(self._text[begin:at]) - len(self._text[begin:at].lstrip())
                yield [Edit(begin + indent, begin + indent, "# ")]

    def _places(self, line: Line, written: str) -> list[tuple[int, int]]:
        """Where the file has the letters of a name, those in the card's own line first."""
        lines = [found.span() for found in self._matches(line.text) if self._is_whole(found)]

        def distance(found: re.Match[str]) -> tuple[bool, ...]:
            number = 1 + bisect_right(self._line_ends, found.start())
            is_inside = any(start <= found.start() < end for start, end in lines)
            return not is_inside, number != line.number, not self._is_whole(found)

        return [found.span() for found in sorted(self._matches(written), key=distance)]

    def _matches(self, text: str) -> Iterator[re.Match[str]]:
        # Many programs write "é" as "\xE9" in YAML.
        for spelling in dict.fromkeys((text, text.encode("ascii", "backslashreplace").decode())):
            if letters := re.findall(r"[^\W_]", _simplified(spelling)):
                accents = "[\u0300-\u036f\u3099\u309a]*"
                yield from re.finditer(_BETWEEN.join(letters) + accents, self._searched)

    def _is_whole(self, found: re.Match[str]) -> bool:
        start, end = found.span()
        return not any(map(str.isalnum, self._text[start - 1 : start] + self._text[end : end + 1]))

    def _value_at(self, at: int) -> Value:
        around = (value for value in self._values if value.start <= at < value.end)
        return next(around, Value(0, len(self._text), "typed"))

    def _widened(
        self, start: int, end: int, value: Value, written: str, name: str
    ) -> tuple[int, int]:
        """The place with the punctuation around it, or a suffix, that belongs to the name."""
        old, new = (_simplified(escaped(text, value.style)) for text in (written, name))
        openings = ["", *re.findall(r"^\W+", old), *re.findall(r"^\W+", new)]
        endings = ["", *re.findall(r"\w([^\w\s]+)\W*$", old), *re.findall(r"(?=(\W.*))", new)]
        before, after = self._searched[value.start : start], self._searched[end : value.end]
        start -= max(map(len, filter(before.endswith, openings)))
        return start, end + max(map(len, filter(after.startswith, endings)))

    def _in_new_quotes(self, start: int, end: int, value: Value, name: str) -> Edit | None:
        """The edit that puts a value in quotes, if it has none and the name needs them."""
        text, delimiter = self._text, self._delimiter
        if value.style in ("yaml block", "yaml flow"):
            new = text[value.start : start] + name + text[end : value.end]
            if not is_plain_in_yaml(new, value.style):
                return Edit(value.start, value.end, "'" + escaped(new, "yaml '") + "'")
        needs_quotes = delimiter and set(name) & {delimiter, '"'} - set(text[start:end])
        if value.style == "typed" and needs_quotes:
            first = 1 + max(text.rfind(border, 0, start) for border in f"{delimiter}\r\n\ufeff")
            last = end + len(re.split(f"[{delimiter}\r\n]", text[end:], maxsplit=1)[0])
            new = text[first:start] + name + text[end:last]
            return Edit(first, last, '"' + escaped(new, "cell") + '"')
        return None


def _without_marks(line: Line, written: str, name: str) -> str:
    """The unknown name "Blaster Blad V" may end in a mark, which must stay on the line."""
    shorter = (r.name for r in line.readings if r.marks and r.name and written.startswith(r.name))
    return max(
        sorted({written, *shorter}, key=len),
        key=lambda text: SequenceMatcher(None, fold(text), fold(name)).ratio(),
    )


def _simplified(text: str) -> str:
    """Lower case, with no accents or wide letters. Each character keeps its offset."""
    return text.translate({ord(c): unicodedata.normalize("NFKD", c).lower()[0] for c in set(text)})
