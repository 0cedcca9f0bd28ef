"""The one way through: read, resolve, rules, Report."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from deckcheck.check.inputs import Paths, deck_files
from deckcheck.check.reading import Read, batches_of_files
from deckcheck.check.ruleset import Ruleset
from deckcheck.check.run import Run
from deckcheck.check.settings import notes_on, settings_for
from deckcheck.check.unknown_cards import with_suggestions
from deckcheck.check.wanted import wanted_for
from deckcheck.model.deck import Deck
from deckcheck.model.decklist import Unreadable
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import ENGLISH, language, speaking
from deckcheck.model.report import ListedCard, Report, Verdict, unreadable
from deckcheck.rules.common.ambiguous_format import which_format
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
        with speaking(report.lang):
            return with_suggestions(report, deck, ruleset) if deck and ruleset else report


def check_paths(paths: Paths, run: Run) -> Iterator[Judged]:
    yield from check_files(deck_files(paths, run), run)


def check_files(files: Sequence[str], run: Run) -> Iterator[Judged]:
    for batch in batches_of_files(files, run):
        run = run.renewed()
        yield from check_batch(batch, run)


def rendered(files: Sequence[str], run: Run, render: Render) -> Iterator[Result]:
    for judged in check_files(files, run):
        with speaking(judged.report.lang):
            part = render(judged.finished())
        yield judged.report.verdict, part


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
    with speaking(run.options.lang or read.config.lang or ENGLISH):
        return _checked(read, run)


def _checked(read: Read, run: Run) -> Judged:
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
        return _failed(
            Unreadable(decklist.source, str(error), error.line, player, decklist.envelope)
        )
    return _in_the_likeliest_format(resolved)


def _in_the_likeliest_format(resolved: list[tuple[Deck, Ruleset]]) -> Judged:
    if len(resolved) == 1:
        return judge(*resolved[0])
    distances = [ruleset.game.format_distance(deck, ruleset.format) for deck, ruleset in resolved]
    nearest, *others = sorted(range(len(resolved)), key=distances.__getitem__)
    first = judge(*resolved[nearest])
    for at in others if first.report.verdict == "illegal" else ():
        deck, ruleset = resolved[at]
        other = judge(deck, ruleset)
        # Unknown cards may be just those that point to the other format.
        is_as_near = distances[at] == distances[nearest]
        if is_as_near and other.report.verdict != "illegal" and not _all_known(first.report):
            return other
        if ruleset.settings.format is None and verdict_of(other.report.findings) == "legal":
            cause = first.report.findings[0].message
            question = which_format(str(first.report.title), cause, ruleset.format.title)
            return judge(deck.changed({}, question), ruleset)
    return first


def _all_known(report: Report) -> bool:
    return all(card.name for card in report.cards)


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
        envelope=deck.decklist.envelope,
        lang=language(),
        has_own_day=settings.day != settings.usual_day,
        **game.describe(deck, format),
    )
    return Judged(report, deck, ruleset)


def _failed(failure: Unreadable) -> Judged:
    source, cause, line, player, envelope = failure
    notes = (envelope.other_sign_ups,) if envelope.other_sign_ups else ()
    report = unreadable(source, cause, line)
    return Judged(report._replace(player=player, notes=notes, envelope=envelope, lang=language()))
