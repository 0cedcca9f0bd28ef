"""The text report as Markdown, for the summary of a CI job.

It is one code block: only there does GitHub leave "@name", "#1" and addresses as text.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from deckcheck.model.language import tr
from deckcheck.report import as_text
from deckcheck.report.wording import totals

_GRAVEST_FIRST = ("unreadable", "illegal", "unverified", "legal")
_BYTES_FOR_THE_FRAME = 1000  # the heading, the fences and the last remark
_BYTES_FOR_THE_BAN_LISTS = 10_000


def job_summary(decks: Sequence[as_text.Piece], most_bytes: int) -> str:
    """If the report is too long, drop findings first, and then the last decks."""
    decks = sorted(decks, key=lambda deck: _GRAVEST_FIRST.index(deck.verdict))
    room = most_bytes - _BYTES_FOR_THE_FRAME
    lines = whole = _lines(decks)
    if _size("".join(lines)) > room:
        lines = _lines(list(_shortened(decks, room - _BYTES_FOR_THE_BAN_LISTS)))
        sizes = accumulate(map(_size, lines))
        lines = [line for line, size in zip(lines, sizes, strict=True) if size <= room]
    remark = "" if lines is whole else tr("This is shortened: the full report is too long.")
    heading = totals(deck.verdict for deck in decks)
    return f"\n### deckcheck: {heading}\n\n```text\n{''.join(lines)}```\n\n{remark}\n"


def _lines(decks: Sequence[as_text.Piece]) -> list[str]:
    text = as_text.without_colours("".join(as_text.whole(decks)))
    # A line that starts with a fence would end the block, unless it is indented by four spaces.
    return re.sub(r"(?m)^(?= {0,3}```)", "    ", text).splitlines(keepends=True)


def _shortened(decks: Sequence[as_text.Piece], room: int) -> Iterator[as_text.Piece]:
    headlines = [deck.text.partition("\n")[0] + "\n" for deck in decks]
    room -= sum(map(_size, headlines))
    for deck, headline in zip(decks, headlines, strict=True):
        findings = _size(deck.without_caveats or deck.text) - _size(headline)
        if findings <= room:
            room -= findings
            yield deck
        else:
            yield deck._replace(text=headline, without_caveats=headline)


def _size(text: str) -> int:
    return len(as_text.without_colours(text).encode())
