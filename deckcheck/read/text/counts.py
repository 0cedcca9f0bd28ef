"""How many copies a line or a cell asks for."""

from deckcheck.files.limits import COPIES, too_many
from deckcheck.model.language import tr
from deckcheck.read.vocabulary import pattern

AMOUNT = r"[-−+]?\d+(?:[.,/-]\d+)?"
"""Anything written where a count belongs, right or wrong."""

COMMENT = r"(?<=\S)\s+(?:#+(?=\s|$)|//+|<-+|--\s)\s*"
"""Starts a comment after a card. No count is looked for beyond it."""

COPIES_WORD = "cop(?:y|ies|ie|ia)|exemplaires?|pcs"


class BadCountError(Exception):
    """A count that no deck can hold. Its text is the reason."""


def copies_of(amount: str) -> int:
    """The value of an AMOUNT. Spreadsheets write 4 as "4.0" or "4,00"."""
    whole, _, fraction = amount.removeprefix("+").replace(",", ".").partition(".")
    if whole.startswith(("-", "−")):
        raise BadCountError(tr("the count {count} is negative", count=amount[:20]))
    if not whole.isdecimal() or fraction.strip("0") or len(fraction) == 3:
        raise BadCountError(tr("the count {count} is not a whole number", count=amount[:20]))
    if len(whole) > 9 or int(whole) > COPIES:
        raise too_many("copies", COPIES)
    if not int(whole):
        raise BadCountError(tr("the count is 0"))
    return int(whole)


def is_quoted(text: str) -> bool:
    """Whether a card's name is in quotes, which keep any part of it from being read as more."""
    return '"' in text and bool(pattern(r'(?:\d{1,3} )?"[^"]+"(?:$| +[(#])').match(text))


def lone_amount(text: str) -> str | None:
    """The AMOUNT of a text that is only a count: "4", "x4", "4 copies"."""
    if text[-1:].isdecimal() and text[0] in "qQcC":
        text = pattern(r"(?i)^(?:qty|qté|quantit[yéà]|count|copies)\W*?[ :=]*(?=\d)").sub("", text)
    if not text.lstrip("xX×*-−+ ")[:1].isdecimal():
        return None
    found = pattern(rf"(?i)(?:[x×*] ?)?({AMOUNT}) ?(?:[x×*]|{COPIES_WORD})?").fullmatch(text)
    return found[1] if found else None
