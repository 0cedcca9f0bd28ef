"""Settle the lines that only their neighbours explain: titles, bare names, odd bullets."""

from itertools import pairwise

from deckcheck.model.names import fold
from deckcheck.read.text.entries import DOUBT, RawLine, card_entry, read_line, tidy
from deckcheck.read.text.headings import may_name_a_zone
from deckcheck.read.vocabulary import Heading, Vocabulary, pattern

Entries = list[tuple[int, RawLine]]

_ABOVE_THE_CARDS = ("blank", "comment", "header", "title", "summary")
_TITLE_SIGNS = ("**", "==", "__", "[b]", "[u]", "[size", "[center", "[h1", "[h2", "<h", "<b>")
_MOST_LINES_ABOVE_A_TITLE = 20
_USUAL_COPIES = 4


def settle(entries: Entries, vocabulary: Vocabulary) -> Entries:
    """The same entries, each with its final kind."""
    if entries and (first := entries[0][1].readings) and first[-1].copies > _USUAL_COPIES:
        _find_a_numbered_title(entries, vocabulary)
    odd = [
        e
        for _, e in entries
        if e.bare or e.total or e.kind == "unread" or "1." in e.text or "1)" in e.text
    ]
    if not odd:
        return entries
    if any(entry.total and entry.heading and entry.heading.level > 1 for entry in odd):
        from deckcheck.read.text.tallies import find_unnamed_cards

        find_unnamed_cards(entries)
    if any(entry.total for entry in odd):
        _find_tallies(entries)
    if any(e.kind == "unread" or e.text.lstrip()[:2] in ("1.", "1)") for e in odd):
        _drop_grades_as_counts(entries, vocabulary)
        entries = _without_list_signs(entries, vocabulary)
    if bare := [index for index, (_, entry) in enumerate(entries) if entry.bare]:
        one_a_line = 2 * len(bare) > sum(entry.kind == "card" for _, entry in entries)
        for index in bare:
            settled = _title(entries, index, one_a_line, vocabulary)
            if not (settled or one_a_line):
                settled = _unknown_heading(entries, index, vocabulary)
            entries[index] = (entries[index][0], settled or _bare(entries, index, one_a_line))
        _merge_a_named_card(entries, bare)
    return entries


def _find_a_numbered_title(entries: Entries, vocabulary: Vocabulary) -> None:
    """A first line such as "12 Crit Galahad" or "12 May 2016", with no card right under it."""
    number, entry = entries[0]
    name = entry.readings[-1].name
    if len(entries) < 2 or entries[1][1].kind == "card" or not name or entry.place:
        return
    words = name.split()
    is_dated = len(words[-1]) == 4 and words[-1].isdecimal()
    if is_dated or fold(words[0]) in vocabulary.bare_marks or _has_a_title_word(name, vocabulary):
        entries[0] = (number, RawLine(entry.text, "title", entry.readings))


def _find_tallies(entries: Entries) -> None:
    """Headings with totals, one right under another, are a tally of the deck and head nothing."""
    levels = [
        e.heading.level if e.heading and e.total and not e.inline else None for _, e in entries
    ]
    for index, (above, below) in enumerate(pairwise(levels)):
        if above is not None and above == below:
            for at in (index, index + 1):
                entries[at] = (entries[at][0], RawLine(entries[at][1].text, "summary"))


def _drop_grades_as_counts(entries: Entries, vocabulary: Vocabulary) -> None:
    """Four lines that start with "0:", "1:", "2:" and "3:" are one card of each grade."""
    for index, (_, entry) in enumerate(entries[:-3]):
        if entry.kind != "unread" or not entry.text.lstrip().startswith("0"):
            continue
        run = entries[index : index + 4]
        found = [pattern(rf"\s*{n} ?[:.)–-] +(.+)").match(e.text) for n, (_, e) in enumerate(run)]
        if len(cards := [match[1] for match in found if match]) == len(run):
            entries[index : index + 4] = [
                (number, card_entry(old.text, tidy(card) or DOUBT, vocabulary)._replace(bare=False))
                for (number, old), card in zip(run, cards, strict=True)
            ]


def _without_list_signs(entries: Entries, vocabulary: Vocabulary) -> Entries:
    """Drop the "-" of "-4 Wingal" and the "2." of "2. Wingal", if the whole list is like that."""
    listed = [entry.text for _, entry in entries if entry.kind in ("card", "unread")]
    sign = pattern(r"\s*(\d{1,3})[.)]\s")
    ordinals = [int(found[1]) for found in map(sign.match, listed) if found]
    if max(ordinals, default=0) < 3 or any(
        b not in (a + 1, 1) for a, b in pairwise([0, *ordinals])
    ):
        sign = pattern(r"\s*-(?=\d)")
        if sum(bool(sign.match(text)) for text in listed) <= max(1, len(listed) / 2):
            return entries
    again: Entries = []
    for number, entry in entries:
        found = sign.match(entry.text)
        parts = read_line(entry.text[found.end() :], vocabulary) if found else [entry]
        again += [(number, part._replace(text=entry.text)) for part in parts]
    return again


def _title(
    entries: Entries, index: int, one_a_line: bool, vocabulary: Vocabulary
) -> RawLine | None:
    """The title that a bare line is, if it stands above every card and heading."""
    if index > _MOST_LINES_ABOVE_A_TITLE:
        return None
    entry = entries[index][1]
    above = {other.kind for _, other in entries[:index]}
    below = [other for _, other in entries[index + 1 : index + 6]]
    following = next(
        (other.kind for other in below if other.kind not in ("blank", "comment")), None
    )
    if following is None or not above.issubset(_ABOVE_THE_CARDS):
        return None
    title = RawLine(entry.text, "title", entry.readings)
    if "title" not in above:
        # Decks are named after their best card, and such a title is no copy of that card.
        is_set_off = entry.text.lstrip().lower().startswith(_TITLE_SIGNS) and not one_a_line
        if is_set_off or below[0].text.startswith("==") or following == "header":
            return title._replace(readings=())
        if following == "heading" and _heads_a_whole_deck(entries):
            return title._replace(readings=())
        if below[0].kind != "card" and ":" not in entry.text:
            return title
    return title if _has_a_title_word(tidy(entry.text), vocabulary) else None


def _heads_a_whole_deck(entries: Entries) -> bool:
    """Whether the headings leave no room above them for a card, as a lone "G Deck" would."""
    headings = [entry.heading for _, entry in entries if entry.heading]
    return len(headings) > 1 or not headings[0].level


def _has_a_title_word(text: str, vocabulary: Vocabulary) -> bool:
    words = [fold(word) for word in text.split()]
    runs = {"".join(words[at : at + size]) for at in range(len(words)) for size in (1, 2, 3)}
    return "," not in text and not runs.isdisjoint(vocabulary.title_words)


def _unknown_heading(entries: Entries, index: int, vocabulary: Vocabulary) -> RawLine | None:
    """A line such as "Sub Deck", above a counted card. No zone can be said to go on below it."""
    entry = entries[index][1]
    before = entries[index - 1][1] if index else RawLine("", "blank")
    below = next((e for _, e in entries[index + 1 : index + 3] if e.kind != "blank"), entry)
    text = tidy(entry.text)
    if below.kind != "card" or below.bare or before.kind == "heading" or "," in text:
        return None
    is_set_off = before.kind == "blank" or text.endswith(":") or " " not in text
    if not (is_set_off and len(text) < 40 and may_name_a_zone(text, vocabulary)):
        return None
    if any(other.heading and other.heading.outside for _, other in entries[:index]):
        return None
    remark = "it looks like a heading, but is none that deckcheck knows"
    return RawLine(entry.text, "unread", remark=remark, heading=Heading(ends=vocabulary.zones))


def _merge_a_named_card(entries: Entries, bare: list[int]) -> None:
    for index in bare[:_MOST_LINES_ABOVE_A_TITLE]:
        number, label = entries[index - 1]
        if label.inline == 1 and label.heading and label.heading.one_card:
            from deckcheck.read.named_card import mark_the_listed_copy

            if mark_the_listed_copy(entries, index, label.heading.marks):
                entries[index - 1] = (number, RawLine(label.text, "summary"))


def _bare(entries: Entries, index: int, one_a_line: bool) -> RawLine:
    """One copy of a card, or a line that counts only if it turns out to name one."""
    entry = entries[index][1]
    text = entry.readings[-1].name
    before = entries[index - 1][1].kind if index else "blank"
    if _describes_its_heading(entries, index):
        is_card = False
    elif one_a_line or (before == "heading" and not entries[index - 1][1].inline):
        is_card = not _is_prose(text)
    else:
        is_card = _is_like_a_name(text) and (before in ("card", "heading") or "," in text)
    if is_card:
        return entry
    return entry._replace(
        kind="unread", remark="it is not laid out as a card, and names no known one"
    )


def _describes_its_heading(entries: Entries, index: int) -> bool:
    """As in "Grade 2 - Attackers", right above counted cards."""
    entry, label = entries[index][1], entries[index - 1][1]
    below = entries[index + 1][1] if index + 1 < len(entries) else entry
    is_beside = label.inline == 1 and label.heading is not None and not label.heading.one_card
    return is_beside and below.kind == "card" and not below.bare and "," not in entry.text


def _is_prose(text: str) -> bool:
    is_sentence = text[-1:] in ".!?" and not _is_like_a_name(text)
    return is_sentence or text.endswith(":") or len(text.split()) > 12


def _is_like_a_name(text: str) -> bool:
    """Names are short, and have a capital on every word but the small ones."""
    words = [word for word in text.split() if len(word) > 3] or text.split()
    small = sum(word[0].islower() for word in words)
    return len(words) < 10 and ":" not in text and small * 3 < len(words)
