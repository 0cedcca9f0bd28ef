"""The ban lists in files: those that ship in banlists/, and a user's own."""

import os

from deckcheck.data.banlist_file import banlist_from, check_banlist
from deckcheck.data.files import bundled_folder, load_document
from deckcheck.model.banlist import BanList


def bundled_banlist(format: str, edition: str, day: str, cache: str | None) -> BanList:
    """The latest list on or before the day. Files are named FORMAT-EDITION-EFFECTIVE.yaml."""
    folder, prefix = bundled_folder("banlists"), f"{format}-{edition}-"
    in_force = [name for name in os.listdir(folder) if prefix < name <= f"{prefix}{day}.yaml"]
    if not in_force:
        gap = "no list is known for that day"
        return BanList(format, edition, None, complete=False, origin="bundled", gaps=(gap,))
    document = load_document(os.path.join(folder, max(in_force)), check_banlist, cache)
    return banlist_from(document, "bundled", day)


def file_banlist(path: str, day: str, cache: str | None) -> BanList:
    """A user's list, with the entries that hold on the day."""
    banlist = banlist_from(load_document(path, check_banlist, cache), "file", day)
    return banlist._replace(source=banlist.source or path)
