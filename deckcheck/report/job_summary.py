"""The text report as Markdown, for the summary of a CI job.

It is one code block: only there does GitHub leave "@name", "#1" and addresses as text.
"""

import re
from collections.abc import Sequence
from itertools import accumulate

from deckcheck.model.language import tr
from deckcheck.report import as_text
from deckcheck.report.wording import totals

_GRAVEST_FIRST = ("unreadable", "illegal", "unverified", "legal")
_BYTES_FOR_THE_FRAME = 1000  # the heading, the fences and the last remark


def job_summary(decks: Sequence[as_text.Piece], most_bytes: int) -> str:
    """A report that is too long has only the verdicts of its decks, as many as fit."""
    decks = sorted(decks, key=lambda deck: _GRAVEST_FIRST.index(deck.verdict))
    room = most_bytes - _BYTES_FOR_THE_FRAME
    lines = whole = _lines("".join(as_text.whole(decks)))
    if len("".join(lines).encode()) > room:
        lines = _lines("".join(deck.text.partition("\n")[0] + "\n" for deck in decks))
        sizes = accumulate(len(line.encode()) for line in lines)
        lines = [line for line, size in zip(lines, sizes, strict=True) if size <= room]
    remark = "" if lines is whole else tr("This is shortened: the full report is too long.")
    heading = totals(deck.verdict for deck in decks)
    return f"\n### deckcheck: {heading}\n\n```text\n{''.join(lines)}```\n\n{remark}\n"


def _lines(text: str) -> list[str]:
    text = as_text.without_colours(text)
    # A line that starts with a fence would end the block, unless it is indented by four spaces.
    return re.sub(r"(?m)^(?= {0,3}```)", "    ", text).splitlines(keepends=True)
