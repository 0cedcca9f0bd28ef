"""The end of a scored game: each player's report as `check` gives it, then the ranking."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.games.registry import game_named, game_names
from deckcheck.model.language import speaking, tr
from deckcheck.model.report import Report, exit_code
from deckcheck.report import as_text
from deckcheck.report.as_json import SCHEMA, deck_object
from deckcheck.report.printable import json_text, printable
from deckcheck.report.wording import word
from deckcheck.rules.problem import listed


class Place(NamedTuple):
    """Players with one score share a rank. Nobody has one until every score is known."""

    rank: int | None
    score: int | None
    report: Report

    @property
    def who(self) -> str:
        return self.report.player or self.report.source


class Standings(NamedTuple):
    places: tuple[Place, ...]  # in the order of the files

    @property
    def ranking(self) -> list[Place]:
        """The highest score first, and unknown ones last."""
        return sorted(self.places, key=lambda place: (place.score is None, -(place.score or 0)))

    @property
    def winners(self) -> list[Place]:
        return [place for place in self.places if place.rank == 1]

    @property
    def exit_code(self) -> int:
        """That of `check`, except that a game without a winner is undecided."""
        verdicts = [place.report.verdict for place in self.places]
        return exit_code(verdicts if self.winners else [*verdicts, "unverified"])


def as_plain_text(standings: Standings) -> str:
    with speaking(standings.places[0].report.lang):
        reports = [as_text.piece(place.report).text for place in standings.places]
        rows = ranking_rows(standings)
        width = max(len(place.who) for place in standings.places)
        table = (f"{n:>3}  {who:{width}}  {score}  {why}".rstrip() for n, who, score, why in rows)
        lines = [tr("Ranking"), *table, "", outcome(standings)]
    return "\n".join([*reports, *map(printable, lines)]) + "\n"


def as_json_text(standings: Standings) -> str:
    whole = {
        "schema": SCHEMA,
        "winners": [place.who for place in standings.winners],
        "tie": len(standings.winners) > 1,
        "ranking": [
            {
                "rank": place.rank,
                "player": place.report.player,
                "team": place.report.envelope.team,
                "source": place.report.source,
                "score": place.score,
            }
            for place in standings.ranking
        ],
        "decks": [deck_object(place.report) for place in standings.places],
    }
    return json_text(whole) + "\n"


WRITERS = {"text": as_plain_text, "json": as_json_text}


def _score_unit(standings: Standings) -> str:
    """The played game's unit. If no file was readable, the first scored game's."""
    layouts = [place.report.layout for place in standings.places]
    layouts += [game_named(name).layout for name in game_names()]
    return next(tr(layout.score_unit) for layout in layouts if layout.score_unit)


def ranking_rows(standings: Standings) -> Iterator[tuple[str, str, str, str]]:
    """Each player's rank, name, score and remarks."""
    ranks, unit = [place.rank for place in standings.places], _score_unit(standings)
    for place in standings.ranking:
        team = place.report.envelope.team
        remarks = [tr("team {team}", team=team)] if team else []
        remarks += [tr("tie")] if place.rank and ranks.count(place.rank) > 1 else []
        remarks += [word(place.report.verdict)] if place.report.verdict != "legal" else []
        score = "?" if place.score is None else place.score
        yield str(place.rank or "-"), place.who, f"{score:>3} {unit}", ", ".join(remarks)


def outcome(standings: Standings) -> str:
    winners, unit = standings.winners, _score_unit(standings)
    if not winners:
        unscored = listed(place.who for place in standings.places if place.score is None)
        return tr("No winner yet: the score of {players} is not known.", players=unscored)
    who, score = listed(place.who for place in winners), f"{winners[0].score} {unit}"
    if len(standings.places) == 1:
        return tr(
            "{player} has {score}. Give every player's file to rank them.", player=who, score=score
        )
    if len(winners) > 1:
        result = tr("{players} tie with {score}", players=who, score=score)
    else:
        result = tr("{player} wins with {score}", player=who, score=score)
    if any(place.report.verdict == "illegal" for place in standings.places):
        return tr("{outcome}, as the files stand; mend the errors above.", outcome=result)
    return f"{result}."
