"""The checker page's side of Python. What a first verdict does not need is imported later."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import zip_longest
from pathlib import Path
from typing import Any

from deckcheck.check.judging import Judged
from deckcheck.check.pipeline import check_batch, check_files
from deckcheck.check.reading import batch_of_bytes
from deckcheck.check.run import Run
from deckcheck.files.decoding import ZIP_START, decoded, encoded
from deckcheck.games.game import Game
from deckcheck.games.registry import DEFAULT_GAME, game_named, game_names
from deckcheck.model.deck_code import deck_code
from deckcheck.model.errors import DeckcheckError, UnreadableError
from deckcheck.model.language import tr
from deckcheck.read.recognise import is_like_yaml
from deckcheck.report.wording import on_line, sentence
from deckcheck.web.program import Program, Reply
from deckcheck.web.view import view_of

_SUFFIXES = ("csv", "tsv", "yaml", "yml", "json")


class PageChecker(Program):
    def act(self, asked: dict[str, Any], run: Run) -> Reply:
        """The actions "clean" and "correct" are about the list that was checked last."""
        match asked["action"]:
            case "check":
                return self._check(asked["text"], asked["suffix"].lower(), run)
            case "clean":
                return self._clean()
            case "correct":
                return self._correct(**asked["choice"])
        return _open([(name, bytes(content)) for name, content in asked["files"]], run)

    def _check(self, text: str, suffix: str, run: Run) -> Reply:
        content, path = encoded(text), f"deck.{suffix}" if suffix in _SUFFIXES else "deck"
        run, game = _in_its_game(content, path, run)
        reads = batch_of_bytes(content, path, run)
        is_an_event = len(reads) > 1 and reads[0].decklist.envelope.sender.sign_up
        if is_an_event and not (game and game.scored):
            return {"notice": tr("These are an event's sign-ups."), "isForTheDesk": True}
        decks = check_batch(reads, run)
        self._file, self._decks = (content, path, run), decks
        if not any(one.deck for one in decks) and any(map(deck_code, [text, *text.split()])):
            return {"notice": tr("This page cannot open Deck Log. Paste the cards, one a line.")}
        overruled = _overruled_format(decks, game, run)
        return view_of(decks, self.built, self._would_work) | {"overruled": overruled}

    def _would_work(self, choice: Reply) -> bool:
        """Trying is slow, so only YAML is tried: a map cannot have one name twice."""
        from deckcheck.commands.fix import is_editable

        content, path, _ = self._file
        is_yaml = path.endswith(("yaml", "yml")) or is_like_yaml(content.decode(errors="replace"))
        return is_editable(content, path) and (not is_yaml or "text" in self._correct(**choice))

    def _clean(self) -> Reply:
        from deckcheck.commands.convert import clean_copy

        with suppress(DeckcheckError):  # no deck is readable, as the verdict says
            return {"text": clean_copy(self._decks).text}
        return {"text": ""}

    def _correct(self, answer: Sequence[int] = ()) -> Reply:
        """Write the answer at that place in the reports, or each likely name."""
        from deckcheck.commands.fix import fix_content, write_answer

        if answer:
            deck, finding, pick = answer
            chosen = self._decks[deck].report.findings[finding].answers[pick]
            content = write_answer(*self._file, deck, chosen).content
        else:
            content = fix_content(*self._file).content
        before, after = (one.decode("utf-8-sig") for one in (self._file[0], content))
        if before == after:
            return {"notice": tr("This cannot be changed for you in this list. Please type it.")}
        return {"text": after, "said": list(_changes(before.split("\n"), after.split("\n")))}


def _changes(old: list[str], new: list[str]) -> Iterator[str]:
    for kind, start, end, first, last in SequenceMatcher(None, old, new, False).get_opcodes():
        if kind != "equal":
            pairs = zip_longest(old[start:end], new[first:last], fillvalue="")
            for number, (was, now) in enumerate(pairs, first + 1):
                yield on_line(number, f"{was} → {now}".strip())


def _open(files: list[tuple[str, bytes]], run: Run) -> Reply:
    """One file is shown as it is. Several become one text, with a player for each."""
    from tempfile import TemporaryDirectory

    from deckcheck.commands.convert import clean_copy

    if any(content.startswith(ZIP_START) for _, content in files):
        return {"notice": tr("This page opens text and CSV files. Save the list as one of those.")}
    said = [tr("Opened {file}", file=", ".join(name for name, _ in files))]
    (name, content), *others = files
    if not others:
        try:
            return {"text": decoded(content).text, "suffix": name.split(".")[-1], "said": said}
        except UnreadableError as error:
            return {"notice": sentence(str(error))}
    run, _ = _in_its_game(content, name, run)
    run = run.with_options(players_from_files=True)
    with TemporaryDirectory(dir=os.curdir) as folder:  # below the site's config
        for name, content in files:
            Path(folder, name).write_bytes(content)
        decks = list(check_files([os.path.join(folder, name) for name, _ in files], run))
    if unread := [os.path.basename(one.report.source) for one in decks if not one.deck]:
        return {"notice": tr("No list was found in {file}.", file=unread[0])}
    return {"text": clean_copy(decks).text, "suffix": "", "said": said}


def _in_its_game(content: bytes, path: str, run: Run) -> tuple[Run, Game | None]:
    """The first game that knows over a third of the cards, and a run with it as the default."""
    for name in game_names():
        # The default game's format is inferred. Any other has a format of its own name.
        its_own = run._replace(default_format=None if name == DEFAULT_GAME else name)
        free = its_own.with_options(format=its_own.default_format)
        catalog = run.rulesets_of(its_own.default_format)[0].catalog
        lines = (line for one in batch_of_bytes(content, path, free) for line in one.decklist.lines)
        cards = [line.readings[-1].name for line in lines if line.kind == "card"]
        # Short and misspelt names count too, where there are few enough names to search quickly.
        knows = catalog.named if name == DEFAULT_GAME else catalog.nearly
        if 3 * sum(bool(catalog.named(card) or knows(card)) for card in cards) > len(cards):
            return its_own, game_named(name)
    return run, None


def _overruled_format(
    decks: Sequence[Judged], game: Game | None, run: Run
) -> dict[str, str] | None:
    """What to say if a list was judged in another format than its own, and a button's label."""
    for report, deck, ruleset in decks:
        if not (deck and ruleset and run.options.format):
            continue
        header = deck.decklist.header("format") or ""
        readings = run.with_options(format=None).readings(ruleset.settings.config, header)
        named = [one.format for one in readings if one.format and one.format_names]
        covered = {one.name for format in named for one in (format, *format.stands_for)}
        if named and covered.isdisjoint((report.format, report.ruleset)):
            own = named[0].title
        elif game and game is not ruleset.game and not named:
            own = game.title
        else:
            continue
        said = tr("The list is for {own}, but was checked in {used}.", own=own, used=report.title)
        return {"said": said, "button": tr("Check it in {format}", format=own)}
    return None
