"""`fix`: write names and answers into a file, and change no other byte.

No edit is kept unless the new content, read again, gives the lists that the changes promise.
"""

import difflib
from collections import Counter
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
from deckcheck.files.editing import SavedText
from deckcheck.model.deck import Entry
from deckcheck.model.decklist import Change
from deckcheck.model.errors import DeckcheckError, UnreadableError
from deckcheck.model.names import fold
from deckcheck.model.records import Wanted
from deckcheck.model.report import Answer, Report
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


class Fixed(NamedTuple):
    content: bytes
    made: Sequence[Correction]
    left: list[Correction]  # the names that are still unknown
    reports: list[Report]  # of the new content


class Asked(NamedTuple):
    """For a name, `typed` makes an answer of "#" or of any card's name or number."""

    source: str
    line: int
    text: str
    answers: Sequence[Answer]
    can_write: Callable[[Answer], object]
    typed: Callable[[str], Answer | None] | None


def fix_content(
    content: bytes, path: str, run: Run, ask: Callable[[Asked], Answer | None] | None = None
) -> Fixed:
    """Raises DeckcheckError if a line needs a change in a kind of file that cannot be edited."""
    run = run.with_options(accept_names=False)
    file, asked = _File(content, path, run, as_written=True), set[object]()
    while True:
        # Repeat, because a corrected name can settle another, such as by showing the deck's clan.
        while (new := file.corrected([one for one in file.names() if one.meant])) is not file:
            file = new
        if not ask or not (found := next(file.questions(asked), None)):
            return file.fixed()
        deck, question = found
        if answer := ask(question):
            file = file.answered(deck, answer) or file


def write_answer(content: bytes, path: str, run: Run, deck: int, answer: Answer) -> Fixed:
    """Write one answer of the report on the file's deck with that index.

    Nothing is `made` if it cannot be written there. Raises DeckcheckError unless `is_editable`.
    """
    file = _File(content, path, run, as_written=False)
    return (file.answered(deck, answer) or file).fixed()


def is_editable(content: bytes, path: str) -> bool:
    """False for JSON, a workbook and an archive."""
    try:
        text = SavedText(content).text.lstrip("\ufeff")
    except UnreadableError:
        return False
    if (suffix := path.rpartition(".")[2].lower()) in ("json", "jsonl", "ndjson", "yaml", "yml"):
        return suffix in ("yaml", "yml")
    return not recognise.is_like_json(recognise.without_fences(text))


def unified_diff(path: str, old: bytes, new: bytes) -> str:
    before, after = (
        [line.strip("\r\n\ufeff") for line in SavedText(c).lines()] for c in (old, new)
    )
    return "\n".join(difflib.unified_diff(before, after, path, path, lineterm=""))


class _File:
    """A file's content, and its decks as they are judged. A correction gives a new _File."""

    def __init__(self, content: bytes, path: str, run: Run, as_written: bool) -> None:
        """With `as_written`, no config can have a misspelt name accepted."""
        self._content, self._path, self._as_written = content, path, as_written
        self._reads = [
            read._replace(config=read.config._replace(accept_names=False)) if as_written else read
            for read in batch_of_bytes(content, path, run)
        ]
        self._decks = check_batch(self._reads, run, with_answers=False)
        # Each notice has now been given once.
        self._run = run.warning_to(lambda message: None)
        self._changer = cache(self._new_changer)
        self._made: Sequence[Correction] = ()

    def fixed(self) -> Fixed:
        reports = [
            self._with_answers(at) if report.verdict == "unverified" else report
            for at, (report, _, _) in enumerate(self._decks)
        ]
        return Fixed(self._content, self._made, list(self.names()), reports)

    def names(self) -> Iterator[Correction]:
        """Each name that is not a card's own."""
        for at, (report, _, _) in enumerate(self._decks):
            for entry, meant in _misspelt(self._decks[at]):
                about = (f for f in report.findings if entry.match.name in f.cards)
                near = next((f.suggestions for f in about if f.suggestions), ())
                changes = [self._changer(at).renamed(entry, meant)] if meant else []
                yield Correction(at, entry.line, entry.written, meant, changes, near)

    def questions(self, asked: set[object]) -> Iterator[tuple[int, Asked]]:
        """Those not yet in `asked`, with their decks. Each is added. A deck's names come first."""
        for at, judged in enumerate(self._decks):
            if at in asked or judged.report.verdict == "legal":
                continue
            report, names = self._with_answers(at), [entry for entry, _ in _misspelt(judged)]
            found = [(f, [e for e in names if e.match.name in f.cards]) for f in report.findings]
            for finding, entries in sorted(found, key=lambda one: not one[1]):
                is_a_name = entries and finding.rule in ("unknown-card", "ambiguous-card")
                is_open = is_a_name or (finding.answers and report.verdict == "unverified")
                line = min(finding.lines, default=0)
                if is_open and (key := (at, line, finding.message)) not in asked:
                    asked.add(key)
                    typed = partial(self._typed, at, entries) if is_a_name else None
                    self._refuse_if_not_editable()
                    text, write = finding.message, cache(partial(self.answered, at))
                    yield at, Asked(report.source, line, text, finding.answers, write, typed)
            asked.add(at)

    def corrected(self, corrections: Sequence[Correction]) -> "_File":
        """With those that can be written.

        All are tried at once, then by halves, so that an event is not read again for each name.
        """
        new = self._with_all(corrections) if corrections else None
        if new or len(corrections) < 2:
            return new or self
        half = len(corrections) // 2
        return self.corrected(corrections[:half]).corrected(corrections[half:])

    def answered(self, deck: int, answer: Answer) -> "_File | None":
        """None unless the list then has the verdict that the answer was offered with."""
        line, ((old, _), *_) = answer.changes[0].line, answer.changes[0].edits
        written = (old or line.text).strip()
        new = self._with_all([Correction(deck, line.number, written, answer.label, answer.changes)])
        return new if new and new._decks[deck].report.verdict == answer.verdict else None

    def _with_all(self, corrections: Sequence[Correction]) -> "_File | None":
        by_deck: dict[int, list[Change]] = {}
        for one in corrections:
            by_deck.setdefault(one.deck, []).extend(one.changes)
        changed = dict(enumerate(self._decks)) | self._tried(by_deck)
        wanted = list(map(_what_must_hold, changed.values()))
        edits = [
            (change.line, self._repeats.get((deck, *change.line[:2]), 0), old, new)
            for deck, changes in by_deck.items()
            for change in changes
            for old, new in change.edits
        ]
        tries = 1 if len(corrections) > 1 else _MOST_TRIES
        for content in islice(self._rewriter.contents(edits), tries):
            new = _File(content, self._path, self._run, self._as_written)
            if list(map(_what_must_hold, new._decks)) == wanted:
                new._made = (*self._made, *corrections)
                return new if content != self._content else None
        return None

    @cached_property
    def _rewriter(self) -> Rewriter:
        self._refuse_if_not_editable()
        return Rewriter(SavedText(self._content), self._path.rpartition(".")[2].lower())

    def _refuse_if_not_editable(self) -> None:
        if not is_editable(self._content, self._path):
            raise DeckcheckError(
                f"{self._path}: fix edits typed lists, YAML and CSV, but no JSON, workbook or "
                "archive; use `deckcheck convert --accept-names` for a corrected list"
            )

    @cached_property
    def _repeats(self) -> dict[tuple[int, int, str], int]:
        """By deck, line number and text: how many such lines come before it in the file."""
        seen, repeats = Counter[str](), {}
        for at, judged in enumerate(self._decks):
            for number, text in dict.fromkeys(line[:2] for line in judged.report.lines):
                repeats[at, number, text] = seen[fold(text)]
                seen[fold(text)] += 1
        return repeats

    def _new_changer(self, deck: int) -> Changer:
        ruleset = self._decks[deck].ruleset
        assert ruleset is not None
        return Changer(self._reads[deck].decklist, ruleset)

    def _with_answers(self, deck: int) -> Report:
        return check_batch([self._reads[deck]], self._run)[0].report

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
        elif name := self._own_name(deck, text):
            label, changes = name, [changer.renamed(entry, name) for entry in entries]
        else:
            return None
        return answer_of(label, changes, self._tried({deck: changes})[deck].report)

    def _own_name(self, deck: int, text: str) -> str | None:
        """A look-up among the cards of that deck's game and config."""
        ruleset, sources = self._decks[deck].ruleset, self._run.sources
        assert ruleset is not None
        catalog = ruleset.catalog
        if not catalog.named(text) and ruleset.game.uses_wiki and sources.fetch:
            sources.fetch([Wanted(text)])
            self._run.rulesets.forget()
            catalog = self._run.rulesets.for_settings(ruleset.settings)[0].catalog
        return next((r["name"] for r in catalog.versions(text)), None)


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
