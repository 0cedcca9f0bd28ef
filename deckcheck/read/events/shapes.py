"""What a cell of a form holds, told by its shape alone, so that no card need be known."""

import re

from deckcheck.model.deck_code import deck_code
from deckcheck.model.names import fold
from deckcheck.read.vocabulary import folded

_COUNT_FIRST = r"[-*•\[ ]{0,3}[x×]? ?\d{1,2}(?: ?[x×](?![A-Z]{0,3}\d)|[\] \t,;])[ \t]{0,3}[^\d\s]"
_COUNT_LAST = r"[^\d\s](?: ?\(?[x×*] ?|[ \t,;]\(?| [-–:] )\d{1,2}\)?(?: ?[(\[].{1,30})?[ \t]{0,9}$"
_COUNTED = re.compile(rf"(?im)^{_COUNT_FIRST}|{_COUNT_LAST}")
_COUNT_WITHIN = re.compile(r"(?:^|[\s,;])[x×]?\d{1,2} ?[x×]? [A-Z]|[x×]\d{1,2}\s")
_LINK = re.compile(r"(?i)https?://\S+|\bwww\.\S+|\b[\w-]{1,60}\.(?:com|net|org|io|gg|ly|gl)/\S*")
EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]{1,64}\.[\w.-]{1,64}")
TOTALS = folded("total|totals|totale|grand total")
_SPELT_OUT_BREAK = re.compile(r"(?i)(?:\\r)?\\n|<br ?/?>")
_NOTHING = re.compile(
    r"(?i)\W*(?:$|0$|(?:no|non|none|n/?a|nil|aucune?|rien|pas|nessuno?|niente)\b)"
)
_NO_ANSWERS = folded(
    "no|non|none|n/a|nil|null|yes|oui|aucun|aucune|nessuno|nessuna|no team|tbd|unknown|anonymous"
)
_A_COUNT = re.compile(r"(?<![\d/-])\d(?![\d/])")
_SAMPLE = 3_000
FEWEST_COUNTS = 5
_FEWEST_BARE_NAMES = 25
_MOST_LINES_OF_A_NOTE = 8


def holds_a_list(cell: str) -> bool:
    """Whether a cell is surely a list, unlike an address or a comment."""
    sample = with_line_breaks(cell[:_SAMPLE])
    return len(sample) >= 30 and (has_counts(sample) or sample.count("\n") >= _FEWEST_BARE_NAMES)


def has_counts(text: str) -> bool:
    counts = _COUNTED if "\n" in text else _COUNT_WITHIN
    return len(counts.findall(text[:_SAMPLE])) >= FEWEST_COUNTS


def holds_cards(cell: str) -> bool:
    """Whether a cell can be a short list: it has counts, or more lines than a note."""
    sample = _LINK.sub("", with_line_breaks(cell[:_SAMPLE])).strip()
    has_a_count = bool(re.match(_COUNT_FIRST, sample)) or len(_COUNTED.findall(sample)) > 1
    return has_a_count or len(lines_of(sample)) > _MOST_LINES_OF_A_NOTE or holds_a_list(cell)


def holds_a_zone(cell: str) -> bool:
    """Whether a cell can be a zone. A few words alone may be a remark on it."""
    return len(lines_of(cell)) > 1 or len(cell.split()) > 7 or bool(_COUNTED.search(cell[:_SAMPLE]))


def says_none(cell: str) -> bool:
    """Whether a cell is empty, or an answer such as "none" or "n/a"."""
    return "\n" not in cell and len(cell) < 30 and bool(_NOTHING.match(cell))


def is_no_answer(cell: str) -> bool:
    """Stricter than `says_none`, since "No Mercy" can be a team."""
    return not cell.strip("-–—/?. ") or fold(cell) in _NO_ANSWERS


def lines_of(cell: str) -> list[str]:
    lines = with_line_breaks(cell[:_SAMPLE]).split("\n")
    return [line.strip() for line in lines if line.strip()]


def cards_in(cell: str) -> int:
    """Roughly how many: enough to tell a whole deck from one of its smaller zones."""
    lines = lines_of(cell)
    counts = [_A_COUNT.findall(line) or ["1"] for line in lines]
    return sum(int(n) for found in counts for n in (found if len(lines) == 1 else found[:1]))


def is_surely_a_code(cell: str) -> bool:
    """A Deck Log address, or a code that is no word and no number."""
    is_mixed = len(cell) > 4 and not (cell.isalpha() or cell.isdecimal())
    return deck_code(cell, bare=is_mixed) is not None


def is_a_link(cell: str) -> bool:
    return bool(_LINK.search(cell[:_SAMPLE])) and not holds_a_list(cell)


def with_line_breaks(cell: str) -> str:
    """Restore the breaks that some exports spell out, to keep a row on one line."""
    if cell.startswith("{"):
        return cell
    text = "\n".join(cell.splitlines())
    return text if "\n" in text else _SPELT_OUT_BREAK.sub("\n", text)
