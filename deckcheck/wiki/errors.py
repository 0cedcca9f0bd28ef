"""The ways in which asking the wiki fails. Each message is a clause that names the cause."""

from collections.abc import Iterator
from contextlib import contextmanager

from deckcheck.model.errors import DeckcheckError


class WikiError(DeckcheckError):
    """The wiki did not give what was asked for."""


class UnreachableError(WikiError):
    """No request is worth making for now: silence, a challenge page, or a plea to slow down."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class FailedRequestError(WikiError):
    """This request failed. Another way of asking may still work."""


class RefusedError(FailedRequestError):
    """The API understood the request and answered with an error."""

    def __init__(self, code: str, explanation: str) -> None:
        super().__init__(f"the wiki's API answered with the error {code}: {explanation}")
        self.code = code


@contextmanager
def expecting_api_shape() -> Iterator[None]:
    """Around code that picks a reply apart: JSON of another shape is a failed request."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise FailedRequestError("the wiki's reply lacks what its API should give") from error
