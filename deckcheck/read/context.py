"""Settle the lines that only their neighbours explain: titles, bare names, odd bullets."""

from collections.abc import Sequence

from deckcheck.model.names import fold
from deckcheck.read.entries import Entry, read_line, tidy
from deckcheck.read.vocabulary import Vocabulary, pattern

Entries = list[tuple[int, Entry]]

_NO_COUNT = "it has no count and names no known card"


def settle(entries: Entries, vocabulary: Vocabulary) -> Entries:
    """The same entries, with none left `bare`."""
    kinds = [entry.kind for _, entry in entries]
    if "unread" in kinds or _starts_numbered(entries, kinds):
        entries = _without_list_signs(entries, vocabulary)
        kinds = [entry.kind for _, entry in entries]
    if "heading" in kinds:
        _find_tallies(entries)
    if "bare" in kinds:
        one_a_line = kinds.count("bare") > kinds.count("card")
        for index, kind in enumerate(kinds):
            if kind == "bare":
                settled = _settle_bare(entries, index, one_a_line, vocabulary)
                entries[index] = (entries[index][0], settled)
    return entries


def _starts_numbered(entries: Entries, kinds: Sequence[str]) -> bool:
    return "card" in kinds and entries[kinds.index("card")][1].text.lstrip()[:2] in ("1.", "1)")


def _without_list_signs(entries: Entries, vocabulary: Vocabulary) -> Entries:
    """Drop the "-" of "-4 Wingal" and the "2." of "2. Wingal", where the list shows them to be."""
    listed = [entry.text.lstrip() for _, entry in entries if entry.kind in ("card", "unread")]
    ordinals = [int(m[1]) for text in listed if (m := pattern(r"(\d{1,3})[.)]\s").match(text))]
    counts_up = all(b in (a + 1, 1) for a, b in zip(ordinals, ordinals[1:], strict=False))
    if len(ordinals) > 2 and counts_up and max(ordinals) > 2:
        sign = pattern(r"\s*\d{1,3}[.)]\s")
    elif sum(text.startswith("-") for text in listed) > max(1, len(listed) / 2):
        sign = pattern(r"\s*-(?=\d)")
    else:
        return entries
    return [
        (number, again._replace(text=entry.text) if found else entry)
        for number, entry in entries
        for found in [sign.match(entry.text)]
        for again in (read_line(entry.text[found.end() :], vocabulary) if found else [entry])
    ]


def _find_tallies(entries: Entries) -> None:
    """Headings with totals, one right under another, are a tally of the deck and head nothing."""
    previous: Entry | None = None
    for index, (number, entry) in enumerate(entries):
        counts = entry.heading is not None and bool(entry.total) and not entry.inline
        if counts and previous and previous.heading and entry.heading:
            if previous.heading.level == entry.heading.level:
                entries[index - 1] = (entries[index - 1][0], Entry(previous.text, "summary"))
                entries[index] = (number, Entry(entry.text, "summary"))
        previous = entry if counts else None


def _settle_bare(entries: Entries, index: int, one_a_line: bool, vocabulary: Vocabulary) -> Entry:
    entry = entries[index][1]
    text = tidy(entry.text)
    before = entries[index - 1][1].kind if index else "blank"
    if all(
        other.kind in ("blank", "comment", "header", "title", "summary")
        for _, other in entries[:index]
    ):
        if title := _title(entries, index, one_a_line, vocabulary):
            return title
    if one_a_line:
        is_card = not _is_prose(text)
    else:
        is_card = _is_like_a_name(text) and (before in ("card", "heading") or "," in text)
    is_card = is_card or (before == "heading" and not _is_prose(text))
    return (
        entry._replace(kind="card") if is_card else entry._replace(kind="unread", remark=_NO_COUNT)
    )


def _title(entries: Entries, index: int, one_a_line: bool, vocabulary: Vocabulary) -> Entry | None:
    """The title that a line above every card and heading is, if it is one."""
    entry = entries[index][1]
    below = [other for _, other in entries[index + 1 : index + 6]]
    following = next(
        (other.kind for other in below if other.kind not in ("blank", "comment")), None
    )
    if following is None:
        return None
    is_first = not any(other.kind == "title" for _, other in entries[:index])
    decorated = entry.text.lstrip().startswith(("**", "==", "__", "[b]", "[B]", "[size", "[h"))
    underlined = below[0].text.startswith(("==", "--"))
    # Decks are named after their best card, so such a title must not count as a copy of it.
    if is_first and (
        decorated or underlined or (following in ("heading", "header") and not one_a_line)
    ):
        return Entry(entry.text, "title")
    if _has_a_title_word(tidy(entry.text), vocabulary) or (
        is_first and below[0].kind in ("blank", "heading", "header", "summary")
    ):
        return Entry(entry.text, "title", entry.readings)
    return None


def _has_a_title_word(text: str, vocabulary: Vocabulary) -> bool:
    words = [fold(word) for word in text.split()]
    runs = {"".join(words[at : at + size]) for at in range(len(words)) for size in (1, 2, 3)}
    return not runs.isdisjoint(vocabulary.title_words)


def _is_prose(text: str) -> bool:
    return (
        text.endswith(":")
        or len(text.split()) > 12
        or (text[-1:] in ".!?" and not _is_like_a_name(text))
    )


def _is_like_a_name(text: str) -> bool:
    """Names are short, and have a capital on every word but the small ones."""
    words = [word for word in text.split() if len(word) > 3] or text.split()
    return (
        len(words) < 10 and ":" not in text and sum(w[0].islower() for w in words) * 3 < len(words)
    )
