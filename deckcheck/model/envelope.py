"""What comes with a list from outside its own text: a form's other cells, or a bot's request."""

from typing import Any, NamedTuple

from deckcheck.model.deck_code import DeckCode


class Sender(NamedTuple):
    """What tells one sign-up from another. An address or id is only ever here as a hash."""

    sign_up: str | None = None  # the same for the lists that were handed in together
    slot: str = ""  # which of its lists this is, if a form asks each player for several
    seat: str | None = None  # the team and the place in it, if one sign-up is a whole team's
    email: str | None = None
    id: str | None = None
    sent: tuple[float, float] | None = None  # in seconds: read day first, and month first


class Member(NamedTuple):
    """One player of a team."""

    player: str
    decks: tuple[Any, ...]  # a Deck for each list handed in, or None if it could not be read


class Team(NamedTuple):
    members: tuple[Member, ...]  # none for a list that names no team
    own: int = 0  # which of them this list's player is

    @property
    def others(self) -> tuple[Member, ...]:
        return self.members[: self.own] + self.members[self.own + 1 :]


class Envelope(NamedTuple):
    team: str | None = None
    other_sign_ups: str | None = None  # where else this player signed up, as a clause
    kept: tuple[tuple[str, str], ...] = ()  # the title and cell of each `--keep-column`
    kept_names: tuple[str, ...] = ()  # the values of that option which this table has a column for
    deck_log: DeckCode | None = None  # of a cell or request that holds only a code or address
    id: Any = None  # a request's own, to be repeated in its answer
    settings: tuple[tuple[str, Any], ...] = ()  # a request's own values for keys of the config
    lang: str | None = None
    is_request: bool = False
    sender: Sender = Sender()
    notes: tuple[str, ...] = ()  # for the report, such as which list this one replaced
    unread_answers: tuple[tuple[str, str], ...] = ()  # a question's title, and cards in its answer
    whole_team: Team | None = None  # None unless the lists of a team event are judged together
    other_answers: tuple[tuple[str, str], ...] = ()  # a form's other questions: title and answer
    card_questions: tuple[str, ...] = ()  # those of their titles that may ask for cards
    handed_in: str = ""  # the text of a cell that could not be read as a list
    decks_in_cell: int = 1

    def for_report(self) -> "Envelope":
        """Without a form's other answers, which may be private, and the decks that hold more."""
        return self._replace(other_answers=(), whole_team=None)
