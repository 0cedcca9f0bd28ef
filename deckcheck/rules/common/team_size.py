"""A team has the number of players that the format asks for.

A format file sets it with `team: {size: 3}`. A player counts once, whether their list can be read
or not. A list that names no team is unverified among others, and gets a warning if checked alone.
"""

from deckcheck.model.deck import Deck
from deckcheck.model.language import tr, trn
from deckcheck.rules.problem import Problems, clauses, error, undecided, warning

OPTIONS = {"size": int}


def check(deck: Deck, options: dict[str, int]) -> Problems:
    envelope, size = deck.decklist.envelope, options["size"]
    team = envelope.whole_team
    if team is None:
        message = tr("the team rules were not checked, as this list was judged alone")
        yield warning(message, tr("check it together with the other lists of its team"))
    elif not team.members:
        fix = tr("name the team, in the sign-up or in a `Team:` line")
        yield undecided(tr("this is a team event, and the list names no team"), fix=fix)
    elif len(team.members) != size:
        players = trn("{n} player", "{n} players", len(team.members))
        has = tr("team {team} has {players}", team=envelope.team, players=players)
        message = clauses([has, tr("it must have {size}", size=size)])
        yield error(message, tr("see that each member, and nobody else, gives this team's name"))
