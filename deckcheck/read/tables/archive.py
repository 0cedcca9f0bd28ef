"""Zip archives, unpacked within the limits: a form's one CSV, or a workbook.

The workbook library lays each sheet out as a full grid, and ends the process when memory runs
out. So a workbook is measured first, and a small file with one far-off cell is refused.
"""

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from functools import lru_cache

from deckcheck.files.limits import (
    ARCHIVE_PARTS,
    FILE_BYTES,
    TABLE_CELLS,
    UNPACKED_BYTES,
    too_large,
    too_many,
)
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr

_PARTS_OF_A_DOCUMENT = ("[Content_Types].xml", "xl/workbook.xml", "content.xml")
_XLSX_CELL = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{0,9})(\d{1,12})["'][^<>]*(?<!/)>(?!</)""")
_XLSX_SHARED = re.compile(rb"""\st=["']s["'][^<>]*><(?:\w+:)?v>(\d{1,9})<""")
_XLSX_STRING_END = re.compile(rb"</(?:\w+:)?si>|<(?:\w+:)?si/>")
_XLSX_STRING_COUNT = re.compile(rb"""\suniqueCount=["']\d+["']""")
_ODS_TAG = re.compile(rb"<table:(table-row|(?:covered-)?table-cell|table)(\s[^<>]*|/)?>")
_ODS_REPEAT = re.compile(rb"""-repeated\s*=\s*["']\+?(\d{1,18})""")
_ODS_SPACES = re.compile(rb"""\stext:c\s*=\s*["']\+?\d{3,}["']""")


def lone_table(content: bytes) -> bytes | None:
    """The CSV or TSV in an archive, as Google Forms gives it. None if there is none."""
    files = _unpacked(content, lambda n: n in _PARTS_OF_A_DOCUMENT or _is_a_table(n))
    if not files or any(name in _PARTS_OF_A_DOCUMENT for name in files):
        return None
    if len(files) > 1:
        raise UnreadableError(tr("this archive holds several tables; unpack it first"))
    (table,) = files.values()
    if len(table) > FILE_BYTES:
        raise too_large("the file", FILE_BYTES)
    return table


def _unpacked(content: bytes, is_wanted: Callable[[str], bool]) -> dict[str, bytes]:
    """The wanted files by name."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = archive.infolist()
            if len(members) > ARCHIVE_PARTS:
                raise too_many("parts", ARCHIVE_PARTS)
            if sum(member.file_size for member in members) > UNPACKED_BYTES:
                raise too_large("the workbook", UNPACKED_BYTES)
            return {m.filename: _content(archive, m) for m in members if is_wanted(m.filename)}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OverflowError):
        raise UnreadableError(tr("the workbook or archive is cut, damaged or locked")) from None


def _is_a_table(path: str) -> bool:
    """macOS packs a hidden file of the same name beside each file, which is no table."""
    return path.lower().endswith((".csv", ".tsv")) and not path.rpartition("/")[2].startswith(".")


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    with archive.open(member) as file:
        return file.read(member.file_size)  # never more than the size that it claims


def checked_workbook(content: bytes) -> bytes:
    """The workbook's XML parts, packed again: what the library reads is what was measured."""
    parts = _unpacked(content, lambda name: name.endswith((".xml", ".rels", "mimetype")))
    if "xl/workbook.xml" in parts:
        cells, size = _measure_xlsx(parts)
    elif b"<office:spreadsheet" in parts.get("content.xml", b""):
        parts["content.xml"] = _ODS_SPACES.sub(b"", parts["content.xml"])
        cells, size = _measure_ods(parts["content.xml"])
    elif "content.xml" in parts or "word/document.xml" in parts:
        raise UnreadableError(
            tr("this is a word processor's document; save or paste the list as plain text")
        )
    else:
        raise UnreadableError(tr("this is an archive, not a workbook or one CSV; unpack it first"))
    if cells > TABLE_CELLS:
        raise too_many("cells", TABLE_CELLS)
    if size > UNPACKED_BYTES:
        raise too_large("the workbook", UNPACKED_BYTES)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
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
