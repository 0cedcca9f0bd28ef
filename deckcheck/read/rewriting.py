"""From a card line back to its place in the file, and the edits that may change it there.

The readers keep no offsets, so these are proposals, the likeliest first. Only reading the edited
file again shows which of them is right.
"""

import re
import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from deckcheck.files.editing import Edit, SavedText
from deckcheck.model.decklist import Change, Line
from deckcheck.model.names import fold
from deckcheck.read.quoting import Value, escaped, is_plain_in_yaml, repeated_keys, values_in

# What may stand between two letters of a name. Markup may not, since an edit would cut it in half.
_IN_A_NAME = r"(?:[^\w\r\n*`<>\[\]]|&amp;|&quot;|&#\d+;|(?<!_)_(?!_))*"
_IN_A_LINE = r"(?:&amp;|&quot;|&#\d+;|[^\w\r\n]|_)*"
_MARKUP = r"[*`<>\[\]]|^\W*$"
_SIGNS_TO_THE_END = re.compile(r"[^\w\r\n]*?(?:[\r\n,;\t\"]|\\n|$)")
_LONGEST_LINE = 5000


class Rewriter:
    """Proposes edits to one file."""

    def __init__(self, content: bytes, path: str, decks: Iterable[Iterable[Line]]) -> None:
        self._saved = saved = SavedText(content)
        self._text, self._searched = saved.text, _simplified(saved.text)
        self._values, self._delimiter = values_in(saved.text, path.rpartition(".")[2].lower())
        self._line_end = next(iter(re.findall(r"\r\n?|\n", saved.text[:_LONGEST_LINE])), "\n")
        self._places = cache(self._find_places)  # an event has the same line for many players
        # By deck, line number and text: how many such lines come before it in the file.
        self._repeats, seen = {}, Counter[str]()
        for deck, lines in enumerate(decks):
            for number, text in dict.fromkeys(line[:2] for line in lines):
                self._repeats[deck, number, text] = seen[fold(text)]
                seen[fold(text)] += 1

    def contents(self, changes: Iterable[tuple[int, Change]]) -> Iterator[bytes]:
        """The file with all these changes, each of which comes with the index of its deck."""
        is_yaml = any(value.style.startswith("yaml") for value in self._values)
        ways = [self._edits(deck, one.line, *edit) for deck, one in changes for edit in one.edits]
        for edits in zip(*ways, strict=False):
            content = self._saved.edited(set(edits))
            # Other programs refuse a map that has a key twice, or lose one of the two.
            if not is_yaml or repeated_keys(content) <= repeated_keys(self._saved.content):
                yield content

    def _edits(self, deck: int, line: Line, old: str, new: str) -> Iterator[Edit]:
        """The ways to put `new` for `old` in a line, or before the line if `old` is empty."""
        repeats = self._repeats.get((deck, line.number, line.text), 0)
        new = self._saved.storable(new).replace("\n", self._line_end)
        # In a table or in YAML, only a card's name is sure to be written as the line has it.
        name = line.readings[-1].name if line.kind == "card" else ""
        places = self._places(line.text, old or name or line.text)
        for step in range(len(places)):
            start, end = places[(repeats + step) % len(places)]
            value = self._value_at(start)
            if not old:
                yield from self._before_the_line(start, value, new)
                continue
            start, end = self._widened(start, end, value, old, new)
            if quoted := self._in_new_quotes(start, end, value, new):
                yield quoted
            yield Edit(start, end, escaped(new, value.style))

    def _before_the_line(self, at: int, cell: Value, new: str) -> Iterator[Edit]:
        start = self._after_last("\r\n\ufeff", at)
        for begin in (max(start, cell.start), start) if cell.style == "cell" else (start,):
            indent = re.split(r"\S", self._text[begin:at])[0]
            text = new + indent if new.endswith(self._line_end) else new
            yield Edit(begin + len(indent), begin + len(indent), text)

    def _find_places(self, line: str, words: str) -> list[tuple[int, int]]:
        """Where the file has these words: in lines just like this one, then in longer, then any."""
        text = self._searched
        lines = filter(self._is_whole, _pattern(line, _IN_A_LINE).finditer(text))
        ends = {found.span(): _SIGNS_TO_THE_END.match(text, found.end()) for found in lines}
        wanted = _pattern(words, _IN_A_LINE if words == line else _IN_A_NAME)
        if words != line and re.search(_MARKUP, words):
            wanted = re.compile(f"{re.escape(_simplified(words))}|{wanted.pattern}")
        last_signs = len(re.findall(r"\W*$", line)[0])  # which `ends` stops short of at a quote
        inside = [
            found
            for (start, end), signs in sorted(ends.items(), key=lambda item: not item[1])
            for found in wanted.finditer(
                text, start, max(signs.end() if signs else 0, end + last_signs)
            )
        ]
        ranked = sorted((*inside, *wanted.finditer(text)), key=lambda one: not self._is_whole(one))
        return list(dict.fromkeys(found.span() for found in ranked))

    def _after_last(self, borders: str, at: int) -> int:
        return 1 + max(self._text.rfind(one, max(at - _LONGEST_LINE, 0), at) for one in borders)

    def _is_whole(self, found: re.Match[str]) -> bool:
        """Whether it starts and ends in the middle of no word."""
        edges = (self._text[at - 1 : at + 1] for at in found.span())
        return not any(len(edge) == 2 and edge.isalnum() for edge in edges)

    def _value_at(self, at: int) -> Value:
        before = bisect_right(self._values, at, key=lambda value: value.start)
        if before and at < self._values[before - 1].end:
            return self._values[before - 1]
        return Value(max(at - _LONGEST_LINE, 0), at + _LONGEST_LINE, "typed")

    def _widened(
        self, start: int, end: int, value: Value, written: str, name: str
    ) -> tuple[int, int]:
        """The place with the punctuation around it, or a suffix, that belongs to the name."""
        old, new = (_simplified(escaped(text, value.style)) for text in (written, name))
        openings = ["", *re.findall(r"^\W+", old), *re.findall(r"^\W+", new)]
        endings = ["", *re.findall(r"\w([^\w\s]+ ?)\W*$", old), *re.findall(r"(?=(\W.*))", new)]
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
            first = self._after_last(f"{delimiter}\r\n\ufeff", start)
            last = end + len(re.split(f"[{delimiter}\r\n]", text[end : value.end], maxsplit=1)[0])
            new = text[first:start] + name + text[end:last]
            return Edit(first, last, '"' + escaped(new, "cell") + '"')
        return None


def _pattern(text: str, between: str) -> re.Pattern[str]:
    """Finds the letters of a text. Many programs write "é" as "\\xE9" in YAML."""
    spellings = dict.fromkeys((text, text.encode("ascii", "backslashreplace").decode()))
    ways = (between.join(re.findall(r"[^\W_]", _simplified(one))) for one in spellings)
    return re.compile(f"(?:{'|'.join(filter(None, ways)) or '(?!)'})[\u0300-\u036f\u3099\u309a]*")


def _simplified(text: str) -> str:
    """Lower case, with no accents or wide letters. Each character keeps its offset."""
    return text.translate({ord(c): unicodedata.normalize("NFKD", c).lower()[0] for c in set(text)})
