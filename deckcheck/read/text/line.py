"""Read one typed line on its own. `read_in_full` tries each kind of line in turn."""

import unicodedata
from functools import lru_cache

from deckcheck.files.limits import DECK_LINES, DECK_SIZE, LINE_LENGTH, too_large, too_many
from deckcheck.model.decklist import Otherwise, Part
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import language, tr
from deckcheck.model.names import fold, one_line
from deckcheck.read.raw_line import RawLine
from deckcheck.read.text.counts import COMMENT, is_quoted
from deckcheck.read.text.headings import read_heading
from deckcheck.read.text.plain import plain_readings
from deckcheck.read.vocabulary import PLACE, Heading, Vocabulary, pattern

Lines = tuple[RawLine, ...]
"""What one typed line gives: several if it is like "Grade 3: 4 Alfred, 3 Gancelot"."""

DOUBT = "?"
"""Starts a line that must not be taken for anything. `convert` keeps unread lines so."""

NEXT_NAME = r";|\s(?:/|-?>|→|\+(?= [A-Z][^()]*(?:\(|$)))\s"
"""Parts the names that share a line."""

_LONGEST_CARD_LINE = 400
_MOST_CARDS_IN_A_REMARK = 9
_BULLETS = "-*+>•◦‣▪▫●○■□·∙–—→►▶➤✓✔・\uf0a7\uf0b7"  # the last two come from Word
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\ufe0f\u20e3"))
_MARKUP = (
    r"(?i)\*\*|__|`|\[\[|\]\]|\[\*\]|^\[[ x]\] |<br ?/?>|"
    r"(?<!\S)(?::[a-z_]+:|<3|[:;]-?[dp])(?!\S)|"
    r"</?(?:[biup]|li|[ou]l|strong|em|h\d|span|div|a|font)(?: \w+=[^<>]*)?>|"
    r"\[/?(?:[biu]|h\d|url|size|colou?r|font|center|list|li|spoiler|quote|code|card)(?:=[^\]]*)?\]"
)
_CHAT_PREFIX = r"\[?[\d/.,: -]*\d:\d\d(?::\d\d)?(?:\s?[AP]M)?(?:\]| -) [^:]{1,40}:(?:\s+|$)"
_ONE_COPY_ELSEWHERE = r"(?i)(?: ?[(\[]| [-–] )(\+?) ?(?:1x?|one) ([^()\[\]]+)(?:[)\]]|$)"
_SIGN_OF_A_CARD = r"^\d|\b\d{1,2}x? [A-Z]|\w/\w*\d|[x×] ?\d"
_FIRST_CARD = r"\D+ (?=\d{1,2} ?[x×]? [A-Z\"“])"
_NEXT_CARD = r"(?:(?:[,;]| [/|+])\s|(?<=[a-z)\]])\t)\s*(?=\d{1,2} ?[x×]? [A-Z\"“])"
_NEXT_CARD_IN_ANY_CASE = r"[,;]\s+(?=[1-4][x×]? [a-z]{3})"


def split_lines(text: str) -> list[str]:
    if len(text) > DECK_SIZE:
        raise too_large("the list", DECK_SIZE)
    lines = text.rstrip().splitlines() or [""]
    if len(lines) > DECK_LINES:
        raise too_many("lines", DECK_LINES)
    return lines


@lru_cache(maxsize=1 << 16)
def _remembered(text: str, vocabulary: Vocabulary, _language: str) -> Lines:
    readings = None if vocabulary.figures else plain_readings(text, vocabulary)
    if readings and not read_heading(text, vocabulary):
        return (RawLine(text, "card", readings),)
    return read_in_full(text, vocabulary)


def read_line(text: str, vocabulary: Vocabulary) -> Lines:
    if len(text) < 200:
        return _remembered(text, vocabulary, language())
    if len(text) > LINE_LENGTH:
        raise too_many("characters", LINE_LENGTH)
    return read_in_full(text, vocabulary)


def tidy(text: str) -> str:
    """The text without full-width forms, invisible characters, markup and a bullet."""
    if "&" in text and ";" in text:
        from html import unescape

        text = unescape(text)
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_INVISIBLE)
    text = text.strip()
    while text and not text[0].isalnum() and _is_bullet(text):
        text = text[1:].lstrip()
    if text.startswith(("o ", "o\t")) and text[2:3].isdecimal():  # Word's second bullet
        text = text[2:]
    if "](" in text:
        text = pattern(r"\[([^][]*)\]\(https?:\S*\)").sub(r"\1", text)
    if any(sign in text for sign in ("**", "__", "`", "[", "<", " :", " ;")):
        text = pattern(_MARKUP).sub("", text).strip()
    if text[:1] + text[-1:] == "__":  # a chat's italics
        text = text[1:-1].strip()
    if text[-1:] in ",.;" and (text[-2:-1].isdecimal() or text[-2:-1] in (")", "]")):
        text = text[:-1]
    return " ".join(filter(None, text.split(" "))) if "  " in text else text


def card_line(text: str, card: str, vocabulary: Vocabulary, copies: int | None = None) -> RawLine:
    """Read `card`, the tidied part of the line `text`, as a card and as nothing else."""
    from deckcheck.read.text.readings import read_card  # plain lists never get this far

    if card.startswith(DOUBT):
        return RawLine(text, "unread", remark=tr("it is marked with {sign}", sign=DOUBT))
    if len(card) > _LONGEST_CARD_LINE:
        return RawLine(text, "unread", remark=tr("it is too long for a card"))
    if not text.isascii():
        for flag in pattern("[🇦-🇿]{2}").findall(text):
            # Japan's flag is the letters J and P, in an alphabet of their own.
            code = "".join(unicodedata.name(letter)[-1] for letter in flag)
            card += f" [{code}]" if vocabulary.languages_in(code) else ""
    return with_own_zone(read_card(text, card, vocabulary, copies))


def with_own_zone(raw: RawLine) -> RawLine:
    """Move a card to the zone that one of its marks names, if any does."""
    zones = [value for reading in raw.readings for key, value in reading.marks if key == PLACE]
    if not zones:
        return raw
    if raw.readings[-1].copies > 1:
        remark = tr("give the copies in the {zone} deck a line of their own", zone=zones[0])
        return RawLine(raw.text, "unread", remark=remark)
    readings = tuple(
        reading._replace(marks=tuple(mark for mark in reading.marks if mark[0] != PLACE))
        for reading in raw.readings
    )
    return raw._replace(readings=readings, place=Heading(str(zones[0])))


def _is_bullet(text: str) -> bool:
    sign, after = text[0], text[1:2]
    if sign in "-*" and after.isdecimal():
        return sign == "*" and text[2:3] == "x"  # "*4x Wingal" is a wiki's list
    if sign + after == "**":
        return False
    return sign in _BULLETS or (unicodedata.category(sign) == "So" and not after.isalpha())


def read_in_full(text: str, vocabulary: Vocabulary) -> Lines:
    """The same as `read_line`, without the cache and the short cut."""
    first, *others = _read(text, vocabulary)
    between = text
    for raw in (first, *others):
        between = between.replace(raw.text, " ", 1)
    layout = [Part(one_line(between), "understood")] if between.strip() else []
    return (first._replace(parts=(*first.parts, *layout)), *others)


def _read(text: str, vocabulary: Vocabulary) -> Lines:
    parts = list(filter(str.strip, pattern("<br ?/?>").split(text))) if "<br" in text else []
    if len(parts) > 1:
        return tuple(raw for part in parts for raw in read_line(part, vocabulary))
    line = tidy(text)
    if ":" in line and (prefix := pattern(_CHAT_PREFIX).match(line)):
        line = tidy(line[prefix.end() :])
    if line[:1] == '"' and (quoted := pattern(r'"(\d\d?x? [^"]+)",?').fullmatch(line)):
        line = quoted[1]  # a line of a one-column CSV, or of a list in a program
    if line.startswith(DOUBT) or (line[:1].isdecimal() and is_quoted(line)):
        return (card_line(text, line, vocabulary),)
    if not any(map(str.isalnum, line)):
        return (RawLine(text, "comment" if text.translate(_INVISIBLE).strip() else "blank"),)
    if line.startswith(("#", "//", ";", "<!--", "~~", "http://", "https://")):
        return (_after_a_comment_sign(text, line, vocabulary),)
    if pattern(r"\d{1,2}(?::\d\d){1,2}\s").match(line):
        return (RawLine(text, "prose"),)  # a time of day, or a chapter of a video
    if split := pattern(r"([1-9]) ?\+ ?([1-9])x? (.+)").fullmatch(line):
        return _in_two_counts(text, split[3], int(split[1]), int(split[2]), vocabulary)
    return (
        _heading_or_label(text, line, vocabulary)
        or _heading_with_a_remark(line, vocabulary)
        or _several_cards(line, vocabulary)
        or _with_one_copy_elsewhere(text, line, vocabulary)
        or (_card_or_prose(text, line, vocabulary),)
    )


def _several_cards(line: str, vocabulary: Vocabulary) -> Lines:
    if line[0].isdecimal() and any(word[0].isdecimal() for word in line.split()[2:]):
        cards = _split(line, _NEXT_CARD)
        if len(cards) == 1 and not pattern(r"\s[-–—]\s|\t").search(line):  # or it is a remark
            cards = _split(line, _NEXT_CARD_IN_ANY_CASE)
        is_row = "\t" in cards[0] and "\t" in line[len(cards[0]) :]  # one card, in columns
        if len(cards) > 1 and not is_row and all(c.count("(") == c.count(")") for c in cards):
            return tuple(card_line(card, card, vocabulary) for card in cards)
    elif len(line) > 100 and (start := pattern(_FIRST_CARD).match(line)):
        # A whole list in one sentence. A few cards in one are a remark.
        cards = _split(line[start.end() :], _NEXT_CARD)
        if len(cards) > _MOST_CARDS_IN_A_REMARK:
            lead = RawLine(start[0].strip(), "prose")
            return lead, *(card_line(card, card, vocabulary) for card in cards)
    return ()


def _card_or_prose(text: str, line: str, vocabulary: Vocabulary) -> RawLine:
    """A number that can be no count may be a result, a price or an id."""
    if len(line) > _LONGEST_CARD_LINE and not pattern(_SIGN_OF_A_CARD).search(line):
        return RawLine(text, "prose")
    try:
        raw = card_line(text, line, vocabulary)
    except UnreadableError:
        if pattern(r"[x×*] ?\d{4}|^\d+x? [A-Z]").search(line):
            raise
        return RawLine(text, "prose")
    return raw._replace(bare=True) if raw.kind == "unread" else raw


def _with_one_copy_elsewhere(text: str, line: str, vocabulary: Vocabulary) -> Lines:
    """ "4 Wingal (1 in ride deck)" and "3 Wingal (+1 in ride deck)" are two card lines."""
    from deckcheck.read.text.marks import read_marks  # plain lists never get this far

    found = pattern(_ONE_COPY_ELSEWHERE).search(line)
    zone = found and dict(read_marks(found[2], vocabulary) or ()).get(PLACE)
    if not (found and zone):
        return ()
    raw = card_line(text, line.replace(found[0], "") or DOUBT, vocabulary)
    if not raw.readings:
        return ()
    total = raw.readings[-1].copies

    def with_copies(copies: int) -> RawLine:
        readings = (one._replace(copies=copies) for one in raw.readings if one.copies == total)
        return raw._replace(readings=tuple(readings), bare=False)

    others = total if found[1] else total - 1
    one = with_copies(1)._replace(place=Heading(str(zone)))
    return (with_copies(others), one) if others else (one,)


def _split(line: str, separator: str) -> list[str]:
    """The cards of a line. A comment stays with the last, whatever it holds."""
    comment = pattern(COMMENT).search(line)
    end = comment.start() if comment else len(line)
    *cards, last = pattern(separator).split(line[:end])
    return [*cards, last + line[end:]]


def _in_two_counts(text: str, card: str, most: int, more: int, vocabulary: Vocabulary) -> Lines:
    """The last copy of "3+1 Wingal" may be another printing, or be in the ride deck."""
    first, second = (card_line(text, card, vocabulary, copies) for copies in (most, more))
    if more == 1 and (ways := tuple(Otherwise(zone=zone) for zone in vocabulary.marked_zones)):
        second = second._replace(parts=(*second.parts, Part("+1", "in doubt", ways)))
    return first, second


def _heading_with_a_remark(line: str, vocabulary: Vocabulary) -> Lines:
    """As in "Grade 3 (8) // too few?" and "Grade 2 (Attackers)". The brackets may hold a card."""
    parts = pattern(r"(\D.*?)(?:\s(?:#|//)\s.*| ?\(([^()]+)\):?)").fullmatch(line)
    heading = read_heading(parts[1], vocabulary) if parts else None
    if not (parts and heading and heading.kind == "heading"):
        return ()
    if not (remark := tidy(parts[2] or "")):
        return (heading,)
    readings = () if remark[0].isdecimal() else card_line(remark, remark, vocabulary).readings
    return heading, RawLine(remark, "prose", readings, bare=bool(readings))


def _after_a_comment_sign(text: str, line: str, vocabulary: Vocabulary) -> RawLine:
    if vocabulary.is_number(line.split()[0]):
        return card_line(text, line, vocabulary)
    if line[0] in "~h":
        # A card may follow a link, or the card that it replaces.
        rest = tidy(pattern(r"^(?:~~.*?(?:~~|$)|\S+)").sub("", line))
        raw = card_line(text, rest, vocabulary) if fold(rest) else None
        if raw and raw.kind == "card" and not raw.bare:
            return raw
    body = line.lstrip("#/ ")
    found = read_heading(body, vocabulary) or read_heading(body.partition(" (")[0], vocabulary)
    if found and found.kind == "heading" and line[0] in "#/":
        return found._replace(text=text)
    if line[0] == "#" and line[1].isalpha():
        # Some names start with "#". With a count, the line is too like a card to be passed over.
        raw = card_line(text, line, vocabulary)
        if raw.kind == "card" and not raw.bare:
            remark = tr("it is either a comment or an unknown card")
            return raw._replace(kind="unread", remark=remark)
        return RawLine(text, "comment", raw.readings)
    return RawLine(text, "comment")


def _heading_or_label(text: str, line: str, vocabulary: Vocabulary) -> Lines:
    """A heading, or a line with a label first: a header, a note, or a heading with its cards."""
    heading = read_heading(line, vocabulary)
    signs = [sign for sign in (":", "\t", " - ", " – ", " = ") if sign in line]
    label, sign, value = line.partition(min(signs, key=line.find, default=":"))
    key, value = fold(label), value.strip()
    unnumbered = key.rstrip("0123456789")
    if vocabulary.headers.get(unnumbered) == "name" and not heading:
        key = "name"  # "Deck 2: Susanoo"
    if sign and key in vocabulary.headers and not (heading and key in vocabulary.headings):
        key = vocabulary.headers[key]
        if key in ("name", "player") and text.startswith(label + sign):
            value = text.partition(sign)[2].strip()  # what looks like markup may be a nickname
        return (header_line(text, key, value),)
    if heading:
        return (heading._replace(text=text),)
    if unnumbered in vocabulary.notes:
        return (RawLine(text, "summary"),)
    if sign == ":" and key[:1] == "f" and 4 < len(key) < 8 and len(set(key) ^ set("format")) < 2:
        # "Fromat: g" must not leave the deck to be judged in another format.
        remark = tr("it may be the header {header}, misspelt", header="format")
        return (RawLine(text, "unread", remark=remark),)
    heading = read_heading(f"{label}:", vocabulary) if value else None
    return _with_cards(heading, value, vocabulary) if heading and heading.kind == "heading" else ()


def _with_cards(heading: RawLine, value: str, vocabulary: Vocabulary) -> Lines:
    """A heading, and the cards on its line."""
    cards = _split(value, rf"{_NEXT_CARD}|{NEXT_NAME}")
    if len(cards) == 1 and len(names := _split(value, r"\s[|–-]\s")) > 3:
        cards = names  # fewer are a name and its marks
    raws = [card_line(card, tidy(card), vocabulary) for card in cards if tidy(card)]
    if heading.total and heading.text[0].isdecimal() and len(raws) == 1 and raws[0].bare:
        # "4 Heal: Elixir Sommelier"
        raws = [card_line(value, tidy(value), vocabulary, heading.total)]
        heading = heading._replace(total=None, tally=None)
    return heading._replace(inline=len(raws)), *raws


def header_line(text: str, key: str, value: str) -> RawLine:
    """A header. One that was left blank, as on a form, says nothing."""
    if value[:1] + value[-1:] in ('""', "''") and value[0] not in value[1:-1]:
        value = value[1:-1]
    return RawLine(text, "header", header=(key, value) if value else None)
