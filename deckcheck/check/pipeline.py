"""The one way through: read, resolve, rules, Report."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from deckcheck.check.headers import under_each_reading
from deckcheck.check.inputs import Paths, deck_files
from deckcheck.check.judging import Judged, all_known, in_the_likeliest_format
from deckcheck.check.reading import Read, batches_of_files
from deckcheck.check.run import Progress, Run
from deckcheck.check.settings import settings_for
from deckcheck.model.decklist import Decklist
from deckcheck.model.envelope import Team
from deckcheck.model.errors import DeckcheckError, UnreadableError
from deckcheck.model.language import language, speaking, tr
from deckcheck.model.report import Report, Verdict, unreadable
from deckcheck.report.wording import verdict_phrase

Render = Callable[[Report], Any]  # makes one deck's part of an output
Result = tuple[Verdict, Any]  # a deck's verdict, and that part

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


def all_decks(files: Sequence[str], run: Run) -> list[Judged]:
    """Raises DeckcheckError if there is none."""
    if decks := list(check_files(files, run)):
        return decks
    raise DeckcheckError("no decks found")


def only_deck(decks: Iterable[Judged], source: str, advice: str) -> Judged:
    """Raises DeckcheckError, with the advice, if there are several."""
    first, *others = list(decks) or [Judged(unreadable(source, "it holds no deck"))]
    if others:
        raise DeckcheckError(f"{source} holds {len(others) + 1} decks; {advice}")
    return first


def check_batch(batch: Sequence[Read], run: Run, with_answers: bool = True) -> list[Judged]:
    """Judge with the cards at hand, and again if any that were missed can be fetched."""
    batch = _with_teams(batch, run)
    results = []
    for read in batch:
        results.append(_check_list(read, run))
        run.progress.advance()
    fetch = run.sources.fetch
    for _ in range(_ROUNDS_OF_FETCHING if fetch else 0):
        from deckcheck.check.wanted import wanted_for

        wanted = {card: None for ways in results for one in ways for card in wanted_for(one)}
        if not (fetch and wanted and fetch(wanted)):
            break
        run.rulesets.forget()
        results = [_check_list(read, run) for read in batch]
    pairs = zip(batch, results, strict=True)
    return [_finished(read, shown, run) if with_answers else shown for read, (shown, *_) in pairs]


def _finished(read: Read, judged: Judged, run: Run) -> Judged:
    """Add what may settle a deck that is not legal: answers, an approval, and the list before."""
    if judged.report.verdict == "legal":
        return judged
    with speaking(judged.report.lang):
        judged = _answered(read, judged, run)
        if approvals := run.approvals_in(read.folder):
            from deckcheck.check.approvals import with_approval

            judged = with_approval(read, judged, approvals)
        if read.replaced:
            earlier = check_batch([read.replaced], run._replace(progress=Progress()))[0].report
            note = tr(
                "the earlier list, {place}, is {verdict}",
                place=earlier.source,
                verdict=verdict_phrase(earlier),
            )
            report = judged.report
            envelope = report.envelope._replace(notes=(*report.envelope.notes, note))
            report = report._replace(notes=(*report.notes, note), envelope=envelope)
            judged = judged._replace(report=report)
    return judged


def _answered(read: Read, judged: Judged, run: Run) -> Judged:
    is_open = any(finding.severity == "unverified" for finding in judged.report.findings)
    if not is_open:
        return judged
    from deckcheck.check.answers import with_answers

    def check(changed: Decklist) -> Report:
        trial = partial(_checked, only_the_verdict=True)
        return under_each_reading(read._replace(decklist=changed), run, trial)[0].report

    return judged._replace(report=with_answers(judged, read.decklist, run, check))


def _with_teams(batch: Sequence[Read], run: Run) -> Sequence[Read]:
    """Show each list of a team event the decks of its team, for the rules to compare.

    The members are first checked alone, even those whom --only left out of the batch.
    """
    teams = {id(read.team): read.team for read in batch if read.team is not None}
    if not teams:
        return batch
    from deckcheck.check.entrants import team_as_seen_by_each

    everyone = [read for team in teams.values() for read in team]
    alone = iter(check_batch(everyone, run._replace(progress=Progress()), with_answers=False))
    views: dict[int, Team] = {}
    for team in teams.values():
        lists, decks = [read.decklist for read in team], [next(alone).deck for _ in team]
        views.update(zip(map(id, lists), team_as_seen_by_each(lists, decks), strict=True))

    def with_team(read: Read) -> Read:
        view = views.get(id(read.decklist), Team(()))
        return read._replace(decklist=read.decklist.with_envelope(whole_team=view), team=None)

    return [read if read.team is None else with_team(read) for read in batch]


def _check_list(read: Read, run: Run) -> list[Judged]:
    """Choose a list's settings, resolve it in each format that they allow, and judge it.

    The first result is the one to show. A list with misspelt names is also judged as corrected.
    """
    with speaking(read.language(run)):
        return under_each_reading(read, run, _checked)


def _checked(read: Read, run: Run, only_the_verdict: bool = False) -> list[Judged]:
    config, decklist = read.config, read.decklist
    if decklist.fault:
        return [_failed(decklist, decklist.fault)]
    settings = settings_for(decklist, run.options, config, run.sources)
    rulesets = run.rulesets.for_settings(settings)
    resolved = [(ruleset.resolve(decklist), ruleset) for ruleset in rulesets]
    if not any(deck.entries for deck, _ in resolved):
        return [_failed(decklist, UnreadableError(tr("the file holds no deck: no line is a card")))]
    written = in_the_likeliest_format(resolved)
    if written.report.verdict == "illegal":
        from deckcheck.check.afterword import with_afterword_in_doubt

        if doubted := with_afterword_in_doubt(decklist, written):
            decklist = doubted
            written = in_the_likeliest_format([(one.resolve(doubted), one) for one in rulesets])
    if all_known(written.report) or (only_the_verdict and not settings.options.accept_names):
        return [written]
    from deckcheck.check.corrections import with_corrections

    return with_corrections(written, decklist, run.rulesets)


def _failed(decklist: Decklist, fault: UnreadableError) -> Judged:
    envelope, player = decklist.envelope.for_report(), decklist.header("player")
    notes = tuple(filter(None, (envelope.other_sign_ups, *envelope.notes)))
    report = unreadable(decklist.source, str(fault), fault.line)
    return Judged(report._replace(player=player, notes=notes, envelope=envelope, lang=language()))
