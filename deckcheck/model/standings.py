"""The end of a scored game: every player's report, and their order."""

from typing import NamedTuple

from deckcheck.model.report import Report, exit_code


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
