"""A MediaWiki client: its API's actions, errors and `maxlag`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar
from urllib.parse import quote

from deckcheck.model.causes import WIKI
from deckcheck.net.client import SHORT_WAIT, Client, Json, public_address
from deckcheck.net.replies import FailedRequestError, PassingFaultError, Reply, UnreachableError

T = TypeVar("T")

MOST_TITLES = 50
MOST_REPLIES = 25  # to one query, by `continue`
_PARSE = {"prop": "text|revid", "disablelimitreport": "1", "disableeditsection": "1"}
_ALWAYS = {"format": "json", "formatversion": "2", "maxlag": "5"}


class WikiClient(Client):
    site = WIKI

    def __init__(self, url: str, updating: bool = False) -> None:
        super().__init__(url, updating)
        self._failed_ways: set[object] = set()

    def ask(self, action: str, **parameters: str | int) -> Json:
        """One API call. Raises FetchError."""
        return self.request("", {"action": action, **parameters, **_ALWAYS})

    def query(self, most_replies: int = MOST_REPLIES, /, **parameters: str | int) -> Iterator[Json]:
        """The `query` part of each reply, following `continue` to the end."""
        resume: Json = {}
        for _ in range(most_replies):
            answer = self.ask("query", **(parameters | resume))
            if not answer.keys() & {"query", "batchcomplete", "continue"}:
                raise FailedRequestError("the wiki's reply holds no result")
            yield answer.get("query") or {}
            if not (resume := answer.get("continue", {})):
                return
        raise FailedRequestError("the wiki's reply goes on without end")

    def query_titles(self, titles: Sequence[str], **parameters: str | int) -> Iterator[Json]:
        for batch in batches(titles):
            # With U+001F as the separator, a pipe cannot split a title.
            joined = "".join("\x1f" + title.replace("\x1f", " ") for title in batch)
            yield from self.query(titles=joined, **parameters)

    def parse(self, **parameters: str | int) -> tuple[str, Json]:
        """The HTML of a page, a revision or some wikitext, and the rest of the result."""
        answer = self.ask("parse", **_PARSE, **parameters)
        with expecting_api_shape():
            return content_of(answer["parse"]["text"]), answer["parse"]

    def render(self, wikitext: str) -> str:
        """The HTML of wikitext, which must be made of text that the wiki itself returned."""
        return self.parse(text=wikitext, contentmodel="wikitext")[0]

    def if_it_works(self, way: Callable[..., T], *given: Any) -> T | None:
        """Return None if the wiki refuses `way`, and do not try that way again in this run."""
        if way not in self._failed_ways:
            with suppress(FailedRequestError), expecting_api_shape():
                return way(self, *given)
            self._failed_ways.add(way)
        return None

    def fast_way(self, way: Callable[..., T], *given: Any) -> T | None:
        """As `if_it_works`, but None after a passing fault too: the plain way gives as much."""
        with suppress(PassingFaultError):
            return self.if_it_works(way, *given)
        return None

    def credit(self, title: str, revision: int | None) -> str:
        """The page, revision and licence, as they go wherever wiki data is shown or stored."""
        site = "/".join(public_address(self.url).split("/")[:3])
        page = quote(title.replace(" ", "_"), safe=",()!'/:")
        return f"{site}/wiki/{page}, revision {revision or 'unknown'}, CC BY-SA 3.0"

    def _decoded(self, reply: Reply) -> Json:
        answer = super()._decoded(reply)
        if "error" not in answer:
            return answer
        error = answer["error"] if isinstance(answer["error"], dict) else {}
        code = str(error.get("code"))[:60]
        if code in ("maxlag", "ratelimited"):
            wait = reply.retry_after or SHORT_WAIT
            raise UnreachableError(f"the wiki is too busy ({code})", wait)
        if code.startswith("internal_api_error"):
            raise PassingFaultError(f"the wiki had an internal error ({code})")
        cause = f"the wiki's API answered with the error {code}: {error.get('info')!s:.200}"
        raise FailedRequestError(cause, code=code)


@contextmanager
def expecting_api_shape() -> Iterator[None]:
    """Around code that picks a reply apart: JSON of another shape is a failed request."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise FailedRequestError("the wiki's reply lacks what its API should give") from error


def batches(items: Sequence[T], size: int = MOST_TITLES) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def pages_of(result: Json) -> list[Json]:
    """The pages of a query's result, in either version of the JSON format."""
    pages = result.get("pages") or []
    return list(pages.values() if isinstance(pages, dict) else pages)


def content_of(holder: Any) -> str:
    """The text of a revision or a parse, in either version of the JSON format."""
    if isinstance(holder, str):
        return holder
    holder = holder.get("slots", {}).get("main", holder)
    return content_of(holder["content" if "content" in holder else "*"])
