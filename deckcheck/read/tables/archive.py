"""Zip archives, unpacked within the limits: a workbook's parts, or a form's one CSV."""

import io
import zipfile
import zlib
from collections.abc import Callable

from deckcheck.files.limits import ARCHIVE_PARTS, FILE_BYTES, UNPACKED_BYTES, too_large, too_many
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr

_PARTS_OF_A_DOCUMENT = ("[Content_Types].xml", "xl/workbook.xml", "content.xml")


def lone_table(content: bytes) -> bytes | None:
    """The CSV or TSV in an archive, as Google Forms gives it. None if there is none."""
    files = unpacked(content, lambda name: name in _PARTS_OF_A_DOCUMENT or _is_a_table(name), False)
    if not files or any(name in _PARTS_OF_A_DOCUMENT for name in files):
        return None
    if len(files) > 1:
        raise UnreadableError(tr("this archive holds several tables; unpack it first"))
    (table,) = unpacked(content, _is_a_table).values()
    if len(table) > FILE_BYTES:
        raise too_large("the file", FILE_BYTES)
    return table


def unpacked(
    content: bytes, is_wanted: Callable[[str], bool], read: bool = True
) -> dict[str, bytes]:
    """The wanted files by name. Without `read`, each is left empty."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = archive.infolist()
            if len(members) > ARCHIVE_PARTS:
                raise too_many("the workbook", ARCHIVE_PARTS, "parts")
            if sum(member.file_size for member in members) > UNPACKED_BYTES:
                raise too_large("the unpacked workbook", UNPACKED_BYTES)
            wanted = (member for member in members if is_wanted(member.filename))
            return {m.filename: _content(archive, m) if read else b"" for m in wanted}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OverflowError):
        raise UnreadableError(tr("the workbook or archive is cut, damaged or locked")) from None


def _is_a_table(path: str) -> bool:
    """macOS packs a hidden twin beside each file."""
    return path.lower().endswith((".csv", ".tsv")) and not path.rpartition("/")[2].startswith(".")


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    with archive.open(member) as file:
        return file.read(member.file_size)  # never more than the size that it claims
