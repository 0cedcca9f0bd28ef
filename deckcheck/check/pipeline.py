"""The one way through: read, resolve, rules, Report."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from deckcheck.check.corrections import with_corrections
from deckcheck.check.headers import under_each_reading
from deckcheck.check.inputs import Paths, deck_files
from deckcheck.check.judging import Judged, all_known, in_the_likeliest_format
from deckcheck.check.reading import Read, batches_of_files
from deckcheck.check.run import Run
from deckcheck.check.settings import settings_for
from deckcheck.check.teams import with_teams
from deckcheck.check.wanted import wanted_for
from deckcheck.model.decklist import Unreadable
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import ENGLISH, language, speaking, tr
from deckcheck.model.report import Report, Verdict, unreadable

Render = Callable[[Report], Any]
"""Makes one deck's part of an output."""

Result = tuple[Verdict, Any]


_ROUNDS_OF_FETCHING = 3  # cards; then the candidates of misspelt names; then their sets


def check_paths(paths: Paths, run: Run) -> Iterator[Judged]:
    yield from check_files(deck_files(paths, run), run)


def check_files(files: Sequence[str], run: Run) -> Iterator[Judged]:
    for batch in batches_of_files(files, run):
        run = run.renewed()
        yield from check_batch(batch, run)


def rendered(files: Sequence[str], run: Run, render: Render) -> Iterator[Result]:
    for judged in check_files(files, run):
        with speaking(judged.report.lang):
            part = render(judged.report)
        yield judged.report.verdict, part


def check_batch(batch: Sequence[Read], run: Run) -> list[Judged]:
    """Judge with the cards at hand, and again if any that were missed can be fetched."""
    batch = with_teams(batch, run, check_batch)
    results = []
    for read in batch:
        results.append(check_list(read, run))
        run.progress.advance()
    fetch = run.sources.fetch
    for _ in range(_ROUNDS_OF_FETCHING if fetch else 0):
        wanted = {card: None for ways in results for one in ways for card in wanted_for(one)}
        if not (fetch and wanted and fetch(wanted)):
            break
        run.rulesets.forget()
        results = [check_list(read, run) for read in batch]
    return [shown for shown, *_ in results]


def check_list(read: Read, run: Run) -> list[Judged]:
    """Choose a list's settings, resolve it in each format that they allow, and judge it.

    The first result is the one to show. A list with misspelt names is also judged as corrected.
    """
    with speaking(run.options.lang or read.config.lang or ENGLISH):
        return under_each_reading(read, run, _checked)


def _checked(read: Read, run: Run) -> list[Judged]:
    config, decklist = read.config, read.decklist
    if isinstance(decklist, Unreadable):
        return [_failed(decklist)]
    try:
        settings = settings_for(decklist, run.options, config, run.sources.formats, run.today)
        rulesets = run.rulesets.for_settings(settings)
        resolved = [(ruleset.resolve(decklist), ruleset) for ruleset in rulesets]
        if not any(deck.entries for deck, _ in resolved):
            raise UnreadableError(tr("the file holds no deck: no line is a card"))
    except UnreadableError as error:
        player = decklist.header("player")
        failure = Unreadable(decklist.source, str(error), error.line, player, decklist.envelope)
        return [_failed(failure)]
    written = in_the_likeliest_format(resolved)
    if all_known(written.report):
        return [written]
    return with_corrections(written, decklist, run.rulesets)


def _failed(failure: Unreadable) -> Judged:
    source, cause, line, player, envelope = failure
    notes = tuple(filter(None, (envelope.other_sign_ups, *envelope.notes)))
    report, envelope = unreadable(source, cause, line), envelope.for_report()
    return Judged(report._replace(player=player, notes=notes, envelope=envelope, lang=language()))
