"""How much input is read before it is refused. docs/decklists.md states each figure."""

from deckcheck.model.errors import UnreadableError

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
TABLE_ROWS = 400_000
TABLE_CELLS = 2_500_000


def too_large(what: str, limit: int, line: int | None = None) -> UnreadableError:
    size = f"{limit:,} bytes" if limit % MIB else f"{limit // MIB} MiB"
    return UnreadableError(f"{what} is larger than the limit of {size}", line)


def too_many(what: str, limit: int, things: str, line: int | None = None) -> UnreadableError:
    return UnreadableError(f"{what} has more than the limit of {limit:,} {things}", line)


def too_deep(line: int | None = None) -> UnreadableError:
    return too_many("the nesting", NESTING, "levels", line)
