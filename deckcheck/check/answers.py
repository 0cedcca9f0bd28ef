"""The answers to a report's questions. Each is tried: the list is changed, and judged again."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property

from deckcheck.check.changes import Changer
from deckcheck.check.judging import Judged
from deckcheck.check.run import Run
from deckcheck.check.settings import days_meant, formats_meant
from deckcheck.model.deck import Changes, Entry, Question
from deckcheck.model.decklist import Change, Decklist, Line
from deckcheck.model.language import tr
from deckcheck.model.report import Answer, Finding, Report, Verdict
from deckcheck.rules.common import (
    ambiguous_card,
    ambiguous_date,
    ambiguous_format,
    unknown_card,
    unread_line,
)
from deckcheck.rules.problem import clauses, listed

Offer = tuple[str, list[Change], tuple[Verdict, str] | None]
"""A label, its changes, and the verdict and its reason if those need no trial."""

_MOST_PLAIN_SLIPS = 3  # with more, no one of them settles anything, and `fix` corrects them all
_FEW_QUESTIONS = 2  # up to so many, every answer is tried
_MOST_TRIALS = 60  # for one deck; the further questions get their answers once these are settled


def with_answers(
    judged: Judged, decklist: Decklist, run: Run, check: Callable[[Decklist], Report]
) -> Report:
    """`check` judges a changed list just as `decklist` was judged."""
    offers, trials = _Offers(judged, decklist, run), 0
    findings = list(judged.report.findings)
    for at, finding in enumerate(findings):
        if finding.severity != "unverified" or trials >= _MOST_TRIALS:
            continue
        answers = []
        for label, changes, outcome in offers.to(finding):
            if not outcome:
                tried, trials = check(offers.changer.applied(changes)), trials + 1
                outcome = tried.verdict, next(iter(tried.errors), "")
            how = clauses(dict.fromkeys(change.how for change in changes))
            if outcome[0] != "unreadable":
                answers.append(Answer(label, *outcome, how, tuple(changes)))
        # One answer, or some names, are not all that the line may mean, so their fix stays.
        if len(answers) > 1 and finding.rule != unknown_card.ID:
            ways = (tr("{label}: {how}", label=one.label, how=one.how) for one in answers)
            finding = finding._replace(fix=clauses(ways))
        findings[at] = finding._replace(answers=tuple(answers)) if answers else finding
    return judged.report._replace(findings=tuple(findings))


class _Offers:
    """What each kind of question can be answered with."""

    def __init__(self, judged: Judged, decklist: Decklist, run: Run) -> None:
        assert judged.deck and judged.ruleset
        self._report, self._deck, self._ruleset = judged.report, judged.deck, judged.ruleset
        self._game, self._run = judged.ruleset.game, run
        self._listed = {entry.position: entry for entry in judged.deck.entries}
        self._slips = {card.written for card in judged.report.cards if card.likely}
        self._questions = {(q.message, q.lines[:1]): q for q in judged.deck.questions}
        self.changer = Changer(decklist, judged.ruleset)

    def to(self, finding: Finding) -> Iterator[Offer]:
        if finding.rule == unread_line.ID:
            yield from self._readings(finding)
        elif finding.suggestions or finding.rule == ambiguous_card.ID:
            yield from self._cards(finding)
        elif header := self._header_values(finding):
            key, labels = header
            for value, label in labels.items():
                yield label, self.changer.with_header(key, value), None
        else:
            for entries in self._game.cards_to_move(finding, self._deck, self._ruleset.format):
                moves = [self.changer.one_copy_moved(entry, entry.zone) for entry in entries]
                yield listed(entry.match.name for entry in entries), moves, None

    def _cards(self, finding: Finding) -> Iterator[Offer]:
        """Which name, or which version of it."""
        if len(self._slips) > _MOST_PLAIN_SLIPS and not self._slips.isdisjoint(finding.cards):
            return
        entries = [
            entry
            for entry in self._deck.entries
            if entry.line in finding.lines and {entry.match.name, entry.written} & {*finding.cards}
        ]
        for name in finding.suggestions if entries else ():
            # The verdict with a card that is still to be fetched cannot be promised.
            if self._ruleset.catalog.named(name) or not self._run.sources.fetch:
                yield name, [self.changer.renamed(entry, name) for entry in entries], None
        for entry in entries[:1] if finding.rule == ambiguous_card.ID else ():
            line, match = self._deck.decklist.lines[entry.position], entry.match
            if match.doubt and match.doubt.names:  # its number is another card's
                if match.number and self._ruleset.catalog.named(entry.written):
                    number = next(r.number for r in line.readings if r.number) or ""
                    yield entry.written, [self.changer.tagged(entry, without=number)], None
                return
            unclear = line.remark if match.standing == "ambiguous" else ""
            for tag, label in self._game.versions_of(match, self._ruleset.catalog):
                yield label, [self.changer.tagged(one, tag, unclear) for one in entries], None

    def _header_values(self, finding: Finding) -> tuple[str, Mapping[str, str]] | None:
        """The key of the header that is asked about, and the label of each value."""
        decklist, settings = self._deck.decklist, self._ruleset.settings
        # Not the report's own options, which may hold one reading of the header.
        options, formats, day = self._run.options, self._run.sources.formats, settings.day
        if finding.rule == ambiguous_date.ID:
            days = days_meant(
                decklist.header("date"), options, settings.config.date or self._run.today
            )
            return "date", {one: one for one in sorted(days)}
        if finding.rule == ambiguous_format.ID:
            names = formats_meant(decklist.header("format"), options, settings.config, formats, day)
            names = names or [one.format.name for one in self._run.rulesets.for_settings(settings)]
            return "format", {name: formats.on(name, day).title for name in names}
        for key, labels in self._game.header_values.items():
            header = decklist.headers.get(key)
            if header and finding.lines == (header.line,) and header.value[:60] in finding.message:
                return key, {value: tr(label) for value, label in labels.items()}
        return None

    def _readings(self, finding: Finding) -> Iterator[Offer]:
        """What a line or a remark means."""
        question = self._questions.get((finding.message, finding.lines[:1]))
        if question is None:
            unread = {line[:2] for line in self._deck.unread}
            for at, line in enumerate(self._deck.decklist.lines):
                if finding.lines == (line.number,) and (line[:2] in unread or line.tally):
                    yield tr("it is no card"), [self.changer.commented(at)], None
                    break
            return
        for pick, meant in enumerate(({}, *question.other_answers)):
            if not any(isinstance(way, Line) for way in meant.values()):
                label, changes = self._as_meant(question, meant)
                if changes:
                    yield label, changes, self._foregone(question, pick, changes)

    def _as_meant(self, question: Question, meant: Changes) -> tuple[str, list[Change]]:
        """The label and changes of one reading. `meant` is empty for the list as it stands."""
        asked, changer = question.places or tuple(question.other_answers[0]), self.changer
        ways = {at: self._listed.get(at) for at in asked} | dict(meant)
        if meant.keys() == self._listed.keys() and asked[0] not in meant:
            # A remark that gives every card a language is better said in a header.
            old, new = self._listed[min(meant)], meant[min(meant)]
            if isinstance(new, Entry) and (code := new.match.marks.get("language")):
                label = self._game.tag_for(old.match, new.match)[1] or code
                return label, [changer.commented(asked[0]), *changer.with_header("language", code)]
        changes = [
            change
            for at, way in ways.items()
            for change in self._line_as(at, way, question.remark, at in asked)
        ]
        # The label tells of the cards that the answers differ in.
        others = dict.fromkeys(at for other in question.other_answers for at in other)
        places = meant or (others if others.keys() <= {*asked} else ())
        said = [self._described(at, ways.get(at), question) for at in places]
        return clauses(said) or tr("it is only a remark"), changes

    def _line_as(self, at: int, way: object, remark: str, is_asked: bool) -> Iterator[Change]:
        """The least change that makes a line plainly this card, or no card."""
        changer, line, old = self.changer, self._deck.decklist.lines[at], self._listed.get(at)
        if not isinstance(way, Entry):
            yield changer.commented(at)
        elif way is old and remark and not changer.sharing(at):
            yield from changer.without_remark(way, remark)
        elif old and _same_card(old, way) and (remark or not is_asked) and not changer.sharing(at):
            tag = self._game.tag_for(old.match, way.match)[0]
            yield changer.tagged(old, tag, remark if is_asked else "")
        else:
            is_misplaced = line.kind == "aside" or "type" in dict(line.section)
            zone = old.zone if old else line.zone or way.zone
            yield changer.retyped(way, remark, with_zone=is_misplaced or zone != way.zone)

    def _described(self, at: int, way: object, question: Question) -> str:
        old = self._listed.get(at)
        if not isinstance(way, Entry):
            line = self._deck.decklist.lines[at]
            if line.fate == "in doubt" and line.kind != "aside":
                return tr("it is only a remark")
            gone = old or next(w for o in question.other_answers if isinstance(w := o[at], Entry))
            return tr("without {count} {name}", count=gone.copies, name=gone.match.name)
        said, zone = tr("with {count} {name}", count=way.copies, name=way.match.name), way.zone
        others = (other.get(at) for other in question.other_answers)
        if len({one.zone for one in (old, *others) if isinstance(one, Entry)}) > 1:
            return f"{said} ({tr(self._game.layout.zone_title(zone))})"
        words = old and old is not way and self._game.tag_for(old.match, way.match)[1]
        return f"{said} ({words})" if words else said

    def _foregone(
        self, question: Question, pick: int, changes: list[Change]
    ) -> tuple[Verdict, str] | None:
        """Where many questions are open, trials are slow, and most outcomes are plain without."""
        if error := self._certain_errors.get((question.lines, question.remark, pick)):
            return "illegal", error
        touched = {change.line.number for change in changes}
        if not pick and any(touched.isdisjoint(lines) for lines, _, _ in self._certain_errors):
            return "unverified", ""  # another question can still make it illegal
        return None

    @cached_property
    def _certain_errors(self) -> dict[tuple[tuple[int, ...], str, int], str]:
        """Empty if an answer may also change the format, the day, or what a note assumes."""
        deck, rules = self._deck, [finding.rule for finding in self._report.findings]
        format = self._ruleset.settings.format
        is_fixed = format and not format.stands_for and not deck.notes
        is_fixed = is_fixed and {ambiguous_date.ID, ambiguous_format.ID}.isdisjoint(rules)
        if not is_fixed or rules.count(unread_line.ID) <= _FEW_QUESTIONS:
            return {}
        errors = self._ruleset.engine_for(deck).certain_errors(deck)
        return {(asked.lines, asked.remark, pick): error for asked, pick, error in errors}


def _same_card(old: Entry, new: Entry) -> bool:
    return (old.copies, old.zone, old.match.name) == (new.copies, new.zone, new.match.name)
