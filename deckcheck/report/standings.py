"""The end of a scored game: each player's report as `check` gives it, then the ranking."""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.games.registry import game_named, game_names
from deckcheck.model.report import Report, exit_code
from deckcheck.report import as_text
from deckcheck.report.as_json import SCHEMA, deck_object
from deckcheck.report.printable import json_text, printable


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
    reports = [as_text.piece(place.report)[1] for place in standings.places]
    unit = _score_unit(standings)
    lines = ["Ranking", *_rows(standings, unit), "", _outcome(standings, unit)]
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
    return next((layout.score_unit for layout in layouts if layout.score_unit), "")


def _rows(standings: Standings, unit: str) -> Iterator[str]:
    width = max(len(place.who) for place in standings.places)
    ranks = [place.rank for place in standings.places]
    for place in standings.ranking:
        remarks = ["tie"] if place.rank and ranks.count(place.rank) > 1 else []
        remarks += [place.report.verdict] if place.report.verdict != "legal" else []
        score = "?" if place.score is None else place.score
        row = f"{place.rank or '-':>3}  {place.who:{width}}  {score:>3} {unit}"
        yield f"{row}  {', '.join(remarks)}".rstrip()


def _outcome(standings: Standings, unit: str) -> str:
    winners = standings.winners
    if not winners:
        unscored = [place for place in standings.places if place.score is None]
        return f"No winner yet: the score of {_named(unscored)} is not known."
    score = f"{winners[0].score} {unit}"
    if len(standings.places) == 1:
        return f"{_named(winners)} has {score}. Give every player's file to rank them."
    outcome = f"{_named(winners)} {'tie' if winners[1:] else 'wins'} with {score}"
    is_faulty = any(place.report.verdict == "illegal" for place in standings.places)
    return outcome + (", as the files stand; mend the errors above." if is_faulty else ".")


def _named(places: list[Place]) -> str:
    *first, last = (place.who for place in places)
    return f"{', '.join(first)} and {last}" if first else last
