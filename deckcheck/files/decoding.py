"""Turn a file into text, however it was saved."""

import codecs
from typing import BinaryIO, NamedTuple

from deckcheck.files.limits import FILE_BYTES, MIB, too_large
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr, translatable

_FIRST_READ = 1 << 16
_SAMPLE_BYTES = 1 << 15

# UTF-32 comes first, because its little-endian mark starts like that of UTF-16.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_NOT_TEXT = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): translatable(
        "this is a picture; save or paste its content as plain text"
    ),
    (b"%PDF-",): translatable("this is a PDF; save or paste its content as plain text"),
    (b"{\\rtf",): translatable(
        "this is a rich text document; save or paste its content as plain text"
    ),
    (b"\xd0\xcf\x11\xe0",): translatable(
        "this is an old or password-protected Office file; save or paste its content as plain text"
    ),
    (b"PK\x03\x04", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"): translatable(
        "this is an archive; save or paste its content as plain text"
    ),
}


class Decoded(NamedTuple):
    """A file's text, and how it was saved. Its lines all end in "\\n", whatever the file's did."""

    text: str
    encoding: str = "utf-8"  # a codec that writes no byte order mark of its own
    mark: bytes = b""  # the byte order mark that the file starts with
    is_mixed: bool = False  # the lines that are valid UTF-8 were read so, and not in `encoding`
    notice: str = ""  # for the reader of the report, if the encoding is a guess


def read_bytes(path: str, limit: int = FILE_BYTES) -> bytes:
    """The content of a file of at most `limit` bytes."""
    try:
        with open(path, "rb") as file:
            return read_rest(file, b"", limit)
    except (OSError, ValueError) as error:
        raise cannot_read(error) from None


def read_rest(stream: BinaryIO, start: bytes, limit: int = FILE_BYTES) -> bytes:
    """What was already read of a stream and all that follows, at most `limit` bytes together."""
    parts, size = [start], len(start)
    while size <= limit and (part := stream.read(max(_FIRST_READ, min(size, MIB)))):
        parts.append(part)
        size += len(part)
    if size > limit:
        raise too_large("the file", limit)
    return b"".join(parts)


def cannot_read(error: OSError | ValueError) -> UnreadableError:
    """The system's refusal, in words that do not depend on its language."""
    causes: dict[type, str] = {
        FileNotFoundError: tr("no such file"),
        NotADirectoryError: tr("no such file"),
        IsADirectoryError: tr("this is a folder, not a file"),
        PermissionError: tr("no permission to read the file"),
    }
    return UnreadableError(
        causes.get(type(error)) or tr("the file cannot be read: {error}", error=error)
    )


def decode(content: bytes) -> str:
    return decoded(content).text


def decoded(content: bytes) -> Decoded:
    """Raises UnreadableError for what is not text."""
    for starts, cause in _NOT_TEXT.items():
        if content.startswith(starts):
            raise UnreadableError(tr(cause))
    encoding = wide_encoding(content)
    mark = "\ufeff".encode(encoding or "utf-8")
    mark = mark if content.startswith(mark) else b""
    try:
        found = Decoded(content.decode(encoding or "utf-8"), encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            cause = tr("the {encoding} text is cut or damaged", encoding=encoding[:6].upper())
            raise UnreadableError(cause) from None
        found = _in_an_older_encoding(content.removeprefix(mark))
    text = found.text.rstrip("\0\x1a")
    if "\0" in text:
        raise UnreadableError(tr("this is a binary file, not text"))
    return found._replace(text=plain_lines(text), mark=mark)


def plain_lines(text: str) -> str:
    """The text without a byte order mark, and with every line ending in "\\n"."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff")


def wide_encoding(content: bytes) -> str | None:
    """The UTF-16 or UTF-32 encoding that the content starts in, if it does."""
    if b"\0" not in content[:200] and content[:1] < b"\xfe":
        return None
    for mark, encoding in _BYTE_ORDER_MARKS:
        if content.startswith(mark):
            return encoding
    # Without a mark, Latin letters give it away: every other byte is zero.
    even, odd = content[0:200:2], content[1:200:2]
    for zeros, letters, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if zeros.count(0) * 2 > len(zeros) and letters.count(0) * 10 < len(letters):
            return encoding
    return None


def _in_an_older_encoding(content: bytes) -> Decoded:
    from deckcheck.files.encodings import TITLES, WINDOWS, likeliest_encoding

    # Line by line, because a list pasted together from two files can hold both encodings.
    lines = content.splitlines(True) if len(content) <= MIB else [content]
    texts = list(map(_as_utf8, lines))
    older = b"".join(line for line, text in zip(lines, texts, strict=True) if not text)
    first = older.decode("ascii", "replace").index("\ufffd")
    encoding, reads_well = likeliest_encoding(older[max(first - 100, 0) :][:_SAMPLE_BYTES])
    notice = ""
    if encoding != WINDOWS or not reads_well:
        notice = tr(
            "the file is not UTF-8, and was read as {encoding}; "
            "if a name looks wrong, save it as UTF-8",
            encoding=TITLES[encoding],
        )
    whole = "".join(
        text or line.decode(encoding, "replace") for line, text in zip(lines, texts, strict=True)
    )
    return Decoded(whole, encoding, is_mixed=not all(map(str.isascii, texts)), notice=notice)


def _as_utf8(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return ""
