"""Zip archives, unpacked within the limits: a form's one CSV, or a workbook.

The workbook library lays each sheet out as a full grid, and ends the process when memory runs
out. So a workbook is measured first, and a small file with one far-off cell is refused.
"""

import io
import re
import zlib
from functools import lru_cache
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from deckcheck.files import limits
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr

_PARTS_OF_A_DOCUMENT = ("[content_types].xml", "xl/workbook.xml", "content.xml")
_XLSX_CELL = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{0,9})(\d{1,12})["'][^<>]*(?<!/)>(?!</)""")
_XLSX_SHARED = re.compile(rb"""\st=["']s["'][^<>]*><(?:\w+:)?v>(\d{1,9})<""")
_XLSX_STRING_END = re.compile(rb"</(?:\w+:)?si>|<(?:\w+:)?si/>")
_XLSX_STRING_COUNT = re.compile(rb"""\suniqueCount=["']\d+["']""")
_ODS_TAG = re.compile(rb"<table:(table-row|(?:covered-)?table-cell|table)(\s[^<>]*|/)?>")
_ODS_REPEAT = re.compile(rb"""-repeated\s*=\s*["']\+?(\d{1,18})""")
_ODS_SPACES = re.compile(rb"""\stext:c\s*=\s*["']\+?\d{3,}["']""")


def lone_table(content: bytes) -> bytes | None:
    """The CSV or TSV in an archive, as Google Forms gives it. None if there is none."""
    files = _unpacked(content, (".csv", ".tsv", *_PARTS_OF_A_DOCUMENT))
    # macOS packs a hidden file of the same name beside each file, which is no table.
    tables = [files[name] for name in files if not name.rpartition("/")[2].startswith(".")]
    if not tables or any(name.endswith(".xml") for name in files):
        return None
    if len(tables) > 1:
        raise UnreadableError(tr("this archive holds several tables; unpack it first"))
    if len(tables[0]) > limits.FILE_BYTES:
        raise limits.too_large("the file", limits.FILE_BYTES)
    return tables[0]


def _unpacked(content: bytes, endings: tuple[str, ...]) -> dict[str, bytes]:
    """The files whose names have one of the endings, in any case."""
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            members = archive.infolist()
            if len(members) > limits.ARCHIVE_PARTS:
                raise limits.too_many("parts", limits.ARCHIVE_PARTS)
            if sum(member.file_size for member in members) > limits.UNPACKED_BYTES:
                raise limits.too_large("the workbook", limits.UNPACKED_BYTES)
            wanted = [member for member in members if member.filename.lower().endswith(endings)]
            if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in wanted):
                raise BadZipFile
            # Never read more of a file than the size that it claims.
            return {m.filename: archive.open(m).read(m.file_size) for m in wanted}
    except (BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OverflowError):
        raise UnreadableError(tr("the workbook or archive is cut, damaged or locked")) from None


def checked_workbook(content: bytes) -> bytes:
    """The workbook's XML parts, packed again: what the library reads is what was measured."""
    parts = _unpacked(content, (".xml", ".rels", "mimetype"))
    if "xl/workbook.xml" in parts:
        cells, size = _measure_xlsx(parts)
    elif b"<office:spreadsheet" in parts.get("content.xml", b""):
        parts["content.xml"] = _ODS_SPACES.sub(b"", parts["content.xml"])
        cells, size = _measure_ods(parts["content.xml"])
    elif "content.xml" in parts or "word/document.xml" in parts:
        cause = tr("this is a word processor's document; save or paste the list as plain text")
        raise UnreadableError(cause)
    else:
        raise UnreadableError(tr("this is an archive, not a workbook or one CSV; unpack it first"))
    if cells > limits.TABLE_CELLS:
        raise limits.too_many("cells", limits.TABLE_CELLS)
    if size > limits.UNPACKED_BYTES:
        raise limits.too_large("the workbook", limits.UNPACKED_BYTES)
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return packed.getvalue()


def _measure_xlsx(parts: dict[str, bytes]) -> tuple[int, int]:
    """The cells of all grids, and the bytes of the shared strings once each use is a copy."""
    lengths: list[int] = []
    for name, part in parts.items():
        if name.lower().endswith("sharedstrings.xml"):
            parts[name] = _XLSX_STRING_COUNT.sub(b"", part)
            lengths = [len(string) for string in _XLSX_STRING_END.split(part)]
    cells = size = 0
    for part in parts.values():
        if b"sheetData" in part:
            height = width = 0
            for found in _XLSX_CELL.finditer(part):
                height, width = max(height, int(found[2])), max(width, _column(found[1]))
            cells += height * width
            uses = map(int, _XLSX_SHARED.findall(part))
            size += sum(lengths[index] for index in uses if index < len(lengths))
    return cells, size


@lru_cache(maxsize=1024)
def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters.upper()[::-1]))


def _measure_ods(content: bytes) -> tuple[int, int]:
    """The cells of all grids, and the bytes of their text, with every repeat written out."""
    cells = size = height = width = row = column = 0
    rows_repeat = copies = 1
    end = 0
    for tag in _ODS_TAG.finditer(content):
        size += copies * (tag.start() - end)
        kind, attributes, end, copies = tag[1], tag[2] or b"", tag.end(), 1
        repeat = int(found[1]) if (found := _ODS_REPEAT.search(attributes)) else 1
        if kind == b"table":
            cells, height, width, row = cells + height * width, 0, 0, 0
        elif kind == b"table-row":
            row, column, rows_repeat = row + repeat, 0, repeat
        else:
            column += repeat
            if b"value" in attributes or b"formula" in attributes:
                height, width, copies = row, max(width, column), repeat * rows_repeat
                size += (copies - 1) * len(attributes)
    return cells + height * width, size + (copies - 1) * (len(content) - end)
