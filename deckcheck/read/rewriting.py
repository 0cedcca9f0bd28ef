"""From a card line back to its place in the file, and the edits that may change it there.

The readers keep no offsets, so these are proposals, the likeliest first. Only reading the edited
file again shows which of them is right.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from html import unescape
from itertools import accumulate
from typing import NamedTuple

import yaml

from deckcheck.files.editing import Edit, SavedText
from deckcheck.model.decklist import Line
from deckcheck.read.quoting import Style, Value, escaped, is_plain_in_yaml, quoting_of

_MARKUP = (
    r"\*\*|__|`|\[\[|\]\](?!\()|\]\(https?:[^\s)]*\)|</?[a-z]\w{0,5}(?: \w+=[^<>\n]*)?/?>|"
    r"(?i:\[/?(?:[biu]|url|size|colou?r|font|card)(?:=[^\]\n]*)?\])"
)
_FOLDED_LINE = r"[ \t]*[\r\n]\s*"
# What stands for one sign in each style.
_ESCAPES: dict[Style, str] = {
    "typed": "(?!)",
    "cell": '""',
    "yaml '": f"''|{_FOLDED_LINE}",
    'yaml "': rf"\\(?:x\w\w|u\w{{4}}|U\w{{8}}|[\r\n]\s*|.)|{_FOLDED_LINE}",
    "yaml block": _FOLDED_LINE,
    "yaml flow": _FOLDED_LINE,
}


class _Sign(NamedTuple):
    start: int
    end: int
    text: str  # what it stands for; empty for markup


class Rewriter:
    """Proposes edits to one file. Each proposal is a place, and the edits for it."""

    def __init__(self, saved: SavedText, suffix: str) -> None:
        self._saved, self._text = saved, saved.text
        self._quoting = quoting_of(saved.text, suffix)
        self._is_ascii = saved.text.lstrip("\ufeff").isascii()
        self._signs = list(self._all_signs())
        keys = [_key(sign.text) for sign in self._signs]
        self._letters, self._letter_ends = "".join(keys), list(accumulate(map(len, keys)))
        self._line_ends = list(accumulate(map(len, saved.lines())))

    def renamings(self, line: Line, written: str, name: str) -> Iterator[list[Edit]]:
        written = _without_marks(line, written, name)
        name = self._saved.storable(name)
        for place in self._places(line, written):
            yield from self._spellings(self._widened(place, written, name), name)

    def commentings(self, line: Line, written: str) -> Iterator[list[Edit]]:
        for place in self._places(line, written):
            at = self._signs[place.start].start
            start = 1 + max(self._text.rfind(end, 0, at) for end in "\r\n\ufeff")
            cell = self._quoting.value_around(at, at)
            for begin in dict.fromkeys((max(start, cell.start) if cell else start, start)):
                is_in_yaml = cell and cell.style != "cell" and begin == cell.start
                if not is_in_yaml:
                    begin += len(self._text[begin:at]) - len(self._text[begin:at].lstrip())
                    yield [Edit(begin, begin, "# ")]

    def _places(self, line: Line, written: str) -> list[range]:
        """The runs of signs that have the letters of a name, those in the card's own line first."""
        lines = list(self._runs("".join(_key(sign.text) for sign in _signs(line.text))))

        def distance(place: range) -> tuple[bool, ...]:
            number = 1 + bisect_right(self._line_ends, self._signs[place.start].start)
            around = [run for run in lines if place.start in run and place[-1] in run]
            is_whole = any(map(self._is_whole, around))
            return bool(lines) and not is_whole, number != line.number, not self._is_whole(place)

        return sorted(self._runs(_key(written)), key=distance)

    def _runs(self, letters: str) -> Iterator[range]:
        at = -1
        while letters and (at := self._letters.find(letters, at + 1)) >= 0:
            first, last = (bisect_right(self._letter_ends, n) for n in (at, at + len(letters) - 1))
            yield range(first, last + 1)

    def _is_whole(self, run: range) -> bool:
        beside = (*self._signs[: run.start][-1:], *self._signs[run.stop : run.stop + 1])
        return not any(sign.text.isalnum() for sign in beside)

    def _widened(self, place: range, written: str, name: str) -> list[_Sign]:
        """The signs of a place, and any punctuation around it that belongs to the name."""
        signs, start, stop = self._signs, place.start, place.stop
        value = self._quoting.value_around(signs[start].start, signs[stop - 1].end)
        low, high = (value.start, value.end) if value else (0, len(self._text))
        before = [sign for sign in signs[max(start - 9, 0) : start] if sign.start >= low]
        after = [sign for sign in signs[stop : stop + len(name)] if sign.end <= high]
        opening = (re.findall(r"^\W*", text)[0][::-1] for text in (written, name))
        endings = (name[found.start() :] for found in re.finditer(r"\W", name))
        ending = re.findall(r"[^\w\s]*", re.findall(r"\W*$", written)[0])[0]
        start -= max(_spelling(before[::-1], text) for text in opening)
        stop += max(_spelling(after, text) for text in (ending, *endings))
        while stop < len(signs) and unicodedata.combining(signs[stop].text[:1] or " "):
            stop += 1
        return signs[start:stop]

    def _spellings(self, old: list[_Sign], name: str) -> Iterator[list[Edit]]:
        """The name in place of the old signs: with new quotes around its value, and without."""
        start, end = old[0].start, old[-1].end
        value = self._quoting.value_around(start, end)
        bare = [self._difference(old, name, value.style if value else "typed")]
        quoted = self._quoted(start, end, name, value)
        yield from filter(None, (quoted, bare) if self._quoting.is_sure else (bare, quoted))
        if value and not self._quoting.is_sure:
            yield [self._difference(old, name, "typed")]

    def _difference(self, old: list[_Sign], name: str, style: Style) -> Edit:
        """The smallest edit from the old signs to the name, so that markup and escapes stay."""
        start, end, rest = old[0].start, old[-1].end, list(old)
        while rest and name.startswith(rest[0].text):
            name, start = name.removeprefix(rest[0].text), rest.pop(0).end
        while rest and name.endswith(rest[-1].text):
            name, end = name.removesuffix(rest[-1].text), rest.pop().start
        markup = "".join(self._text[sign.start : sign.end] for sign in rest if not sign.text)
        new = escaped(name, style)
        if style == 'yaml "' and self._is_ascii:
            new = re.sub(r"[^\0-~]", lambda sign: yaml.safe_dump(sign[0]).strip('"\n'), new)
        return Edit(start, end, new + markup)

    def _quoted(self, start: int, end: int, name: str, value: Value | None) -> list[Edit]:
        """The edit that puts a value in quotes, if it has none and the name needs them."""
        text, delimiter = self._text, self._quoting.delimiter
        if value and value.style in ("yaml block", "yaml flow"):
            new = text[value.start : start] + name + text[end : value.end]
            if not is_plain_in_yaml(" ".join(new.split()), value.style):
                return [Edit(value.start, value.end, "'" + escaped(new, "yaml '") + "'")]
        elif delimiter and not value and set(name) & {delimiter, '"'} - set(text[start:end]):
            first = 1 + max(text.rfind(border, 0, start) for border in f"{delimiter}\r\n\ufeff")
            last = end + len(re.split(f"[{delimiter}\r\n]", text[end:], maxsplit=1)[0])
            new = text[first:start] + name + text[end:last]
            return [Edit(first, last, '"' + escaped(new, "cell") + '"')]
        return []

    def _all_signs(self) -> Iterator[_Sign]:
        at = 0
        for start, end, style in self._quoting.values:
            yield from _signs(self._text[at:start], at)
            yield from _signs(self._text[start:end], start, style)
            at = end
        yield from _signs(self._text[at:], at)


def _without_marks(line: Line, written: str, name: str) -> str:
    """The unknown name "Blaster Blad V" may end in a mark, which must stay on the line."""
    shorter = (r.name for r in line.readings if r.marks and r.name and written.startswith(r.name))
    return max(
        sorted({written, *shorter}, key=len),
        key=lambda text: SequenceMatcher(None, _key(text), _key(name)).ratio(),
    )


def _signs(text: str, at: int = 0, style: Style = "typed") -> Iterator[_Sign]:
    for found in re.finditer(rf"(?s)({_MARKUP})|({_ESCAPES[style]})|&#?\w+;|.", text):
        sign = "" if found[1] else _unescaped(found[2]) if found[2] else unescape(found[0])
        yield _Sign(at + found.start(), at + found.end(), sign)


def _unescaped(escape: str) -> str:
    if escape[0] != "\\":
        return " " if escape.isspace() else escape[0]
    try:
        return str(yaml.safe_load(f'"{escape}"'))
    except yaml.YAMLError:
        return escape


@cache
def _key(text: str) -> str:
    """The folded letters and digits. Line ends stay, so that no match spans two lines."""
    signs = unicodedata.normalize("NFKD", text).casefold()
    return "".join(sign for sign in signs if sign.isalnum() or sign in "\r\n")


def _spelling(signs: list[_Sign], text: str) -> int:
    """How many of the first signs spell this text. 0 if they do not."""
    text, spelt = unicodedata.normalize("NFKD", text), ""
    for count, sign in enumerate(signs):
        if spelt == text:
            return count
        spelt += unicodedata.normalize("NFKD", sign.text)
    return len(signs) if spelt == text else 0
