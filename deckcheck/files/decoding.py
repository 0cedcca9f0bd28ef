"""Turn a file into text, however it was saved."""

import codecs
from typing import BinaryIO

from deckcheck.files.limits import FILE_BYTES, MIB, too_large
from deckcheck.model.errors import UnreadableError

_FIRST_READ = 1 << 16

# UTF-32 comes first, because its little-endian mark starts like that of UTF-16.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_NOT_TEXT = (
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"), "a picture"),
    ((b"%PDF-",), "a PDF"),
    ((b"{\\rtf",), "a rich text document"),
    ((b"\xd0\xcf\x11\xe0",), "an old or password-protected Office file"),
    ((b"PK\x03\x04", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"), "an archive"),
)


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
        FileNotFoundError: "no such file",
        NotADirectoryError: "no such file",
        IsADirectoryError: "this is a folder, not a file",
        PermissionError: "no permission to read the file",
    }
    return UnreadableError(causes.get(type(error)) or f"the file cannot be read: {error}")


def decode(content: bytes) -> str:
    """The text in UTF-8, UTF-16, UTF-32 or Windows-1252, with every line ending in "\\n"."""
    for starts, kind in _NOT_TEXT:
        if content.startswith(starts):
            raise UnreadableError(f"this is {kind}; save or paste its content as plain text")
    if encoding := wide_encoding(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            raise UnreadableError(f"the {encoding[:6].upper()} text is cut or damaged") from None
    else:
        text = _decode_narrow(content)
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        raise UnreadableError("this is a binary file, not text")
    return plain_lines(text)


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


def _decode_narrow(content: bytes) -> str:
    try:
        return content.decode()
    except UnicodeDecodeError:
        pass
    # Line by line, because a list pasted together from two files can hold both encodings.
    if len(content) > MIB:
        return content.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    return "".join(map(_decode_line, content.removeprefix(codecs.BOM_UTF8).splitlines(True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
