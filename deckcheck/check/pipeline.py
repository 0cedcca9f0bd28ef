"""The one way through: read, resolve, rules, Report."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from deckcheck.check.corrections import corrected, rulings_used, with_guesses
from deckcheck.check.inputs import Paths, deck_files
from deckcheck.check.reading import Read, batches_of_files
from deckcheck.check.ruleset import Ruleset
from deckcheck.check.run import Run
from deckcheck.check.settings import Settings, notes_on, settings_for
from deckcheck.check.teams import with_teams
from deckcheck.check.wanted import wanted_for
from deckcheck.model.deck import Deck
from deckcheck.model.decklist import Decklist, Unreadable
from deckcheck.model.errors import UnreadableError
from deckcheck.model.language import ENGLISH, language, speaking, tr
from deckcheck.model.names import fold
from deckcheck.model.report import ListedCard, Report, Verdict, unreadable
from deckcheck.rules.common import unknown_card
from deckcheck.rules.common.ambiguous_format import which_format
from deckcheck.rules.engine import verdict_of
from deckcheck.wiki.source import Wanted

Render = Callable[[Report], Any]
"""Makes one deck's part of an output."""

Result = tuple[Verdict, Any]


_ROUNDS_OF_FETCHING = 3  # cards; then the candidates of misspelt names; then their sets


class Judged(NamedTuple):
    """A report, and what it was made from if the list could be read."""

    report: Report
    deck: Deck | None = None
    ruleset: Ruleset | None = None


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
    for _ in range(_ROUNDS_OF_FETCHING):
        wanted = dict.fromkeys(_wanted(results)) if fetch else {}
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
        return _checked(read, run)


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
    written = _in_the_likeliest_format(resolved)
    if _all_known(written.report):
        return [written]
    corrections = {ruleset: corrected(decklist, ruleset) for ruleset in rulesets}
    meant = written
    if any(entry.may_mean for one in corrections.values() for entry in one.deck.entries):
        meant = _in_the_likeliest_format([(one.deck, r) for r, one in corrections.items()])
    shown, ruleset = meant if settings.options.accept_names else written, meant.ruleset
    assert ruleset is not None
    report = with_guesses(shown.report, meant.report, corrections[ruleset].guesses, ruleset)
    return [shown._replace(report=_with_advice_to_trust(report, decklist, settings, run)), meant]


def _with_advice_to_trust(
    report: Report, decklist: Decklist, settings: Settings, run: Run
) -> Report:
    """Say so, if the list's own marks would settle its unknown cards."""
    game = run.rulesets.for_settings(settings)[0].game
    is_open = report.verdict == report.if_corrected == "unverified"
    if not is_open or settings.options.trust_list or not game.can_be_trusted(decklist):
        return report
    trusting = settings._replace(options=settings.options._replace(trust_list=True))
    resolved = [(r.resolve(decklist), r) for r in run.rulesets.for_settings(trusting)]
    if _in_the_likeliest_format(resolved).report.verdict == "unverified":
        return report
    fix = tr("only --trust-list is missing: the list's own marks settle this deck")
    findings = (f._replace(fix=fix) if f.rule == unknown_card.ID else f for f in report.findings)
    return report._replace(findings=tuple(findings))


def _wanted(results: list[list[Judged]]) -> Iterator[Wanted]:
    for report, deck, ruleset in (judged for ways in results for judged in ways):
        if deck and ruleset and ruleset.wiki:
            yield from wanted_for(report, deck, ruleset)
            # The wiki's index has names whose pages are not at hand yet.
            likely = (name for finding in report.findings for name in finding.suggestions)
            ruled = (ruleset.catalog.rulings.get(fold(entry.written)) for entry in deck.entries)
            named = filter(None, (*likely, *ruled))
            yield from (Wanted(name) for name in named if not ruleset.catalog.named(name))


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
        notes=(
            *notes_on(deck, findings, settings, format, ruleset.sources.formats),
            *deck.decklist.envelope.notes,
            *rulings_used(deck, ruleset),
        ),
        lines=deck.decklist.lines,
        envelope=deck.decklist.envelope,
        lang=language(),
        has_own_day=settings.day != settings.usual_day,
        **game.describe(deck, format),
    )
    return Judged(report, deck, ruleset)


def _failed(failure: Unreadable) -> Judged:
    source, cause, line, player, envelope = failure
    notes = tuple(filter(None, (envelope.other_sign_ups, *envelope.notes)))
    report = unreadable(source, cause, line)
    return Judged(report._replace(player=player, notes=notes, envelope=envelope, lang=language()))
