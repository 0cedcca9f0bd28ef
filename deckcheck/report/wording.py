"""The sentences that several outputs share."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from deckcheck.model.banlist import BanList, Restriction
from deckcheck.model.groups import indexed
from deckcheck.model.language import tr, translatable, translatable_words, trn
from deckcheck.model.report import Approval, Finding, Report, Verdict
from deckcheck.rules.problem import clauses, listed

_ORIGINS = {
    "wiki": translatable("from the wiki"),
    "cache": translatable("from the wiki, cached"),
    "bundled": translatable("bundled"),
    "file": translatable("from a file"),
    "lock": translatable("locked"),
}
_WORDS = translatable_words("legal", "illegal", "unverified", "unreadable", "error", "warning")
_MOST_CARDS_TO_SPELL_OUT = 8


def word(verdict_or_severity: str) -> str:
    return tr(_WORDS[verdict_or_severity])


def who(report: Report) -> str:
    """As in "Player 1, team Red". Empty if the list names neither."""
    team = report.envelope.team
    return ", ".join(filter(None, (report.player, team and tr("team {team}", team=team))))


def deck_name(report: Report) -> str:
    return f"{report.source} ({whose})" if (whose := who(report)) else report.source


def verdict_phrase(report: Report) -> str:
    """As in "LEGAL in V Premium"."""
    verdict = word(report.verdict).upper()
    if not report.title:
        return verdict
    return tr("{verdict} in {format}", verdict=verdict, format=report.title)


def approval_phrase(approval: Approval) -> str:
    return tr("approved by {judge} on {day}", judge=approval.by or tr("a judge"), day=approval.date)


def labelled(severity: str, message: str) -> str:
    """An error needs no label."""
    if severity == "unverified":
        return tr("unverified: {message}", message=message)
    return tr("warning: {message}", message=message) if severity == "warning" else message


def on_line(line: int, message: str) -> str:
    return tr("line {line}: {message}", line=line, message=message)


def banlist_phrase(banlist: BanList) -> str:
    """As in "ban list of 2018-06-01, bundled"."""
    name = tr("Japanese ban list") if banlist.edition == "jp" else tr("ban list")
    day, origin = banlist.effective, tr(_ORIGINS[banlist.origin])
    if day:
        return tr("{banlist} of {day}, {origin}", banlist=name, day=day, origin=origin)
    return tr("{banlist} with no date, {origin}", banlist=name, origin=origin)


def banlist_beside_verdict(banlist: BanList) -> str:
    """A verdict is never shown without saying that its list may lack entries."""
    phrase = banlist_phrase(banlist)
    return phrase if banlist.complete else tr("{banlist}, partial", banlist=phrase)


def advice(finding: Finding, report: Report, with_lines: bool = True) -> str:
    """What follows a finding's message: the cards behind it, the likely names, and the fix."""
    sentences = []
    cards = [
        (f"{card.copies} {card.name or card.written}", card.line)
        for card in report.cards
        if card.line in finding.lines and (card.name or card.written) in finding.cards
    ]
    if 1 < len(cards) <= _MOST_CARDS_TO_SPELL_OUT:
        placed = (tr("{card} (line {line})", card=card, line=line) for card, line in cards)
        said = ", ".join(placed) if with_lines else clauses(card for card, _ in cards)
        sentences.append(f"{said}.")
    if finding.suggestions:
        sentences.append(did_you_mean(finding.suggestions))
    if finding.fix:
        sentences.append(sentence(finding.fix))
    return " ".join(sentences)


def with_each_fix_once(findings: Sequence[Finding], with_lines: bool = True) -> list[Finding]:
    """A fix that several findings share stays with the last of them, and names their lines."""
    result = list(findings)
    for fix, sharing in indexed((f.fix, at) for at, f in enumerate(findings) if f.fix).items():
        # "Remove 1" under each of two cards is two things to do.
        counts_copies = findings[sharing[0]].severity == "error" and any(map(str.isdigit, fix))
        if counts_copies or len(sharing) == 1:
            continue
        places = [findings[at].lines for at in sharing]
        lines = sorted({place[0] for place in places if place})
        if with_lines and all(places) and len(lines) > 1:
            said = tr("for lines {lines}: {fix}", lines=listed(map(str, lines)), fix=fix)
        else:
            said = tr("in each such case: {fix}", fix=fix)
        for at in sharing:
            result[at] = findings[at]._replace(fix=said if at == sharing[-1] else "")
    return result


def why_unreadable(report: Report) -> str:
    finding = report.findings[0]
    return f"{':'.join((report.source, *map(str, finding.lines)))}: {finding.message}"


def did_you_mean(names: Sequence[str]) -> str:
    choices, *others = (tr('"{name}"', name=name) for name in names)
    for other in others:
        choices = tr("{first} or {last}", first=choices, last=other)
    return tr("Did you mean {names}?", names=choices)


def with_suggestions(text: str, names: Sequence[str]) -> str:
    return f"{text}. {did_you_mean(names)}" if names else text


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}{'' if clause.endswith('?') else '.'}"


def tallies(counts: Mapping[Verdict, int]) -> dict[Verdict, str]:
    """Each verdict with its count, as in "2 legal"."""
    return {
        "legal": trn("{n} legal", "{n} legal", counts["legal"]),
        "illegal": trn("{n} illegal", "{n} illegal", counts["illegal"]),
        "unverified": trn("{n} unverified", "{n} unverified", counts["unverified"]),
        "unreadable": trn("{n} unreadable", "{n} unreadable", counts["unreadable"]),
    }


def totals(verdicts: Iterable[Verdict]) -> str:
    """As in "3 decks: 2 legal, 1 illegal"."""
    counts = Counter(verdicts)
    parts = ", ".join(part for verdict, part in tallies(counts).items() if verdict in counts)
    return trn("{n} deck: {verdicts}", "{n} decks: {verdicts}", counts.total(), verdicts=parts)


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
    cards = " / ".join("; ".join(map(str, group)) for group in entry.groups)
    return f"{kind}: {cards} (in doubt: {entry.doubt})" if entry.doubt else f"{kind}: {cards}"
