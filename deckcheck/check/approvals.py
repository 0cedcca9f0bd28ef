"""Make a judge's approval of a deck, and apply it to later checks of the same list."""

import os
import re
from collections.abc import Sequence
from hashlib import sha256

from deckcheck.check.judging import Judged
from deckcheck.check.reading import Read
from deckcheck.check.settings import STRICT_NOTE
from deckcheck.model.decklist import Decklist
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.language import tr, translatable
from deckcheck.model.names import one_line
from deckcheck.model.people import person_key, team_key
from deckcheck.model.report import Approval, Finding, Report, Settled, is_about_the_team
from deckcheck.report.wording import approval_phrase, deck_name, word
from deckcheck.rules.found import verdict_of
from deckcheck.rules.problem import listed

_OTHER_FORMAT = translatable("{approval}, but for the format {format}, so the approval has lapsed")
_OTHER_LIST = translatable("{approval}, but the list has changed, so the approval has lapsed")


def approval_of(read: Read, judged: Judged, by: str | None, note: str | None, day: str) -> Approval:
    """Settle all that leaves a deck unverified. Raises DeckcheckError for any other verdict."""
    report, ruleset = judged.report, judged.ruleset
    if report.verdict != "unverified" or not ruleset:
        said = tr(
            "{deck} is {verdict}, and only an unverified deck can be approved",
            deck=deck_name(report),
            verdict=word(report.verdict),
        )
        raise DeckcheckError(tr("; ").join((said, *report.errors[:1])))
    earlier = report.approval.settles if report.approval else ()
    is_strict = ruleset.settings.options.strict
    open_ones = (one for one in report.findings if one.severity == "unverified" or is_strict)
    settles = tuple(_as_settled(one, read, judged) for one in open_ones)
    format, digest = ruleset.format.name, _digest(read.decklist)
    return Approval(report.player, by, day, note, format, digest, _place(report), earlier + settles)


def with_approval(read: Read, judged: Judged, approvals: Sequence[Approval]) -> Report:
    """Apply the approval that holds and settles most, or else note one that has lapsed."""
    report, ruleset = judged.report, judged.ruleset
    player = person_key(report.player or "")
    own = [one for one in reversed(approvals) if person_key(one.player or "") == player]
    if not (own and ruleset):
        return report
    digest = _digest(read.decklist)
    same_list = [one for one in own if one.digest == digest]
    if holding := [one for one in same_list if one.format == ruleset.format.name]:
        reports = (_approved(read, judged, one, ruleset.settings.options.strict) for one in holding)
        return min(reports, key=lambda one: len(one.findings))
    if not (lapsed := same_list or [one for one in own if one.place == _place(report)]):
        return report
    said, format = approval_phrase(lapsed[0]), lapsed[0].format
    note = tr(_OTHER_FORMAT if same_list else _OTHER_LIST, approval=said, format=format)
    return report._replace(notes=(note, *report.notes))


def _approved(read: Read, judged: Judged, approval: Approval, is_strict: bool) -> Report:
    report, settled, left = judged.report, [], []
    seen = sorted(approval.settles, key=lambda one: one.illegal_readings)
    for finding in report.findings:
        *_, key, illegal = _as_settled(finding, read, judged)
        covering = [one for one in seen if one.key == key and one.illegal_readings >= illegal]
        if covering and finding.severity != "error":
            seen.remove(covering[0])
            settled.append(finding)
        else:
            left.append(finding)
    verdict, phrase = verdict_of(left, is_strict), approval_phrase(approval)
    if approval.note:
        phrase = tr("{approval}: {note}", approval=phrase, note=approval.note)
    notes = [phrase]
    if settled:
        notes.append(tr("the judge settled: {message}", message=listed(f.message for f in settled)))
    if verdict != "legal":
        notes.append(tr("the approval does not cover the findings that are left"))
    notes += [note for note in report.notes if left or note != tr(STRICT_NOTE)]
    if not any(finding.rule == "unknown-card" for finding in left):
        notes += (
            tr("if the unknown names are misspelt, the deck is illegal: {error}", error=error)
            for error in report.errors_if_corrected
        )
        report = report._replace(if_corrected=None, errors_if_corrected=())
    report = report._replace(verdict=verdict, findings=tuple(left), notes=tuple(notes))
    return report._replace(approval=approval, settled=tuple(settled))


def _as_settled(finding: Finding, read: Read, judged: Judged) -> Settled:
    """Its key is what the finding is about, without its language or its line numbers."""
    assert judged.deck
    about = [line.text for line in read.decklist.lines if line.number in finding.lines]
    envelope = judged.deck.decklist.envelope
    # These two kinds of finding depend on more than the list.
    if finding.rule == "unread-answer":
        about += [text for _, text in envelope.other_answers]
    elif is_about_the_team(finding) and envelope.whole_team:
        for player, decks in envelope.whole_team.others:
            about += [player, *(_digest(deck.decklist) for deck in decks if deck)]
    key = _hash([finding.rule, finding.severity, *sorted((*finding.cards, *about))])
    if_corrected = judged.report.errors_if_corrected if finding.rule == "unknown-card" else ()
    illegal = len(if_corrected) + sum(answer.verdict == "illegal" for answer in finding.answers)
    return Settled(finding.rule, finding.message, key, illegal)


def _digest(decklist: Decklist) -> str:
    lines = [f"{line.zone} {line.text}" for line in decklist.lines if line.text.strip()]
    has_a_row_for_each_card = re.search(r"#.*row=\d+-\d+$", decklist.source)
    return _hash(sorted(lines) if has_a_row_for_each_card else lines)


def _hash(texts: Sequence[str]) -> str:
    """Spacing, blank lines and line endings make no difference."""
    plain = "\n".join(one_line(text) for text in texts if text.strip())
    return sha256(plain.encode(errors="replace")).hexdigest()[:32]


def _place(report: Report) -> str:
    if report.player:
        return " ".join(filter(None, (team_key(report.envelope.team), report.envelope.sender.slot)))
    folder, name = os.path.split(os.path.abspath(report.source))
    return f"{os.path.basename(folder)}/{name}"
