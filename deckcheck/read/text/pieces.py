"""Take one piece off the start or the end of a card line."""

from deckcheck.model.names import COUNT_WORDS, fold
from deckcheck.read.text.counts import AMOUNT, COPIES_WORD, is_quoted, lone_amount
from deckcheck.read.text.marks import LineParts, figure_mark, read_aside
from deckcheck.read.text.remarks import PRICE
from deckcheck.read.vocabulary import Vocabulary, pattern

_OPENER_OF = {")": "(", "]": "[", "}": "{", ">": "<", "】": "【"}
_CLOSER_OF = {opener: closer for closer, opener in _OPENER_OF.items()}
_SEPARATORS = " \t-–—:,;|=/"

_COUNT_FIRST = (
    rf"(?i)(?:[x×*] ?({AMOUNT})(?![\d%]|-|$)|({AMOUNT})(?: ?[×*枚]| ?x(?![^\s:.])|"
    rf" (?:{COPIES_WORD})(?: of| de| di)?\b|(?=\s)|[.):,;|–-](?=\D)))\.?"
)
_COUNT_LAST = (
    rf"(?i)(?:(?:(?<!\w)x|[×*]) ?({AMOUNT})|(?<![\w/.,-])({AMOUNT}) ?(?:[x×枚]|{COPIES_WORD})|"
    rf"(?:[\t=;|]|(?!(?<=\d):\d\d):|\s[-–—]\s)\s*({AMOUNT}))$"  # "18:02" is a time
)
_BARE_COUNT_LAST = r"(?:(?<!\d),|\s|(?<=[a-z])x)(-?\d{1,2})$"  # "Wingal 4" and "Wingalx4"
_COUNT_INSIDE = r"\w\W*(?: x|[×*]) ?\d{1,2}\s"  # it ends the name in "Wingal x4 my favourite"
_ENDS_IN_SMALL_WORDS = (
    r"(.*[A-Z]\S*?)(?:(?: ?:| [-=]?>) ([a-z][^A-Z]*)| ?,? ([a-z][^A-Z\s]*(?: [^A-Z\s]+)+))"
)
_SET_THEN_NUMBER = r"\s[(\[]([\w-]+)[)\]] #?([A-Za-z]{0,3}\d{2,4})([A-Za-z]{2})?$"


def first_pieces(text: str, vocabulary: Vocabulary) -> list[LineParts]:
    """The ways to take something off the start, the likeliest last."""
    if text[0] == '"' and is_quoted(text):
        return []
    word, _, rest = text.replace("\t", " ", 1).partition(" ")
    rest = rest.lstrip()
    count_goes_on = rest.lower().startswith(("x", "copy", "copi", "exempla"))
    if word.isdecimal() and len(word) < 4 and rest[:1].isalpha() and not count_goes_on:
        return [LineParts(rest, word)]
    if closer := _CLOSER_OF.get(text[0]):
        inside, closed, after = text[1:].partition(closer)
        piece = read_aside(inside, after.lstrip(_SEPARATORS).removeprefix("x "), vocabulary)
        return [piece] if closed and piece.sure else []
    if rest and (count := COUNT_WORDS.get(word.lower(), 0)) > 1 and not text[-1].isdecimal():
        return [LineParts(rest.removeprefix("of ").removeprefix("de "), str(count), sure=False)]
    has_a_digit = any(map(str.isdecimal, word))  # "G3 Alfred" is surer than "V Gancelot"
    if rest and (has_a_digit or word.isalpha()) and fold(word) in vocabulary.bare_marks:
        return [LineParts(rest, marks=vocabulary.mark(fold(word)) or (), sure=has_a_digit)]
    if not any(map(str.isdecimal, text[:12])):
        return []
    if amount := lone_amount(text):
        return [LineParts("", amount)]
    if "/" in word or not word[0].isdecimal():
        number = pattern(r"[^\s,;|(\[]*").findall(word)[0].rstrip(":")
        if vocabulary.is_number(number):
            return [LineParts(text[len(number) :].lstrip(_SEPARATORS), number=number)]
    return _counts_first(text)


def _counts_first(text: str) -> list[LineParts]:
    if pattern(r"(?:19|20)\d\d[\s/-]").match(text):
        return []
    if found := pattern(_COUNT_FIRST).match(text):
        amount = found[1] or found[2]
        piece = LineParts(text[found.end() :].lstrip(_SEPARATORS), amount)
        # In "4 X Blaise" the X may be the start of the name.
        if found[0].endswith(" X"):
            return [LineParts(text[found.end() - 1 :], amount), piece]
        return [piece]
    if found := pattern(rf"({AMOUNT})([xX]?)(?=[^\W\d]|[\"“#☆♫]|(?<=[xX])\d)").match(text):
        # "4xWingal" is four of Wingal, "4Xeno" four of Xeno, and "99th-gen" no count at all.
        amount, rest = found[1], text[found.end() :]
        glued = LineParts(text[found.end(1) :], amount, sure=not found[2] and rest[0].isupper())
        if not found[2]:
            return [glued]
        signed = LineParts(rest, amount)
        is_initial = found[2] == "X" and rest[0].islower()
        return [signed, glued._replace(sure=True)] if is_initial else [glued, signed]
    return []


def last_piece(line: LineParts, vocabulary: Vocabulary) -> LineParts | None:
    """The piece at the end of what is left, if anything there could be one."""
    if not (piece := _at_the_end(line.rest, vocabulary)):
        # In "4 Wingal my best booster" the last capital ends the name. A sentence has no count.
        found = pattern(_ENDS_IN_SMALL_WORDS).fullmatch(line.rest) if line.amount else None
        return LineParts(found[1], remark=found[2] or found[3], sure=False) if found else None
    rest = piece.rest.rstrip(_SEPARATORS)
    if line.amount and piece.amount:
        is_a_price = bool(pattern(r"\d+[.,]\d\d").fullmatch(piece.amount))
        # As in "3 Wingal x4". Where cards have figures, or with no sign, it may be anything.
        is_another = piece.amount != line.amount and not (piece.unsigned or vocabulary.figures)
        if is_a_price or is_another:
            return LineParts(rest, remark=piece.amount, sure=is_a_price)
    return piece._replace(rest=rest)


def _at_the_end(text: str, vocabulary: Vocabulary) -> LineParts | None:
    if text[-1] in _OPENER_OF:
        return _in_brackets(text, vocabulary)
    if text[-1] == '"' and is_quoted(text):
        return None
    if ("$" in text or not text.isascii()) and (found := pattern(rf"\s{PRICE}$").search(text)):
        return LineParts(text[: found.start()], remark=found[0].strip())
    if text[-1] in "*_^" and (found := pattern(r"\s([*_^])([^*_^]+)\1$").search(text)):
        aside = read_aside(found[2], text[: found.start()], vocabulary)
        is_a_finish = found[2].isupper() and len(found[2]) < 4 and not aside.marks  # "*F*" is foil
        return LineParts(aside.rest) if is_a_finish else aside
    if piece := _set_then_number(text, vocabulary):
        return piece
    for key, figure in vocabulary.figures.items():
        if found := pattern(f"(?i)(?:{figure})$").search(text):
            return LineParts(text[: found.start()], marks=figure_mark(key, found))
    words = text.split()
    if len(words) > 1 and words[-1] in ("+1", "+2", "+3") and not vocabulary.figures:
        return LineParts(text[:-2], remark=words[-1], sure=False)
    if len(words) > 1 and vocabulary.is_number(words[-1]):
        return LineParts(text[: -len(words[-1])], number=words[-1])
    if any(map(str.isdecimal, text[-14:])) and (found := pattern(_COUNT_LAST).search(text)):
        return LineParts(text[: found.start()], found[1] or found[2] or found[3])
    return _loose_words(text, words, vocabulary)


def _in_brackets(text: str, vocabulary: Vocabulary) -> LineParts | None:
    """What the last bracket encloses, with any brackets inside it."""
    depth = 0
    for at in range(len(text) - 1, -1, -1):
        depth += (text[at] == text[-1]) - (text[at] == _OPENER_OF[text[-1]])
        if not depth:
            return read_aside(text[at + 1 : -1], text[:at], vocabulary)
    return None


def _set_then_number(text: str, vocabulary: Vocabulary) -> LineParts | None:
    """ "Wingal (BT01) 044". With no language after it, it tells the set but not the printing."""
    found = (") " in text or "] " in text) and pattern(_SET_THEN_NUMBER).search(text)
    if not found or not vocabulary.is_number(number := f"{found[1]}/{found[2]}{found[3] or ''}"):
        return None
    piece = read_aside(number if found[3] else found[1], text[: found.start()], vocabulary)
    return piece._replace(remark=piece.remark and f"{found[1]} {found[2]}")


def _loose_words(text: str, words: list[str], vocabulary: Vocabulary) -> LineParts | None:
    """What follows a tab, a bar or a dash; a bare mark; what follows a count; or a bare count."""
    at, separator = max((text.rfind(s), s) for s in ("\t", "|", ";", " - ", " – ", " — ", " #"))
    if at > 0:
        return read_aside(text[at + len(separator) :], text[:at], vocabulary)
    for size in range(min(len(words) - 1, 3), 0, -1):
        key = fold("".join(words[-size:]))
        if key in vocabulary.bare_marks and fold(words[-size]):
            rest = text.rsplit(maxsplit=size)[0]
            return LineParts(rest, marks=vocabulary.mark(key) or (), sure=size > 1)
    has_sign = " x" in text or "×" in text or "*" in text
    if has_sign and (found := pattern(_COUNT_INSIDE).search(text)):
        return read_aside(text[found.end() :].lstrip(_SEPARATORS), text[: found.end()], vocabulary)
    if text[-1].isdecimal() and (found := pattern(_BARE_COUNT_LAST).search(text)):
        return LineParts(text[: found.start()], found[1], unsigned=True)
    return None
