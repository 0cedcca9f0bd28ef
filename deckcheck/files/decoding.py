"""Turn a file into text, however it was saved."""

from functools import partial
from itertools import islice
from math import inf
from typing import BinaryIO, NamedTuple

from charset_normalizer import from_bytes

from deckcheck.files.limits import FILE_BYTES, too_large
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr, translatable

ZIP_START = b"PK\x03\x04"  # of an archive or a workbook
_BLOCK = 1 << 16

# Without "ascii", the library does not stop at UTF-8 that reads well.
_UNICODE = "ascii utf_8 utf_16 utf_16_le utf_16_be utf_32 utf_32_le utf_32_be"
_OLDER_ENCODINGS = {"cp1252": "Windows-1252", "cp932": "Shift-JIS"}
# Longer samples make names such as "PR♥ISM" look garbled in UTF-8. Shorter ones have too few
# letters to tell Windows-1252 from Shift-JIS.
_SAMPLE_BYTES = 48
_TINY_SAMPLE_BYTES = 2  # for a single line, in which one odd sign would weigh too much
_MOST_SAMPLES = 16

_NOT_TEXT = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): translatable("this is a picture"),
    (b"%PDF-",): translatable("this is a PDF"),
    (b"{\\rtf",): translatable("this is a rich text document"),
    (b"\xd0\xcf\x11\xe0",): translatable("this is an old or password-protected Office file"),
    (ZIP_START, b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"): translatable("this is an archive"),
}


class Decoded(NamedTuple):
    """A file's text, and how it was saved. Its lines all end in "\\n", whatever the file's did."""

    text: str
    encoding: str
    notice: str  # for the report; empty if the encoding is Unicode


def read_bytes(path: str, limit: int = FILE_BYTES) -> bytes:
    """The content of a file of at most `limit` bytes."""
    try:
        with open(path, "rb") as file:
            return read_rest(file, b"", limit)
    except (OSError, ValueError) as error:
        raise cannot_read(error) from None


def read_rest(stream: BinaryIO, start: bytes, limit: int = FILE_BYTES) -> bytes:
    """What was already read of a stream and all that follows, at most `limit` bytes together."""
    blocks = iter(partial(stream.read, _BLOCK), b"")  # one large read would allocate the limit
    content = start + b"".join(islice(blocks, limit // _BLOCK + 1))
    if len(content) > limit:
        raise too_large("the file", limit)
    return content


def cannot_read(error: OSError | ValueError) -> UnreadableError:
    """The system's refusal, in words that do not depend on its language."""
    if isinstance(error, (FileNotFoundError, NotADirectoryError)):
        return UnreadableError(tr("no such file"))
    if isinstance(error, IsADirectoryError):
        return UnreadableError(tr("this is a folder, not a file"))
    if isinstance(error, PermissionError):
        return UnreadableError(tr("no permission to read the file"))
    return UnreadableError(tr("the file cannot be read: {error}", error=error))


def decoded(content: bytes) -> Decoded:
    """Raises UnreadableError for what is not text."""
    for starts, cause in _NOT_TEXT.items():
        if content.startswith(starts):
            message = tr("{cause}; save or paste its content as plain text", cause=tr(cause))
            raise UnreadableError(message)
    size = _SAMPLE_BYTES if len(content) > _SAMPLE_BYTES else _TINY_SAMPLE_BYTES
    match = from_bytes(
        content,
        cp_isolation=[*_UNICODE.split(), *_OLDER_ENCODINGS],
        chunk_size=size,
        steps=max(1, min(_MOST_SAMPLES, (len(content) - 1) // size)),
        threshold=inf,  # or odd signs could overrule a byte order mark
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise UnreadableError(
            tr("this is not text in Unicode, Windows-1252 or Shift-JIS; save it as UTF-8")
        )
    text = str(match).rstrip("\0\x1a")  # padding, and the end-of-file sign of DOS
    if "\0" in text:
        raise UnreadableError(tr("this is a binary file, not text"))
    notice = ""
    if match.encoding in _OLDER_ENCODINGS:
        notice = tr(
            "the file was read as {encoding}; "
            "if a name looks wrong, save it as UTF-8 with a byte order mark",
            encoding=_OLDER_ENCODINGS[match.encoding],
        )
    return Decoded(plain_lines(text), match.encoding, notice)


def encoded(text: str) -> bytes:
    """A text as a file's content. The byte order mark leaves no doubt about its encoding."""
    return text.removeprefix("\ufeff").encode("utf-8-sig", "replace")


def plain_lines(text: str) -> str:
    """The text without a byte order mark, and with every line ending in "\\n"."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff")
