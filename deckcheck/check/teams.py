"""Show each list of a team event the other decks of its team, for the rules to compare."""

from collections.abc import Callable, Sequence
from typing import Any

from deckcheck.check.reading import Read
from deckcheck.check.run import Progress, Run
from deckcheck.model.envelope import Member, Team

CheckBatch = Callable[[Sequence[Read], Run], Sequence[Any]]


def with_teams(batch: Sequence[Read], run: Run, check: CheckBatch) -> Sequence[Read]:
    """Members are first checked alone, even those whom --only left out of the batch."""
    teams = {id(read.team): read.team for read in batch if read.team is not None}
    if not teams:
        return batch
    everyone = [read for team in teams.values() for member in team for read in member]
    alone = check(everyone, run._replace(progress=Progress()))
    judged = {id(read): result for read, result in zip(everyone, alone, strict=True)}
    views = {}
    for team in teams.values():
        members = tuple(
            Member(
                judged[id(reads[0])].report.player or reads[0].decklist.source,
                tuple(judged[id(read)].deck for read in reads),
            )
            for reads in team
        )
        for own, reads in enumerate(team):
            views.update({id(read.decklist): Team(members, own) for read in reads})
    return [_seeing(read, views.get(id(read.decklist), Team(()))) for read in batch]


def _seeing(read: Read, team: Team) -> Read:
    if read.team is None:
        return read
    envelope = read.decklist.envelope._replace(whole_team=team)
    return Read(read.config, read.decklist._replace(envelope=envelope))
