"""What comes with a list from outside its own text: a form's other cells, or a bot's request."""

from typing import Any, NamedTuple


class Envelope(NamedTuple):
    team: str | None = None
    other_sign_ups: str | None = None  # where else this player signed up, as a clause
    kept: tuple[tuple[str, str], ...] = ()  # the title and cell of each `--keep-column`
    deck_log: str | None = None  # a cell or request that holds only a Deck Log code or address
    headers: tuple[tuple[str, str], ...] = ()  # what the form or request says of such a deck
    id: Any = None  # a request's own, to be repeated in its answer
    region: str | None = None
    strict: bool | None = None
    accept_names: bool | None = None
