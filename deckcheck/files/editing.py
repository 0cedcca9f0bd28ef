"""Change parts of a text file, and keep every other byte as it was saved."""

import codecs
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from deckcheck.files.decoding import decoded
from deckcheck.model.names import fold

_TYPED_AS = {"“": '"', "”": '"', "‘": "'", "’": "'", "–": "-", "—": "-"}


class Edit(NamedTuple):
    """New text for `SavedText.text[start:end]`."""

    start: int
    end: int
    text: str


class SavedText:
    """A file's text with its own line ends and byte order mark. Raises UnreadableError."""

    def __init__(self, content: bytes) -> None:
        self.content, self._codec = content, _codec_of(content)
        self.text = content.decode(self._codec)

    def storable(self, text: str) -> str:
        """The text, with each sign that the encoding lacks as a keyboard would type it."""
        return "".join(s if s.encode(self._codec, "ignore") else _typed(s) for s in text)

    def edited(self, edits: Iterable[Edit]) -> bytes:
        """The content after edits that do not overlap. What cannot be stored becomes "?"."""
        # Bytes are spliced, because Shift-JIS has two codes for some signs.
        pieces, done, offset = [], 0, 0  # how far the text is copied, and how far its bytes
        for start, end, text in sorted(edits):
            kept = offset + self._size(done, start)
            pieces += [self.content[offset:kept], text.encode(self._codec, "replace")]
            done, offset = end, kept + self._size(start, end)
        return b"".join((*pieces, self.content[offset:]))

    def _size(self, start: int, end: int) -> int:
        return len(self.text[start:end].encode(self._codec))


def _codec_of(content: bytes) -> str:
    """The codec to edit in. It neither drops nor adds a byte order mark."""
    encoding = decoded(content).encoding
    if encoding in ("utf_16", "utf_32"):
        return encoding + ("_le" if content.startswith(codecs.BOM_LE) else "_be")
    return "utf_8" if encoding == "ascii" else encoding


def _typed(sign: str) -> str:
    if (plain := unicodedata.normalize("NFKC", sign)).isascii():
        return plain
    letters = fold(sign)
    return _TYPED_AS.get(sign) or (letters.capitalize() if sign.isupper() else letters)
