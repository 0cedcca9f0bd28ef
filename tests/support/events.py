"""Sign-up exports, made from rows."""

import csv
import json

from tests.support.command import invoke
from tests.support.verdicts import FIFTH_HEAL, LEGAL, UNKNOWN_CARD

LINK = "https://example.com/deck/7XK2A"
HOSTILE_NAMES = ("=1+1", "<script>x()</script>")
# What Players 1 to 5 hand in, and what they should get.
LISTS = (LEGAL, FIFTH_HEAL, UNKNOWN_CARD, "", LINK)
VERDICTS = ("legal", "illegal", "unverified", "unreadable", "unreadable")


def write_table(path, rows, delimiter=",", encoding="utf-8"):
    if path.suffix == ".xlsx":
        from openpyxl import Workbook

        workbook = Workbook()
        for row in rows:
            workbook.active.append(row)
        workbook.save(path)
    else:
        with path.open("w", newline="", encoding=encoding) as file:
            csv.writer(file, delimiter=delimiter).writerows(rows)
    return path


def write_event(folder, sign_ups):
    """A form's export of (player, list) pairs, with an e-mail address for each."""
    rows = [[f"p{n}@example.com", *sign_up] for n, sign_up in enumerate(sign_ups, 1)]
    return write_table(folder / "event.csv", [["Email", "Your name", "Deck list"], *rows])


def decks_in(path, *options):
    return json.loads(invoke("check", "-o", "json", *options, path).stdout)["decks"]


def outcomes(path, *options):
    return [(deck["player"], deck["verdict"]) for deck in decks_in(path, *options)]
