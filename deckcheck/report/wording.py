"""The sentences that several outputs share."""

from collections import Counter
from collections.abc import Iterable, Iterator

from deckcheck.model.banlist import BanList, Restriction
from deckcheck.model.report import Finding, Report, Verdict
from deckcheck.rules.problem import counted

_ORIGINS = {
    "wiki": "from the wiki",
    "cache": "from the wiki, cached",
    "bundled": "bundled",
    "file": "from a file",
    "lock": "locked",
}
_VERDICTS: tuple[Verdict, ...] = ("legal", "illegal", "unverified", "unreadable")
_MOST_CARDS_TO_SPELL_OUT = 8


def banlist_phrase(banlist: BanList) -> str:
    """As in "ban list of 2018-06-01, bundled"."""
    edition = "Japanese " if banlist.edition == "jp" else ""
    day = f"of {banlist.effective}" if banlist.effective else "with no date"
    return f"{edition}ban list {day}, {_ORIGINS[banlist.origin]}"


def advice(finding: Finding, report: Report) -> str:
    """What follows a finding's message: the cards behind it, the likely names, and the fix."""
    sentences = []
    cards = [
        f"{card.copies} {card.name or card.written} (line {card.line})"
        for card in report.cards
        if card.line in finding.lines and (card.name or card.written) in finding.cards
    ]
    if 1 < len(cards) <= _MOST_CARDS_TO_SPELL_OUT:
        sentences.append(f"{', '.join(cards)}.")
    if finding.suggestions:
        sentences.append(did_you_mean(finding))
    if finding.fix:
        sentences.append(sentence(finding.fix))
    return " ".join(sentences)


def why_unreadable(report: Report) -> str:
    finding = report.findings[0]
    return f"{':'.join((report.source, *map(str, finding.lines)))}: {finding.message}"


def did_you_mean(finding: Finding) -> str:
    return "Did you mean " + " or ".join(f'"{name}"' for name in finding.suggestions) + "?"


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def totals(verdicts: Iterable[Verdict]) -> str:
    """As in "3 decks: 2 legal, 1 illegal"."""
    counts = Counter(verdicts)
    parts = ", ".join(f"{counts[verdict]} {verdict}" for verdict in _VERDICTS if counts[verdict])
    return f"{counted(counts.total(), 'deck')}: {parts}"


def banlist_lines(title: str, banlist: BanList) -> Iterator[str]:
    yield f"{title}: {banlist_phrase(banlist)}, {'' if banlist.complete else 'in'}complete"
    for entry in banlist.entries:
        seen = f" (last seen {entry.seen})" if entry.seen else ""
        yield f"  {entry_phrase(entry)}{seen}"
    if not banlist.entries:
        yield "  no entries"
    yield from (f"  incomplete: {gap}" for gap in banlist.gaps)
    if banlist.stale:
        yield f"  stale: {banlist.stale}"
    if banlist.announced:
        yield f"  a new list is announced for {banlist.announced.effective}"
    if banlist.source:
        yield f"  source: {banlist.source}"


def entry_phrase(entry: Restriction) -> str:
    """As in "limit 1: Doctoroid Refros"."""
    kind: str = entry.kind
    if entry.kind == "limit":
        kind = f"limit {entry.limit}"
    elif entry.condition:
        grade, text = entry.condition
        kind = f'only if every grade {grade} has "{text}" in its name'
    elif entry.kind == "unreadable":
        kind = f'not understood ("{entry.note}")' if entry.note else "not understood"
    return f"{kind}: {' / '.join('; '.join(map(str, group)) for group in entry.groups)}"
