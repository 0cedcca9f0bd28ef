"""`fix`: correct card names in a file, and change no other byte.

No edit is kept unless the new content, read again, gives the same lists but for that name.
"""

import difflib
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from deckcheck.check.judging import Judged
from deckcheck.check.pipeline import check_batch
from deckcheck.check.reading import batch_of_bytes
from deckcheck.check.run import Run
from deckcheck.files.editing import Edit, SavedText
from deckcheck.model.decklist import Line
from deckcheck.model.errors import DeckcheckError, UnreadableError
from deckcheck.model.names import fold
from deckcheck.model.records import Wanted
from deckcheck.model.report import Report
from deckcheck.read import recognise
from deckcheck.read.quoting import repeated_keys
from deckcheck.read.rewriting import Rewriter

COMMENT = "#"
"""In place of a name: the line is to become a comment."""

_MOST_TRIES = 24
_NOT_IN_PLACE = "the line would not read the same; change it by hand"
_KEY_TWICE = "the YAML map would have that key twice; add up the counts by hand"


class Misspelling(NamedTuple):
    """A card line that does not have a card's own name."""

    deck: int  # which of the file's decks
    entry: int  # which of that deck's cards
    source: str
    line: Line
    written: str
    name: str | None  # the card that it means, or COMMENT
    suggestions: tuple[str, ...] = ()
    obstacle: str = ""  # why `name` could not be written


class Fixed(NamedTuple):
    content: bytes
    made: list[Misspelling]
    left: list[Misspelling]
    reports: list[Report]  # of the new content


Ask = Callable[[Misspelling, Callable[[str], str | None]], str | None]
"""Gives a name, COMMENT or None. It is handed a function from a typed name to the card's own."""


def fix_content(content: bytes, path: str, run: Run, ask: Ask | None = None) -> Fixed:
    """Raises DeckcheckError if a name needs a change in a kind of file that cannot be edited."""
    draft = _Draft(content, path, run)
    asked: set[tuple[int, str]] = set()
    # Repeat, because a corrected name can settle another, such as by showing the deck's clan.
    while True:
        left = list(draft.misspellings())
        if draft.apply([one for one in left if one.name and not one.obstacle]):
            continue
        left = list(draft.misspellings())
        unasked = (one for one in left if (one.deck, fold(one.written)) not in asked)
        if not ask or not (first := next(unasked, None)):
            return Fixed(draft.content, draft.made, left, [one.report for one in draft.decks])
        draft.refuse_if_not_editable()
        asked.add(key := (first.deck, fold(first.written)))
        if name := ask(first, draft.card_named(first.deck)):
            same = (one for one in left if (one.deck, fold(one.written)) == key)
            draft.apply([one._replace(name=name) for one in same])


def rename(content: bytes, path: str, run: Run, written: str, name: str) -> bytes:
    """The content with one misspelt name changed, in every line where that can be done."""
    draft = _Draft(content, path, run)
    same = (one for one in draft.misspellings() if fold(one.written) == fold(written))
    draft.apply([one._replace(name=name) for one in same])
    return draft.content


def unified_diff(path: str, old: bytes, new: bytes) -> str:
    before, after = (
        [line.strip("\r\n\ufeff") for line in SavedText(c).lines()] for c in (old, new)
    )
    return "\n".join(difflib.unified_diff(before, after, path, path, lineterm=""))


class _Draft:
    """A file's content, as it is corrected step by step."""

    def __init__(self, content: bytes, path: str, run: Run) -> None:
        self._path, self._suffix = path, path.rpartition(".")[2].lower()
        self._run = run._replace(options=run.options._replace(accept_names=False))
        self.content, self.decks = content, self._read(content, run)
        self.made: list[Misspelling] = []
        self._obstacles: dict[tuple[int, Line, str], tuple[str | None, str]] = {}

    def misspellings(self) -> Iterator[Misspelling]:
        for at, (report, deck, ruleset) in enumerate(self.decks):
            if deck is None or ruleset is None:
                continue
            for index, (entry, card) in enumerate(zip(deck.entries, report.cards, strict=True)):
                is_ruled = card.name and ruleset.catalog.is_ruled(card.written)
                if is_ruled or not (card.name or entry.match.standing == "trusted"):
                    line = deck.decklist.lines[entry.position]
                    about = (f for f in report.findings if entry.match.name in f.cards)
                    near = next((f.suggestions for f in about if f.suggestions), ())
                    # A full name would settle that a line in doubt is a card.
                    meant = card.name or (None if line.bare and line.fate else card.likely)
                    meant = None if fold(meant or "") == fold(card.written) else meant
                    name, why = self._obstacles.get((at, line, card.written), (meant, ""))
                    yield Misspelling(at, index, report.source, line, card.written, name, near, why)

    def card_named(self, deck: int) -> Callable[[str], str | None]:
        """A look-up among the cards of that deck's game and config."""
        ruleset = self.decks[deck].ruleset
        assert ruleset is not None

        def own_name(text: str) -> str | None:
            sources, catalog = self._run.sources, ruleset.catalog
            if not catalog.named(text) and ruleset.game.uses_wiki and sources.fetch:
                sources.fetch([Wanted(text)])
                self._run.rulesets.forget()
                catalog = self._run.rulesets.for_settings(ruleset.settings)[0].catalog
            return next((r["name"] for r in catalog.named(text) or catalog.numbered(text)), None)

        return own_name

    def refuse_if_not_editable(self) -> None:
        try:
            text = SavedText(self.content).text.lstrip("\ufeff")
        except UnreadableError:
            kind = "a workbook or an archive"
        else:
            is_json = self._suffix in ("json", "jsonl", "ndjson") or (
                self._suffix not in ("yaml", "yml")
                and recognise.is_like_json(recognise.without_fences(text))
            )
            if not is_json:
                return
            kind = "JSON"
        raise DeckcheckError(
            f"{self._path}: fix edits typed lists, YAML and CSV, and this is {kind}; "
            "use `deckcheck convert --accept-names` for a corrected list"
        )

    def apply(self, changes: Sequence[Misspelling]) -> bool:
        """Make those of the changes that can be made. Returns whether there was any."""
        if not changes:
            return False
        self.refuse_if_not_editable()
        self._saved = SavedText(self.content)
        self._rewriter = Rewriter(self._saved, self._suffix)
        done: dict[Misspelling, list[Edit]] = {}
        refused = self._settle(changes, done)
        if not done:
            self._obstacles |= {(c.deck, c.line, c.written): (c.name, c.obstacle) for c in refused}
            return False
        self.made += done
        self.content = self._saved.edited(edit for edits in done.values() for edit in edits)
        self.decks = self._read_again(self.content)
        return True

    def _settle(
        self, changes: Sequence[Misspelling], done: dict[Misspelling, list[Edit]]
    ) -> list[Misspelling]:
        """Add the edits that work to `done`, and return the changes that have none.

        All are tried at once, then by halves, so that an event is not read again for each name.
        """
        if len(changes) == 1:
            obstacle = _NOT_IN_PLACE
            for edits in islice(self._proposals(changes[0], done), _MOST_TRIES):
                if not (fault := self._fault(done | {changes[0]: edits})):
                    done[changes[0]] = edits
                    return []
                obstacle = fault if fault == _KEY_TWICE else obstacle
            return [changes[0]._replace(obstacle=obstacle)]
        likeliest = dict(done)
        for change in changes:
            likeliest[change] = next(self._proposals(change, likeliest), [])
        if not self._fault(likeliest):
            done |= likeliest
            return []
        half = len(changes) // 2
        return self._settle(changes[:half], done) + self._settle(changes[half:], done)

    def _proposals(
        self, change: Misspelling, done: dict[Misspelling, list[Edit]]
    ) -> Iterator[list[Edit]]:
        line, written, name = change.line, change.written, change.name or COMMENT
        taken = [edit for edits in done.values() for edit in edits]
        if name == COMMENT:
            proposals = self._rewriter.commentings(line, written)
        else:
            proposals = self._rewriter.renamings(line, written, name)
        for edits in proposals:
            if not any(a.start <= b.end and b.start <= a.end for a in edits for b in taken):
                yield edits

    def _fault(self, plan: dict[Misspelling, list[Edit]]) -> str | None:
        content = self._saved.edited(edit for edits in plan.values() for edit in edits)
        is_yaml = self._suffix in ("yaml", "yml") or recognise.is_like_yaml(self._saved.text)
        try:
            if is_yaml and repeated_keys(SavedText(content).text) > repeated_keys(self._saved.text):
                return _KEY_TWICE
        except UnreadableError:
            return _NOT_IN_PLACE
        names = [{c.entry: c.name for c in plan if c.deck == at} for at in range(len(self.decks))]
        wanted = list(map(_what_must_stay, self.decks, names))
        found = [_what_must_stay(deck, {}) for deck in self._read_again(content)]
        return None if found == wanted else _NOT_IN_PLACE

    def _read_again(self, content: bytes) -> list[Judged]:
        """Read with no notices, since the first reading gave them."""
        sources = self._run.sources._replace(warn=lambda message: None)
        return self._read(content, self._run._replace(sources=sources))

    def _read(self, content: bytes, run: Run) -> list[Judged]:
        batch = batch_of_bytes(content, self._path, run)
        as_written = [r._replace(config=r.config._replace(accept_names=False)) for r in batch]
        return check_batch(as_written, self._run)


def _what_must_stay(judged: Judged, names: dict[int, str | None]) -> object:
    """What a correction must keep. `names` replaces the names of the entries at those indexes."""
    report, deck, ruleset = judged
    if deck is None or ruleset is None:
        return report.player, report.verdict
    cards = []
    for at, entry in enumerate(deck.entries):
        if (name := names.get(at) or entry.written) != COMMENT:
            line = deck.decklist.lines[entry.position]
            cards.append((entry.copies, fold(name), line.zone, line.section))
    headers = {key: header.value for key, header in deck.decklist.headers.items()}
    return cards, headers, [line.text for line in deck.unread]
