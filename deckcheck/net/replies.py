"""What asking a site gives: a reply, or one of these errors."""

from typing import NamedTuple

from deckcheck.model.errors import DeckcheckError


class FetchError(DeckcheckError):
    """The site did not give what was asked for. The message is a clause that names the cause."""

    def __init__(self, cause: str, retry_after: float = 0, code: str | int = "") -> None:
        super().__init__(cause)
        self.retry_after = retry_after
        self.code = code  # of a refusal: the API's name for it, or else the HTTP status


class UnreachableError(FetchError):
    """Stop asking for now: the site is silent, turns us away, or asks for fewer requests."""


class PassingFaultError(FetchError):
    """A fault that outlasted the retries. The same request may work later."""


class FailedRequestError(FetchError):
    """The site does not answer this way of asking. Another may still work."""


class Reply(NamedTuple):
    status: int
    body: bytes
    retry_after: float | None  # the seconds that the site asks us to wait
