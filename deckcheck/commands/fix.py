"""`fix`: write names and answers into a file, and change no other byte.

No edit is kept unless the new content, read again, gives the lists that the changes promise.
"""

import difflib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from deckcheck.check.changes import Changer
from deckcheck.check.judging import Judged
from deckcheck.check.pipeline import check_batch
from deckcheck.check.reading import Read, batch_of_bytes
from deckcheck.check.run import Run
from deckcheck.files.editing import Edit, SavedText
from deckcheck.model.deck import Entry
from deckcheck.model.decklist import Change, Decklist
from deckcheck.model.errors import DeckcheckError, UnreadableError
from deckcheck.model.names import fold
from deckcheck.model.records import Wanted
from deckcheck.model.report import Answer, Report
from deckcheck.read import recognise
from deckcheck.read.quoting import repeated_keys
from deckcheck.read.rewriting import Rewriter

COMMENT = "#"
"""In place of a name: the line is to become a comment."""

_MOST_TRIES = 24
_NOT_IN_PLACE = "the line would not read the same; change it by hand"
_KEY_TWICE = "the YAML map would have that key twice; add up the counts by hand"


class Correction(NamedTuple):
    """A name or a question in one of a file's decks, and the answer to write if there is one."""

    deck: int
    line: int
    written: str
    answer: Answer | None = None  # that of a plain name has no verdict of its own
    suggestions: tuple[str, ...] = ()
    obstacle: str = ""  # why the answer could not be written


class Fixed(NamedTuple):
    content: bytes
    made: list[Correction]
    left: list[Correction]  # the names that are still unknown, and the answers not written
    reports: list[Report]  # of the new content


class Asked(NamedTuple):
    """For a name, `typed` makes an answer of COMMENT or of any card's name or number."""

    source: str
    line: int
    text: str
    answers: Sequence[Answer]
    typed: Callable[[str], Answer | None] | None = None


Ask = Callable[[Asked], Answer | None]
Plan = dict[Correction, Sequence[Edit]]


def fix_content(content: bytes, path: str, run: Run, ask: Ask | None = None) -> Fixed:
    """Raises DeckcheckError if a line needs a change in a kind of file that cannot be edited."""
    draft = _Draft(content, path, run)
    asked: set[tuple[int, str]] = set()
    # Repeat, because a corrected name can settle another, such as by showing the deck's clan.
    while True:
        if draft.write([one for one in draft.misspellings() if one.answer and not one.obstacle]):
            continue
        if not ask or not (found := next(draft.questions(asked), None)):
            return draft.fixed()
        draft.refuse_if_not_editable()
        deck, question = found
        if answer := ask(question):
            draft.write([_correction(deck, answer)], is_promised=True)


def write_answer(content: bytes, path: str, run: Run, deck: int, answer: Answer) -> Fixed:
    """Write one answer of the report on the file's deck with that index.

    Nothing is `made` if it cannot be written there. Raises DeckcheckError unless `is_editable`.
    """
    draft = _Draft(content, path, run, accept_names=True)
    draft.write([_correction(deck, answer)], is_promised=True)
    return draft.fixed()


def rename(content: bytes, path: str, run: Run, written: str, name: str) -> bytes:
    """The content with one misspelt name changed, in every line that has it."""
    draft = _Draft(content, path, run)
    for one in {one.deck: one for one in draft.misspellings() if one.written == written}.values():
        if answer := draft.named(one, name):
            draft.write([_correction(one.deck, answer)])
    return draft.fixed().content


def is_editable(content: bytes, path: str) -> bool:
    """False for JSON, a workbook and an archive."""
    try:
        text = SavedText(content).text.lstrip("\ufeff")
    except UnreadableError:
        return False
    if (suffix := _suffix(path)) in ("json", "jsonl", "ndjson", "yaml", "yml"):
        return suffix in ("yaml", "yml")
    return not recognise.is_like_json(recognise.without_fences(text))


def unified_diff(path: str, old: bytes, new: bytes) -> str:
    before, after = (
        [line.strip("\r\n\ufeff") for line in SavedText(c).lines()] for c in (old, new)
    )
    return "\n".join(difflib.unified_diff(before, after, path, path, lineterm=""))


class _Draft:
    """A file's content, as it is corrected step by step."""

    def __init__(self, content: bytes, path: str, run: Run, accept_names: bool = False) -> None:
        """Names are judged as written, unless `accept_names` leaves that to the settings."""
        if not accept_names:
            run = run._replace(options=run.options._replace(accept_names=False))
        self._path, self._run, self._accept_names = path, run, accept_names
        self._made: list[Correction] = []
        self._refused: dict[tuple[int, int, str], Correction] = {}
        self._take(content, self._read(content))
        self._run = run._replace(sources=run.sources._replace(warn=lambda message: None))

    def fixed(self) -> Fixed:
        left = list(self.misspellings())
        names = {one[:3] for one in left}
        reports = list(map(self._report, range(len(self._decks))))
        left += [one for key, one in self._refused.items() if key not in names]
        return Fixed(self._content, self._made, left, reports)

    def misspellings(self) -> Iterator[Correction]:
        for at, (report, _, _) in enumerate(self._decks):
            for entry, meant in self._misspelt(at):
                about = (f for f in report.findings if entry.match.name in f.cards)
                near = next((f.suggestions for f in about if f.suggestions), ())
                changes = (self._changer(at).renamed(entry, meant),) if meant else ()
                answer = Answer(meant, "unverified", changes=changes) if meant else None
                found = Correction(at, entry.line, entry.written, answer, near)
                yield self._refused.get(found[:3], found)

    def questions(self, asked: set[tuple[int, str]]) -> Iterator[tuple[int, Asked]]:
        """Those not yet in `asked`, with their decks. Each is added to it. Names come first."""

        for one in self.misspellings():
            if (key := (one.deck, fold(one.written))) not in asked:
                asked.add(key)
                report, typed = self._decks[one.deck].report, partial(self.named, one)
                text = next(line.text for line in report.lines if line.number == one.line)
                answers = list(filter(None, map(typed, one.suggestions)))
                yield one.deck, Asked(report.source, one.line, text.strip(), answers, typed)
        for at in range(len(self._decks)):
            report, misspelt = self._report(at), {entry.line for entry, _ in self._misspelt(at)}
            for finding in report.findings:
                line = finding.lines[0] if finding.lines else 0
                key = at, f"{line} {finding.message}"
                if finding.answers and line not in misspelt and key not in asked:
                    asked.add(key)
                    yield at, Asked(report.source, line, finding.message, finding.answers)

    def refuse_if_not_editable(self) -> None:
        if not is_editable(self._content, self._path):
            raise DeckcheckError(
                f"{self._path}: fix edits typed lists, YAML and CSV, but no JSON, workbook or "
                "archive; use `deckcheck convert --accept-names` for a corrected list"
            )

    def write(self, corrections: Sequence[Correction], is_promised: bool = False) -> bool:
        """Make those that can be made, and return whether there was any.

        If `is_promised`, the list must then have the verdict that the answer was offered with.
        """
        if not corrections:
            return False
        self.refuse_if_not_editable()
        self._saved, self._is_promised = SavedText(self._content), is_promised
        self._rewriter, done = Rewriter(self._saved, _suffix(self._path)), Plan()
        refused = self._settle(corrections, done)
        if not done:
            self._refused |= {one[:3]: one for one in refused}
            return False
        self._made += done
        lines = {one[:2] for one in done}
        self._refused = {key: one for key, one in self._refused.items() if key[:2] not in lines}
        self._take(*self._last_sound)
        return True

    def _take(self, content: bytes, read: tuple[list[Read], list[Judged]]) -> None:
        self._content, (self._reads, self._decks) = content, read
        self._changer, self._report = cache(self._new_changer), cache(self._with_answers)
        seen = Counter[str]()
        self._repeats: dict[tuple[int, int, str], int] = {}  # how many like lines came before
        for at, judged in enumerate(self._decks):
            for number, text in dict.fromkeys(line[:2] for line in judged.report.lines):
                self._repeats[at, number, text] = seen[fold(text)]
                seen[fold(text)] += 1

    def _new_changer(self, deck: int) -> Changer:
        decklist, ruleset = self._reads[deck].decklist, self._decks[deck].ruleset
        assert isinstance(decklist, Decklist) and ruleset
        return Changer(decklist, ruleset)

    def _with_answers(self, deck: int) -> Report:
        report = self._decks[deck].report
        is_open = report.verdict == "unverified"
        return check_batch([self._reads[deck]], self._run)[0].report if is_open else report

    def _misspelt(self, at: int) -> Iterator[tuple[Entry, str | None]]:
        """Each card line that lacks a card's own name, with the name that it plainly means."""
        report, deck, ruleset = self._decks[at]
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

    def named(self, one: Correction, text: str) -> Answer | None:
        """The answer that a misspelt name is this card, in every line that has it."""
        changer = self._changer(one.deck)
        same = [e for e, _ in self._misspelt(one.deck) if fold(e.written) == fold(one.written)]
        if text == COMMENT:
            label, changes = "a comment", [changer.commented(entry.position) for entry in same]
        elif name := self._own_name(one.deck, text):
            label, changes = name, [changer.renamed(entry, name) for entry in same]
        else:
            return None
        ((report, _, _),) = self._tried({one.deck: changes})
        return Answer(label, report.verdict, next(iter(report.errors), ""), "", tuple(changes))

    def _own_name(self, deck: int, text: str) -> str | None:
        """A look-up among the cards of that deck's game and config."""
        ruleset, sources = self._decks[deck].ruleset, self._run.sources
        assert ruleset is not None
        catalog = ruleset.catalog
        if not catalog.named(text) and ruleset.game.uses_wiki and sources.fetch:
            sources.fetch([Wanted(text)])
            self._run.rulesets.forget()
            catalog = self._run.rulesets.for_settings(ruleset.settings)[0].catalog
        return next((r["name"] for r in catalog.named(text) or catalog.numbered(text)), None)

    def _settle(self, corrections: Sequence[Correction], done: Plan) -> list[Correction]:
        """Add the edits that work to `done`, and return the corrections that have none.

        All are tried at once, then by halves, so that an event is not read again for each name.
        """
        taken = {at for edits in done.values() for at in _offsets(edits)}
        if len(corrections) == 1:
            one, obstacle = corrections[0], _NOT_IN_PLACE
            for edits in islice(self._proposals(one, taken), _MOST_TRIES):
                if not (fault := self._fault(done | {one: edits})):
                    done[one] = edits
                    return []
                obstacle = fault if fault == _KEY_TWICE else obstacle
            return [one._replace(obstacle=obstacle)]
        likeliest = dict(done)
        for one in corrections:
            likeliest[one] = next(self._proposals(one, taken), ())
            taken.update(_offsets(likeliest[one]))
        if not self._fault(likeliest):
            done |= likeliest
            return []
        half = len(corrections) // 2
        return self._settle(corrections[:half], done) + self._settle(corrections[half:], done)

    def _proposals(self, one: Correction, taken: set[int]) -> Iterator[Sequence[Edit]]:
        ways = [
            self._rewriter.edits(line, self._repeats.get((one.deck, *line[:2]), 0), *edit)
            for _, line, _, edits, *_ in _changes(one)
            for edit in edits
        ]
        for edits in zip(*ways, strict=False):
            offsets = _offsets(edits)
            if taken.isdisjoint(offsets) and len(offsets) == len(set(offsets)):
                yield edits

    def _fault(self, plan: Plan) -> str | None:
        content = self._saved.edited(edit for edits in plan.values() for edit in edits)
        is_yaml = _suffix(self._path) in ("yaml", "yml") or recognise.is_like_yaml(self._saved.text)
        try:
            if is_yaml and repeated_keys(SavedText(content).text) > repeated_keys(self._saved.text):
                return _KEY_TWICE
        except UnreadableError:
            return _NOT_IN_PLACE
        changes: dict[int, list[Change]] = {}
        for one in plan:
            changes.setdefault(one.deck, []).extend(_changes(one))
        wanted = dict(enumerate(self._decks)) | dict(
            zip(changes, self._tried(changes), strict=True)
        )
        read, gist = self._read(content), partial(_what_must_hold, self._is_promised)
        if list(map(gist, read[1])) != list(map(gist, wanted.values())):
            return _NOT_IN_PLACE
        self._last_sound = content, read
        return None

    def _tried(self, changes: dict[int, list[Change]]) -> list[Judged]:
        """These decks, judged as their changes leave them."""
        reads = [
            self._reads[at]._replace(decklist=self._changer(at).applied(own))
            for at, own in changes.items()
        ]
        return check_batch(reads, self._run, with_answers=False)

    def _read(self, content: bytes) -> tuple[list[Read], list[Judged]]:
        reads = batch_of_bytes(content, self._path, self._run)
        if not self._accept_names:
            reads = [r._replace(config=r.config._replace(accept_names=False)) for r in reads]
        return reads, check_batch(reads, self._run, with_answers=False)


def _suffix(path: str) -> str:
    return path.rpartition(".")[2].lower()


def _correction(deck: int, answer: Answer) -> Correction:
    line, ((old, _), *_) = answer.changes[0].line, answer.changes[0].edits
    return Correction(deck, line.number, (old or line.text).strip(), answer)


def _changes(one: Correction) -> tuple[Change, ...]:
    return one.answer.changes if one.answer else ()


def _offsets(edits: Sequence[Edit]) -> list[int]:
    return [at for start, end, _ in edits for at in range(start, max(end, start + 1))]


def _what_must_hold(with_verdict: bool, judged: Judged) -> object:
    """What must be the same in a list as changed, and in the edited file."""
    report, deck, _ = judged
    if deck is None:
        return report.player, report.verdict
    cards = sorted(
        (fold(e.written), e.copies, e.zone, e.match.number or "", len(e.match.versions))
        for e in deck.entries
    )
    headers = {key: header.value for key, header in deck.decklist.headers.items()}
    return cards, headers, [line.text for line in deck.unread], with_verdict and report.verdict
