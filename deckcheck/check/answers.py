"""The answers to a report's questions. Each is tried: the list is changed, and judged again."""

from collections import ChainMap
from collections.abc import Callable, Iterator, Sequence

from deckcheck.check.changes import Changer
from deckcheck.check.judging import Judged
from deckcheck.check.run import Run
from deckcheck.model.deck import Changes, Deck, Entry, Question
from deckcheck.model.decklist import Change, Decklist, Line
from deckcheck.model.language import tr
from deckcheck.model.report import Answer, Finding, Report
from deckcheck.rules.problem import clauses, listed

Offer = tuple[str, Sequence[Change]]  # a label, and its changes

_FEW = 3  # up to so many slips, lines with one tag or cards of a label are taken one by one
_MOST_TRIALS = 60  # for one deck; the further questions get their answers once these are settled


def with_answers(
    judged: Judged, decklist: Decklist, run: Run, check: Callable[[Decklist], Report]
) -> Report:
    """`check` judges a changed list just as `decklist` was judged."""
    offers, harmless, trials = _Offers(judged, decklist, run), _harmless_slips(judged), 0
    findings = offers.findings()
    for at, finding in enumerate(findings):
        if finding.severity != "unverified" or trials >= _MOST_TRIALS:
            continue
        answers = []
        for label, changes in offers.to(finding):
            if all(old == new for change in changes for old, new in change.edits):
                continue  # an unknown card that is typed again as it stands settles nothing
            if (*finding.cards, label) in harmless:
                tried = judged.report
            else:
                tried, trials = check(offers.changer.applied(changes)), trials + 1
            if tried.verdict != "unreadable":
                answers.append(answer_of(label, changes, tried))
        # One answer, or some names, are not all that the line may mean, so their fix stays.
        if len(answers) > 1 and finding.rule != "unknown-card":
            ways = (tr("{label}: {how}", label=one.label, how=one.how) for one in answers)
            finding = finding._replace(fix=clauses(ways))
        findings[at] = finding._replace(answers=tuple(answers))
    return judged.report._replace(findings=tuple(findings))


def answer_of(label: str, changes: Sequence[Change], tried: Report) -> Answer:
    how = clauses(dict.fromkeys(change.how for change in changes))
    return Answer(label, tried.verdict, next(iter(tried.errors), ""), how, tuple(changes))


def _harmless_slips(judged: Judged) -> set[tuple[str, ...]]:
    """Each of many slips with its name, if the deck is legal once all are corrected.

    One of them alone brings no error and leaves the others unknown, so it needs no trial.
    """
    report, format = judged.report, judged.ruleset and judged.ruleset.settings.format
    slips: set[tuple[str, ...]] = {(c.written, c.likely) for c in report.cards if c.likely}
    is_sure = (report.verdict, report.if_corrected) == ("unverified", "legal")
    # A format that the cards choose may change with any name.
    return slips if is_sure and len(slips) > _FEW and format and not format.stands_for else set()


def _asked_together(deck: Deck) -> Iterator[tuple[Question, Question]]:
    """Each question about lines, and the one that it is asked as.

    The cards under a label such as "Notes" are one question, and so are many with the same tag.
    """
    texts = {line.text.strip() for line in deck.decklist.lines}
    by_remark: dict[str, list[Question]] = {}
    for question in deck.questions:
        if question.rule == "unread-line":
            places = question.places or tuple(question.other_answers[0])
            by_remark.setdefault(question.remark, []).append(question._replace(places=places))
    for remark, alike in by_remark.items():
        if not remark or (len(alike) <= _FEW and remark not in texts):
            yield from zip(alike, alike, strict=True)
            continue
        answers = zip(*(one.other_answers for one in reversed(alike)), strict=False)
        whole = alike[0]._replace(
            lines=tuple(sorted({line for one in alike for line in one.lines})),
            places=tuple(at for one in alike for at in one.places),
            other_answers=[dict(ChainMap(*map(dict, each))) for each in answers],
        )
        yield from ((one, whole) for one in alike)


class _Offers:
    """What each kind of question can be answered with."""

    def __init__(self, judged: Judged, decklist: Decklist, run: Run) -> None:
        assert judged.deck and judged.ruleset
        self._report, self._deck, self._ruleset = judged.report, judged.deck, judged.ruleset
        self._game, self._run = judged.ruleset.game, run
        self._listed = {entry.position: entry for entry in judged.deck.entries}
        self._questions = {(q.message, q.lines[0]): to for q, to in _asked_together(judged.deck)}
        self.changer = Changer(decklist, judged.ruleset)

    def findings(self) -> list[Finding]:
        """The report's, with one for the questions that are asked together."""
        findings = (
            f._replace(message=q.message, lines=q.lines) if (q := self._question(f)) else f
            for f in self._report.findings
        )
        return list(dict.fromkeys(findings))

    def to(self, finding: Finding) -> Iterator[Offer]:
        if question := self._question(finding):
            for meant in ({}, *question.other_answers):
                if not any(isinstance(way, Line) for way in meant.values()):
                    yield self._as_meant(question, meant)
        elif finding.rule == "unread-line":
            yield from self._no_card(finding)
        elif finding.suggestions or finding.rule == "ambiguous-card":
            yield from self._cards(finding)
        else:
            for key, value, label in self._header_values(finding):
                yield label, self.changer.with_header(key, value)
            for entries in self._game.cards_to_move(finding.rule, self._deck, self._ruleset.format):
                moves = [self.changer.one_copy_moved(entry) for entry in entries]
                yield listed(entry.match.name for entry in entries), moves

    def _question(self, finding: Finding) -> Question | None:
        return self._questions.get((finding.message, min(finding.lines, default=0)))

    def _no_card(self, finding: Finding) -> Iterator[Offer]:
        unread = {line[:2] for line in self._deck.unread}
        for at, line in enumerate(self._deck.decklist.lines):
            if finding.lines == (line.number,) and (line[:2] in unread or line.tally):
                yield tr("it is no card"), [self.changer.left_out(at)]
                return

    def _cards(self, finding: Finding) -> Iterator[Offer]:
        """Which name, or which version of it."""
        changer, catalog = self.changer, self._ruleset.catalog
        entries = [
            entry
            for entry in self._deck.entries
            if entry.line in finding.lines and {entry.match.name, entry.written} & {*finding.cards}
        ]
        for name in finding.suggestions if entries else ():
            # The verdict with a card that is still to be fetched cannot be promised.
            if not self._run.sources.fetch or catalog.named(name):
                yield name, [changer.renamed(entry, name) for entry in entries]
        if not entries or finding.rule != "ambiguous-card":
            return
        entry = entries[0]
        line, match = self._deck.decklist.lines[entry.position], entry.match
        if not (match.doubt and match.doubt.names):
            unclear = line.remark if match.standing == "ambiguous" else ""
            for tag, label in self._game.versions_of(match, catalog):
                yield label, [changer.tagged(one, tag, unclear) for one in entries]
        elif match.number and catalog.named(entry.written):  # its number is another card's
            number = next(reading.number for reading in line.readings if reading.number)
            yield entry.written, [changer.tagged(entry, without=number)]

    def _header_values(self, finding: Finding) -> Iterator[tuple[str, str, str]]:
        """The key of the header that is asked about, with each value and its label."""
        decklist, settings = self._deck.decklist, self._ruleset.settings
        if finding.rule == "ambiguous-date":
            yield from (("date", day, day) for day in sorted(settings.days))
        if finding.rule == "ambiguous-format":
            named = [self._run.sources.formats.on(n, settings.day) for n in settings.format_names]
            formats = named or [one.format for one in self._run.rulesets.for_settings(settings)]
            yield from (("format", format.name, format.title) for format in formats)
        for key, labels in self._game.header_values.items():
            header = decklist.headers.get(key)
            if header and finding.lines == (header.line,) and header.value[:60] in finding.message:
                yield from ((key, value, tr(label)) for value, label in labels.items())

    def _as_meant(self, question: Question, meant: Changes) -> Offer:
        """One reading of a line or a remark. `meant` is empty for the list as it stands."""
        asked, changer = question.places, self.changer
        if meant.keys() == self._listed.keys() and asked[0] not in meant:
            # A remark that gives every card a language is better said in a header.
            old, new = self._listed[min(meant)], meant[min(meant)]
            if isinstance(new, Entry) and (code := new.match.marks.get("language")):
                label = self._game.tag_for(old.match, new.match)[1] or code
                return label, [changer.commented(asked[0]), *changer.with_header("language", code)]
        ways = {at: self._listed.get(at) for at in asked} | dict(meant)
        changes = (one for at, way in ways.items() for one in self._line_as(at, way, question))
        return self._label(question, meant), list(dict.fromkeys(changes))

    def _line_as(self, at: int, way: Entry | Line | None, question: Question) -> Iterator[Change]:
        """The least change that makes a line plainly this card, or no card."""
        changer, line, old = self.changer, self._deck.decklist.lines[at], self._listed.get(at)
        remark = question.remark if at in question.places else ""
        is_in_doubt = at in question.places and not remark  # as a whole line
        if not isinstance(way, Entry):
            yield changer.left_out(at)
        elif not (old and _same_card(old, way)) or is_in_doubt or changer.sharing(at):
            zone = old.zone if old else line.zone or way.zone
            yield changer.retyped(way, remark, with_zone=zone != way.zone)
        elif way is old:
            yield from changer.without_remark(old, remark)
        else:
            yield changer.tagged(old, self._game.tag_for(old.match, way.match)[0], remark)

    def _label(self, question: Question, meant: Changes) -> str:
        """Tells of the cards that the answers differ in."""
        others = dict.fromkeys(at for other in question.other_answers for at in other)
        kept, gone = [], []
        for at in meant or (others if others.keys() <= {*question.places} else ()):
            line, old = self._deck.decklist.lines[at], self._listed.get(at)
            ways = (old, *(other.get(at) for other in question.other_answers))
            cards = [way for way in ways if isinstance(way, Entry)]
            if isinstance(new := meant.get(at, old), Entry):
                words = self._game.tag_for(old.match, new.match)[1] if old else ""
                if len({card.zone for card in cards}) > 1:
                    words = tr(self._game.layout.zone_title(new.zone))
                kept.append(f"{new.copies} {new.match.name}" + (f" ({words})" if words else ""))
            elif cards and (line.fate != "in doubt" or line.kind == "aside"):
                gone.append(f"{cards[0].copies} {cards[0].match.name}")
        with_cards = tr("with {cards}", cards=listed(kept, most=_FEW)) if kept else ""
        without_cards = tr("without {cards}", cards=listed(gone, most=_FEW)) if gone else ""
        return clauses((with_cards, without_cards)) or tr("it is only a remark")


def _same_card(old: Entry, new: Entry) -> bool:
    return (old.copies, old.zone, old.match.name) == (new.copies, new.zone, new.match.name)
