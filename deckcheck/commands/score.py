"""`deckcheck score`: judge the players of one game together, and rank them."""

import os
from collections.abc import Sequence

from deckcheck.check.checker import Checker, Paths
from deckcheck.check.judge import Judge, Judged, finish
from deckcheck.model.config import Config
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.report import unreadable
from deckcheck.model.standings import Place, Standings

DEFAULT_FORMAT = "saint-seiya"
_MOST_PLAYERS = 50


class _Scorer(Checker):
    """Inferring a format from the cards would only find formats that have no score."""

    def _judge(self, config: Config) -> Judge:
        return super()._judge(config._replace(format=config.format or DEFAULT_FORMAT))


def score_game(checker: Checker, paths: Paths) -> Standings:
    """The standings of the players in these files and folders, a deck for each player."""
    scorer = _Scorer(checker.options, library=checker.library)
    files = scorer.deck_files(paths)
    _refuse_repeats(files)
    alone = [_with_a_score(judged) for judged in scorer.judge_files(files)]
    if not alone:
        raise DeckcheckError("no decks found")
    if len(alone) > _MOST_PLAYERS:
        raise DeckcheckError(f"{len(alone)} decks are not one game; give one file for each player")
    reports = [finish(judged) for judged in _together(alone)]
    scores = [report.details.get("score") for report in reports]
    return Standings(
        tuple(
            Place(_rank(score, scores), score, report)
            for score, report in zip(scores, reports, strict=True)
        )
    )


def _refuse_repeats(files: Sequence[str]) -> None:
    seen = set()
    for file in files:
        if (real := os.path.normcase(os.path.realpath(file))) in seen:
            raise DeckcheckError(f"{file} is given twice; give one file for each player")
        seen.add(real)


def _with_a_score(judged: Judged) -> Judged:
    report, _, referee = judged
    if referee is None or referee.game.scored:
        return judged
    cause = f"{referee.game.title} has no score; use `deckcheck check`, or -f {DEFAULT_FORMAT}"
    return Judged(unreadable(report.source, cause)._replace(player=report.player))


def _together(alone: Sequence[Judged]) -> Sequence[Judged]:
    """Each deck judged again with the others in view. An unreadable file leaves all as they are."""
    players = [(deck, referee) for _, deck, referee in alone if deck and referee]
    if len(players) < len(alone):
        return alone
    decks, referees = zip(*players, strict=True)
    if len(formats := sorted({referee.format.name for referee in referees})) > 1:
        raise DeckcheckError(f"the files are in {' and '.join(formats)}; choose one with -f")
    return [
        Judged(referee.judge(deck), deck, referee)
        for deck, referee in zip(referees[0].game.at_one_table(decks), referees, strict=True)
    ]


def _rank(score: int | None, scores: Sequence[int | None]) -> int | None:
    known = [other for other in scores if other is not None]
    if score is None or len(known) < len(scores):
        return None
    return 1 + sum(other > score for other in known)
