"""How much input is read before it is refused. docs/decklists.md states each figure."""

from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import tr, translatable

MIB = 1 << 20

FILE_BYTES = 32 * MIB
DECK_SIZE = MIB
DECK_LINES = 5_000
LADEN_LINES = 200
LINE_LENGTH = 5_000
COPIES = 999
NESTING = 32
ALIASED_VALUES = 10_000
UNPACKED_BYTES = 64 * MIB
ARCHIVE_PARTS = 2_000
TABLE_ROWS = 400_000
TABLE_CELLS = 2_500_000

# Whole sentences, so that they can be translated.
_TOO_LARGE = {
    "the file": translatable("the file is larger than the limit of {size}"),
    "the list": translatable("the list is larger than the limit of {size}"),
    "the workbook": translatable("the unpacked workbook is larger than the limit of {size}"),
}
_TOO_MANY = {
    "aliases": translatable("YAML aliases repeat more than the limit of {limit} values"),
    "cells": translatable("the table has more than the limit of {limit} cells, empty or not"),
    "characters": translatable("a line or value has more than the limit of {limit} characters"),
    "copies": translatable("a count has more than the limit of {limit} copies"),
    "laden lines": translatable(
        "the list has more than the limit of {limit} card lines that are long or full of marks"
    ),
    "levels": translatable("the nesting has more than the limit of {limit} levels"),
    "lines": translatable("the list or table has more than the limit of {limit} lines"),
    "parts": translatable("the workbook has more than the limit of {limit} parts"),
}


def too_large(what: str, limit: int, line: int | None = None) -> UnreadableError:
    size = tr("{n} bytes", n=f"{limit:,}") if limit % MIB else tr("{n} MiB", n=limit // MIB)
    return UnreadableError(tr(_TOO_LARGE[what], size=size), line)


def too_many(things: str, limit: int, line: int | None = None) -> UnreadableError:
    return UnreadableError(tr(_TOO_MANY[things], limit=f"{limit:,}"), line)


def too_deep(line: int | None = None) -> UnreadableError:
    return too_many("levels", NESTING, line)
