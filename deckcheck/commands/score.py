"""`deckcheck score`: judge the players of one game together, and rank them."""

import os
from collections.abc import Iterable, Sequence

from deckcheck.check.corrections import corrected, with_guesses
from deckcheck.check.inputs import Paths, deck_files
from deckcheck.check.judging import Judged, judge
from deckcheck.check.pipeline import all_decks
from deckcheck.check.run import Run
from deckcheck.model.errors import DeckcheckError
from deckcheck.model.language import speaking, tr
from deckcheck.model.report import Report, unreadable
from deckcheck.report.standings import Standings

DEFAULT_FORMAT = "saint-seiya"
_MOST_PLAYERS = 50


def score_game(run: Run, paths: Paths) -> Standings:
    """The standings of the players in these files and folders, a deck for each player."""
    files = deck_files(paths, run)
    seen = set()
    for file in files:
        if (real := os.path.normcase(os.path.realpath(file))) in seen:
            raise DeckcheckError(f"{file} is given twice; give one file for each player")
        seen.add(real)
    # Inferring a format from the cards would only find formats that have no score.
    return standings_of(all_decks(files, run._replace(default_format=DEFAULT_FORMAT)))


def standings_of(judged: Iterable[Judged]) -> Standings:
    """Raises DeckcheckError if the decks are not those of one game."""
    alone = list(map(_unreadable_if_unscored, judged))
    if len(alone) > _MOST_PLAYERS:
        raise DeckcheckError(f"{len(alone)} decks are not one game; give one file for each player")
    return Standings(_together(alone))


def _unreadable_if_unscored(judged: Judged) -> Judged:
    report, _, ruleset = judged
    if ruleset is None or ruleset.game.scored:
        return judged
    with speaking(report.lang):
        cause = tr(
            "{game} has no score; use `deckcheck check`, or -f {format}",
            game=ruleset.game.title,
            format=DEFAULT_FORMAT,
        )
    return Judged(unreadable(report.source, cause)._replace(player=report.player, lang=report.lang))


def _together(alone: Sequence[Judged]) -> list[Report]:
    """Each deck judged again with the others in view. An unreadable file leaves all as they are."""
    players = [(deck, ruleset) for _, deck, ruleset in alone if deck and ruleset]
    if len(players) < len(alone):
        return [judged.report for judged in alone]
    decks, rulesets = zip(*players, strict=True)
    if len(formats := sorted({ruleset.format.name for ruleset in rulesets})) > 1:
        raise DeckcheckError(f"the files are in {' and '.join(formats)}; choose one with -f")
    game, reports = rulesets[0].game, []
    with speaking(alone[0].report.lang):
        corrections = [corrected(deck.decklist, ruleset) for deck, ruleset in players]
        tables = game.at_one_table(decks), game.at_one_table([one.deck for one in corrections])
        for deck, meant, correction, ruleset in zip(*tables, corrections, rulesets, strict=True):
            report = judge(deck, ruleset).report
            if any(one.guesses for one in corrections):
                as_meant = judge(meant, ruleset).report
                report = with_guesses(report, as_meant, correction.guesses, ruleset)
            reports.append(report)
    return reports
