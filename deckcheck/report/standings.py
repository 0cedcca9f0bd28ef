"""The end of a scored game: each player's report as `check` gives it, then the ranking."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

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


class Standings:
    def __init__(self, reports: Sequence[Report]) -> None:
        self.reports = reports  # in the order of the files
        scores: list[Any] = [report.details.get("score") for report in reports]
        ranks = [None if None in scores else 1 + sum(s > own for s in scores) for own in scores]
        places = map(Place, ranks, scores, reports)
        # The highest score first, and unknown ones last.
        self.ranking = sorted(places, key=lambda place: (place.score is None, -(place.score or 0)))
        self.winners = [place for place in self.ranking if place.rank == 1]
        self.unit = max(report.layout.score_unit for report in reports)  # an unread file has none
        # As for `check`, except that a game without a winner is undecided.
        verdicts = [report.verdict for report in reports]
        self.exit_code = exit_code(verdicts if self.winners else [*verdicts, "unverified"])


def as_plain_text(standings: Standings) -> str:
    with speaking(standings.reports[0].lang):
        reports = [as_text.piece(report).text for report in standings.reports]
        rows = ranking_rows(standings)
        width = max(len(place.who) for place in standings.ranking)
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
        "decks": list(map(deck_object, standings.reports)),
    }
    return json_text(whole) + "\n"


WRITERS = {"text": as_plain_text, "json": as_json_text}


def ranking_rows(standings: Standings) -> Iterator[tuple[str, str, str, str]]:
    """Each player's rank, name, score and remarks."""
    ranks, unit = [place.rank for place in standings.ranking], tr(standings.unit)
    for place in standings.ranking:
        team = place.report.envelope.team
        remarks = [tr("team {team}", team=team)] if team else []
        remarks += [tr("tie")] if place.rank and ranks.count(place.rank) > 1 else []
        remarks += [word(place.report.verdict)] if place.report.verdict != "legal" else []
        score = "?" if place.score is None else place.score
        yield str(place.rank or "-"), place.who, f"{score:>3} {unit}", ", ".join(remarks)


def outcome(standings: Standings) -> str:
    winners, unit = standings.winners, tr(standings.unit)
    if not winners:
        unscored = listed(place.who for place in standings.ranking if place.score is None)
        return tr("No winner yet: the score of {players} is not known.", players=unscored)
    who, score = listed(place.who for place in winners), f"{winners[0].score} {unit}"
    if len(standings.ranking) == 1:
        return tr(
            "{player} has {score}. Give every player's file to rank them.", player=who, score=score
        )
    if len(winners) > 1:
        result = tr("{players} tie with {score}", players=who, score=score)
    else:
        result = tr("{player} wins with {score}", player=who, score=score)
    if any(report.verdict == "illegal" for report in standings.reports):
        return tr("{outcome}, as the files stand; mend the errors above.", outcome=result)
    return f"{result}."
