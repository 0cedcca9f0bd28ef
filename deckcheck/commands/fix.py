"""`fix`: write names and answers into a file, and change no other byte.

No edit is kept unless the new content, read again, gives the lists that the changes promise.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import islice
from typing import NamedTuple

from deckcheck.check.answers import answer_of
from deckcheck.check.changes import Changer
from deckcheck.check.judging import Judged
from deckcheck.check.pipeline import check_batch
from deckcheck.check.reading import batch_of_bytes
from deckcheck.check.run import Run
from deckcheck.files.decoding import decoded
from deckcheck.model.deck import Entry
from deckcheck.model.decklist import Change
from deckcheck.model.errors import DeckcheckError, UnreadableError
from deckcheck.model.groups import indexed
from deckcheck.model.names import fold
from deckcheck.model.report import Answer, Finding, Report
from deckcheck.read import recognise
from deckcheck.read.rewriting import Rewriter

_MOST_TRIES = 24


class Correction(NamedTuple):
    """A name or a question in one of a file's decks, and what to write if that is known."""

    deck: int
    line: int
    written: str
    meant: str | None = None  # a name, or the label of an answer
    changes: Sequence[Change] = ()
    suggestions: tuple[str, ...] = ()


class Asked(NamedTuple):
    """For a name, `typed` makes an answer of "#" or of any card's name or number."""

    source: str
    finding: Finding
    can_write: Callable[[Answer], object] = lambda answer: True
    typed: Callable[[str], Answer | None] | None = None


Ask = Callable[[Asked], Answer | None]  # None leaves the question open


def fix_content(content: bytes, path: str, run: Run, ask: Ask | None = None) -> "DeckFile":
    """Raises DeckcheckError if a line needs a change in a kind of file that cannot be edited."""
    run = run.with_options(accept_names=False)
    file = DeckFile(content, path, run, as_written=True).with_plain_names()
    for deck in range(len(file.decks)):
        asked = set()
        while ask and (new := [q for q in file.questions(deck) if _key(q) not in asked]):
            _refuse_uneditable(content, path)
            asked.add(_key(new[0]))
            if answer := ask(new[0]):
                file = (file.answered(deck, answer) or file).with_plain_names()
    return file


def _key(asked: Asked) -> tuple[tuple[int, ...], str]:
    return asked.finding.lines[:1], asked.finding.message


def write_answer(content: bytes, path: str, run: Run, deck: int, answer: Answer) -> "DeckFile":
    """Write an answer on the file's deck with that index. Nothing is `made` if it cannot be."""
    file = DeckFile(content, path, run, as_written=False)
    return file.answered(deck, answer) or file


def is_editable(content: bytes, path: str) -> bool:
    """False for JSON, a workbook and an archive."""
    try:
        text = decoded(content).text
    except UnreadableError:
        return False
    if (suffix := path.rpartition(".")[2].lower()) in ("json", "jsonl", "ndjson", "yaml", "yml"):
        return suffix in ("yaml", "yml")
    return not recognise.is_like_json(recognise.without_fences(text))


def _refuse_uneditable(content: bytes, path: str) -> None:
    if not is_editable(content, path):
        raise DeckcheckError(
            f"{path}: fix edits typed lists, YAML and CSV, but no JSON, workbook or "
            "archive; use `deckcheck convert --accept-names` for a corrected list"
        )


class DeckFile:
    """A file's content, and its decks as they are judged. A correction gives a new DeckFile."""

    made: Sequence[Correction] = ()

    def __init__(self, content: bytes, path: str, run: Run, as_written: bool) -> None:
        """With `as_written`, no config can have a misspelt name accepted."""
        self.content, self._path, self._as_written = content, path, as_written
        self._reads = [
            read._replace(config=read.config._replace(accept_names=False)) if as_written else read
            for read in batch_of_bytes(content, path, run)
        ]
        self.decks = check_batch(self._reads, run, with_answers=False)
        self._run = run.warning_to(lambda message: None)  # each notice has now been given once

    @cached_property
    def reports(self) -> list[Report]:
        return [self._with_answers(deck) for deck in range(len(self.decks))]

    @cached_property
    def left(self) -> list[Correction]:
        """Each name that is not a card's own."""
        left = []
        for at, judged in enumerate(self.decks):
            for entry, meant in _misspelt(judged):
                about = (f for f in judged.report.findings if entry.match.name in f.cards)
                near = next((f.suggestions for f in about if f.suggestions), ())
                changes = [self._changer(at).renamed(entry, meant)] if meant else []
                left.append(Correction(at, entry.line, entry.written, meant, changes, near))
        return left

    def with_plain_names(self) -> "DeckFile":
        """Repeats, because a corrected name can settle another, such as by showing the clan."""
        file = self
        while (new := file._corrected([one for one in file.left if one.meant])) is not file:
            file = new
        return file

    def questions(self, deck: int) -> list[Asked]:
        """Those about names come first."""
        report, write = self._with_answers(deck), cache(partial(self.answered, deck))
        misspelt = [entry for entry, _ in _misspelt(self.decks[deck])]
        names, others = [], []
        for finding in report.findings if report.verdict != "legal" else ():
            entries = [entry for entry in misspelt if entry.match.name in finding.cards]
            if entries and finding.rule in ("unknown-card", "ambiguous-card"):
                typed = partial(self._typed, deck, entries)
                names.append(Asked(report.source, finding, write, typed))
            elif finding.answers and report.verdict == "unverified":
                others.append(Asked(report.source, finding, write))
        return names + others

    def answered(self, deck: int, answer: Answer) -> "DeckFile | None":
        """None unless the list then has the verdict that the answer was offered with."""
        line, ((old, _), *_) = answer.changes[0].line, answer.changes[0].edits
        written = (old or line.text).strip()
        new = self._with_all([Correction(deck, line.number, written, answer.label, answer.changes)])
        return new if new and new.decks[deck].report.verdict == answer.verdict else None

    def _corrected(self, corrections: Sequence[Correction]) -> "DeckFile":
        """All are tried at once, then by halves, so that an event is not read for each name."""
        new = self._with_all(corrections) if corrections else None
        if new or len(corrections) < 2:
            return new or self
        half = len(corrections) // 2
        return self._corrected(corrections[:half])._corrected(corrections[half:])

    def _with_all(self, corrections: Sequence[Correction]) -> "DeckFile | None":
        changes = [(one.deck, change) for one in corrections for change in one.changes]
        changed = dict(enumerate(self.decks)) | self._tried(indexed(changes))
        wanted = list(map(_what_must_hold, changed.values()))
        tries = 1 if len(corrections) > 1 else _MOST_TRIES
        for content in islice(self._rewriter.contents(changes), tries):
            new = DeckFile(content, self._path, self._run, self._as_written)
            if list(map(_what_must_hold, new.decks)) == wanted:
                new.made = (*self.made, *corrections)
                return new if content != self.content else None
        return None

    @cached_property
    def _rewriter(self) -> Rewriter:
        _refuse_uneditable(self.content, self._path)
        return Rewriter(self.content, self._path, [one.report.lines for one in self.decks])

    def _with_answers(self, deck: int) -> Report:
        if self.decks[deck].report.verdict == "legal":
            return self.decks[deck].report
        return check_batch([self._reads[deck]], self._run)[0].report

    def _changer(self, deck: int) -> Changer:
        ruleset = self.decks[deck].ruleset
        assert ruleset is not None
        return Changer(self._reads[deck].decklist, ruleset)

    def _tried(self, changes: dict[int, list[Change]]) -> dict[int, Judged]:
        """These decks, judged as their changes leave them."""
        reads = [
            self._reads[at]._replace(decklist=self._changer(at).applied(own))
            for at, own in changes.items()
        ]
        return dict(zip(changes, check_batch(reads, self._run, with_answers=False), strict=True))

    def _typed(self, deck: int, entries: list[Entry], text: str) -> Answer | None:
        changer = self._changer(deck)
        if text == "#":
            label, changes = "a comment", [changer.commented(entry.position) for entry in entries]
        else:
            # Judging the list with that text fetches its card, if need be.
            ruleset = self._tried({deck: [changer.renamed(entries[0], text)]})[deck].ruleset
            if not ruleset or not (versions := ruleset.catalog.versions(text)):
                return None
            label = versions[0]["name"]
            changes = [changer.renamed(entry, label) for entry in entries]
        return answer_of(label, changes, self._tried({deck: changes})[deck].report)


def _misspelt(judged: Judged) -> Iterator[tuple[Entry, str | None]]:
    """Each card line that lacks a card's own name, with the name that it plainly means."""
    report, deck, ruleset = judged
    if deck is None or ruleset is None:
        return
    for entry, card in zip(deck.entries, report.cards, strict=True):
        catalog, line = ruleset.catalog, deck.decklist.lines[entry.position]
        is_unclear = entry.match.standing == "ambiguous" and catalog.named(card.written)
        is_unknown = not (card.name or entry.match.standing == "trusted" or is_unclear)
        if is_unknown or (card.name and catalog.is_ruled(card.written)):
            # A full name would settle that a line in doubt is a card.
            meant = card.name or (None if line.bare and line.fate else card.likely)
            yield entry, None if fold(meant or "") == fold(card.written) else meant


def _what_must_hold(judged: Judged) -> object:
    """What must be the same in a list as changed, and in the edited file."""
    report, deck, _ = judged
    if deck is None:
        return report.player, report.verdict
    cards = sorted(
        (fold(e.written), e.copies, e.zone, e.match.number or "", len(e.match.versions))
        for e in deck.entries
    )
    lines = deck.decklist.lines
    in_doubt = sorted(fold(e.written) for e in deck.entries if lines[e.position].doubts)
    headers = {key: header.value for key, header in deck.decklist.headers.items()}
    return cards, in_doubt, headers, [line.text for line in deck.unread]
