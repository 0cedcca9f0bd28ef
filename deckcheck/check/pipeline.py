"""The one way through: read, resolve, rules, Report."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from deckcheck.check.inputs import Paths, deck_files
from deckcheck.check.judging import Judged
from deckcheck.check.one_list import check_list
from deckcheck.check.reading import Read, batches_of_files
from deckcheck.check.run import Progress, Run
from deckcheck.model.decklist import Decklist
from deckcheck.model.envelope import Team
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.language import speaking, tr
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
        results.append(check_list(read, run))
        run.progress.advance()
    fetch = run.sources.fetch
    for _ in range(_ROUNDS_OF_FETCHING if fetch else 0):
        from deckcheck.check.wanted import wanted_for

        wanted = {card: None for ways in results for one in ways for card in wanted_for(one)}
        if not (fetch and wanted and fetch(wanted)):
            break
        run.rulesets.forget()
        results = [check_list(read, run) for read in batch]
    pairs = zip(batch, results, strict=True)
    return [_finished(read, shown, run) if with_answers else shown for read, (shown, *_) in pairs]


def _finished(read: Read, judged: Judged, run: Run) -> Judged:
    """Add what may settle a deck that is not legal: answers, an approval, and the list before."""

    def check(changed: Decklist) -> Report:
        return check_list(read._replace(decklist=changed), run, only_verdict=True)[0].report

    report = judged.report
    if report.verdict == "legal":
        return judged
    with speaking(report.lang):
        if any(finding.severity == "unverified" for finding in report.findings):
            from deckcheck.check.answers import with_answers

            report = with_answers(judged, read.decklist, run, check)
        if approvals := run.approvals_in(read.folder):
            from deckcheck.check.approvals import with_approval

            report = with_approval(read, judged._replace(report=report), approvals)
        if read.replaced:
            earlier = check_batch([read.replaced], run._replace(progress=Progress()))[0].report
            place, verdict = earlier.source, verdict_phrase(earlier)
            note = tr("the earlier list, {place}, is {verdict}", place=place, verdict=verdict)
            envelope = report.envelope._replace(notes=(*report.envelope.notes, note))
            report = report._replace(notes=(*report.notes, note), envelope=envelope)
    return judged._replace(report=report)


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
