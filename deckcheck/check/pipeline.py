"""The one way through: read, resolve, rules, Report."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from deckcheck.check.inputs import Paths, deck_files
from deckcheck.check.reading import Read, batches_of_files
from deckcheck.check.ruleset import Ruleset
from deckcheck.check.run import Run
from deckcheck.check.settings import notes_on, settings_for
from deckcheck.check.unknown_cards import wanted_for, with_suggestions
from deckcheck.model.deck import Deck
from deckcheck.model.decklist import Unreadable
from deckcheck.model.errors import UnreadableError
from deckcheck.model.report import ListedCard, Report, Verdict, unreadable
from deckcheck.rules.engine import verdict_of

Render = Callable[[Report], Any]
"""Makes one deck's part of an output."""

Result = tuple[Verdict, Any]


class Judged(NamedTuple):
    """A report, and what it was made from if the list could be read."""

    report: Report
    deck: Deck | None = None
    ruleset: Ruleset | None = None

    def finished(self) -> Report:
        """The report with suggestions for unknown names, which are costly and not always needed."""
        report, deck, ruleset = self
        return with_suggestions(report, deck, ruleset) if deck and ruleset else report


def check_paths(paths: Paths, run: Run) -> Iterator[Judged]:
    yield from check_files(deck_files(paths, run), run)


def check_files(files: Sequence[str], run: Run) -> Iterator[Judged]:
    for batch in batches_of_files(files, run):
        run = run.renewed()
        yield from check_batch(batch, run)


def rendered(files: Sequence[str], run: Run, render: Render) -> Iterator[Result]:
    for judged in check_files(files, run):
        yield judged.report.verdict, render(judged.finished())


def check_batch(batch: Sequence[Read], run: Run) -> list[Judged]:
    """Judge with the cards at hand, and again if any that were missed can be fetched."""
    results = []
    for read in batch:
        results.append(check_list(read, run))
        run.progress.advance()
    if fetch := run.sources.fetch:
        wanted = {
            card: None
            for report, deck, ruleset in results
            if deck and ruleset
            for card in wanted_for(report, deck, ruleset)
        }
        if wanted and fetch(wanted):
            run.rulesets.forget()
            return [check_list(read, run) for read in batch]
    return results


def check_list(read: Read, run: Run) -> Judged:
    """Choose a list's settings, resolve it in each format that they allow, and judge it."""
    config, decklist = read
    if isinstance(decklist, Unreadable):
        return _failed(decklist)
    try:
        settings = settings_for(decklist, run.options, config, run.sources.formats, run.today)
        rulesets = run.rulesets.for_settings(settings)
        resolved = [(ruleset.resolve(decklist), ruleset) for ruleset in rulesets]
        if not any(deck.entries for deck, _ in resolved):
            raise UnreadableError("the file holds no deck: no line is a card")
    except UnreadableError as error:
        player = decklist.header("player")
        return _failed(Unreadable(decklist.source, str(error), error.line, player))
    results = (judge(deck, ruleset) for deck, ruleset in _nearest_formats(resolved))
    first = next(results)
    if first.report.verdict != "illegal" or all(card.name for card in first.report.cards):
        return first
    # The unknown cards may be just those that point to another format.
    return next((other for other in results if other.report.verdict != "illegal"), first)


def judge(deck: Deck, ruleset: Ruleset) -> Judged:
    """Run the rules over a deck, and write its report."""
    settings, format, game = ruleset.settings, ruleset.format, ruleset.game
    engine = ruleset.engine_for(deck)
    findings = tuple(engine.findings(deck))
    cards = [
        ListedCard(
            entry.line,
            entry.zone,
            entry.copies,
            entry.written,
            entry.match.name if entry.match.standing == "known" else None,
            entry.match[game.facts],
        )
        for entry in deck.entries
    ]
    report = Report(
        source=deck.decklist.source,
        verdict=verdict_of(findings, settings.options.strict),
        findings=findings,
        name=deck.decklist.header("name"),
        player=deck.decklist.header("player"),
        format=(settings.format or format).name,
        ruleset=format.name,
        title=format.title,
        date=format.day,
        cards=tuple(cards),
        banlist=engine.setting.banlist,
        notes=tuple(notes_on(deck, findings, settings, format, ruleset.sources.formats)),
        lines=deck.decklist.lines,
        **game.describe(deck, format),
    )
    return Judged(report, deck, ruleset)


def _nearest_formats(resolved: list[tuple[Deck, Ruleset]]) -> list[tuple[Deck, Ruleset]]:
    if len(resolved) == 1:
        return resolved
    distances = [ruleset.game.format_distance(deck, ruleset.format) for deck, ruleset in resolved]
    return [one for one, far in zip(resolved, distances, strict=True) if far == min(distances)]


def _failed(failure: Unreadable) -> Judged:
    report = unreadable(failure.source, failure.cause, failure.line)
    notes = (failure.other_sign_ups,) if failure.other_sign_ups else ()
    return Judged(report._replace(player=failure.player, notes=notes))
