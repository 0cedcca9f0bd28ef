"""Change parts of a text file, and keep every other byte as it was saved."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from deckcheck.files.decoding import decoded
from deckcheck.model.names import fold

_LINE = r"[^\r\n]*(?:\r\r\n|\r\n|\r|\n)|[^\r\n]+"
_TYPED_AS = {"“": '"', "”": '"', "‘": "'", "’": "'", "–": "-", "—": "-"}


class Edit(NamedTuple):
    """New text for `SavedText.text[start:end]`."""

    start: int
    end: int
    text: str


class _Part(NamedTuple):
    start: int
    offset: int  # in bytes
    encoding: str


class SavedText:
    """A file's text with its own line ends and byte order mark. Raises UnreadableError."""

    def __init__(self, content: bytes) -> None:
        self.content, self.text = content, ""
        found = decoded(content)
        self._parts: list[_Part] = []
        # A list that was pasted together can have another encoding on each line.
        pieces = content.splitlines(True) if found.is_mixed else [content]
        offset = 0
        for piece in pieces:
            encoding = "utf-8" if found.is_mixed and _is_utf8(piece) else found.encoding
            self._parts.append(_Part(len(self.text), offset, encoding))
            self.text += piece.decode(encoding, "surrogateescape")
            offset += len(piece)

    def lines(self) -> list[str]:
        return re.findall(_LINE, self.text)

    def storable(self, text: str, at: int) -> str:
        """The text, with what the encoding at that place lacks as a keyboard would type it."""
        encoding = self._part(at).encoding
        return "".join(sign if sign.encode(encoding, "ignore") else _typed(sign) for sign in text)

    def edited(self, edits: Iterable[Edit]) -> bytes:
        """The content after edits that do not overlap. What cannot be stored becomes "?"."""
        content = self.content
        for start, end, text in sorted(edits, reverse=True):
            new = text.encode(self._part(start).encoding, "replace")
            content = content[: self._offset(start)] + new + content[self._offset(end) :]
        return content

    def _part(self, at: int) -> _Part:
        return next(part for part in reversed(self._parts) if part.start <= at)

    def _offset(self, at: int) -> int:
        start, offset, encoding = self._part(at)
        return offset + len(self.text[start:at].encode(encoding, "surrogateescape"))


def _is_utf8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def _typed(sign: str) -> str:
    if (plain := unicodedata.normalize("NFKC", sign)).isascii():
        return plain
    letters = fold(sign)
    return _TYPED_AS.get(sign) or (letters.capitalize() if sign.isupper() else letters)
