"""A polite MediaWiki client: one request at a time, `maxlag`, Retry-After and bounded retries."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from time import sleep
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from deckcheck.wiki.transport import (
    FailedRequestError,
    PassingFaultError,
    RefusedError,
    Reply,
    Transport,
    UnreachableError,
    WikiError,
)

T = TypeVar("T")
Json = dict[str, Any]

MOST_TITLES = 50
_ATTEMPTS = 3
_REQUESTS_WITHOUT_PAUSE = 20
_ALWAYS = {"format": "json", "formatversion": "2", "maxlag": "5"}


class Patience(NamedTuple):
    """How long a command waits, in seconds."""

    first_reply: float
    later_replies: float
    retry_after: float  # the longest total wait for one request
    pause: float  # between the requests of a long run
    continuations: int  # not seconds: the most replies to one query


CHECKING = Patience(first_reply=8, later_replies=12, retry_after=6, pause=0.1, continuations=25)
UPDATING = Patience(
    first_reply=12, later_replies=45, retry_after=90, pause=0.25, continuations=2000
)


class WikiClient:
    """The API at one address, for one run."""

    def __init__(self, url: str, patience: Patience) -> None:
        self.url = url
        self.in_bulk = False
        self._patience = patience
        self._transport = Transport(url)
        self.answers = 0  # how many requests the wiki has answered
        self._is_down = False  # retries were in vain, and nothing has been answered since
        self._failed_ways: set[object] = set()

    def ask(self, action: str, **parameters: str | int) -> Json:
        """One API call. Raises WikiError."""
        sent = {"action": action, **{key: str(value) for key, value in parameters.items()}}
        if self.in_bulk or self.answers >= _REQUESTS_WITHOUT_PAUSE:
            sleep(self._patience.pause)
        patience, attempts, waited = self._patience, 0, 0.0
        seconds = patience.later_replies if self.answers else patience.first_reply
        while True:
            reply = self._transport.exchange(sent | _ALWAYS, seconds)
            attempts += 1
            try:
                answer = _decoded(reply)
            except (UnreachableError, PassingFaultError) as error:
                wait = error.retry_after if isinstance(error, UnreachableError) else attempts / 2
                self._is_down |= attempts == _ATTEMPTS
                if not wait or self._is_down or waited + wait > patience.retry_after:
                    raise
                sleep(wait)
                waited += wait
            else:
                self.answers += 1
                self._is_down = False
                return answer

    def query(self, most_replies: int = 0, /, **parameters: str | int) -> Iterator[Json]:
        """The `query` part of each reply, following `continue` to the end."""
        resume: Json = {}
        for _ in range(max(most_replies, self._patience.continuations)):
            answer = self.ask("query", **(parameters | resume))
            if not answer.keys() & {"query", "batchcomplete", "continue"}:
                raise WikiError("the wiki's reply holds no result")
            yield answer.get("query") or {}
            if not answer.get("continue"):
                return
            if answer["continue"] == resume:
                break
            resume = answer["continue"]
        raise WikiError("the wiki's reply goes on without end")

    def parse(self, **parameters: str | int) -> tuple[str, Json]:
        """The HTML of a page, a revision or some wikitext, and the rest of the result."""
        answer = self.ask(
            "parse", prop="text|revid", disablelimitreport=1, disableeditsection=1, **parameters
        )
        with expecting_api_shape():
            return content_of(answer["parse"]["text"]), answer["parse"]

    def render(self, wikitext: str) -> str:
        """The HTML of wikitext, which must be made of text that the wiki itself returned."""
        return self.parse(text=wikitext, contentmodel="wikitext")[0]

    def fast_or_plain(self, fast: Callable[..., T], plain: Callable[..., T], *given: Any) -> T:
        """The result of the fast way of asking or, if that fails, the same by the plain way."""
        with suppress(PassingFaultError):
            if (result := self.if_it_works(fast, *given)) is not None:
                return result
        with expecting_api_shape():
            return plain(self, *given)

    def if_it_works(
        self, way: Callable[..., T], *given: Any, tolerated: type[WikiError] = FailedRequestError
    ) -> T | None:
        """Return None if `way` raises `tolerated`, and do not try that way again in this run."""
        if way not in self._failed_ways:
            with suppress(tolerated), expecting_api_shape():
                return way(self, *given)
            self._failed_ways.add(way)
        return None

    def credit(self, title: str, revision: int | None) -> str:
        """The page, revision and licence, as they go wherever wiki data is shown or stored."""
        site = "/".join(public_address(self.url).split("/")[:3])
        page = quote(title.replace(" ", "_"), safe=",()!'/:")
        return f"{site}/wiki/{page}, revision {revision or 'unknown'}, CC BY-SA 3.0"

    def close(self) -> None:
        self._transport.close()


@contextmanager
def expecting_api_shape() -> Iterator[None]:
    """Around code that picks a reply apart: JSON of another shape is a failed request."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise FailedRequestError("the wiki's reply lacks what its API should give") from error


def public_address(url: str) -> str:
    """The address without a password or a query, which may be secret."""
    return re.sub(r"(?<=//)[^/]*@|\?.*", "", url)


def titles_parameter(titles: Iterable[str]) -> str:
    """Titles as one value. With U+001F as the separator, a pipe cannot split a title."""
    return "".join("\x1f" + title.replace("\x1f", " ") for title in titles)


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


def _decoded(reply: Reply) -> Json:
    _check_status(reply)
    try:
        answer = json.loads(reply.body)
        # Half a surrogate pair is valid JSON, but can be neither stored nor sent back.
        answer = json.loads(json.dumps(answer, ensure_ascii=False).encode(errors="replace"))
    except (ValueError, RecursionError):
        answer = None
    if not answer or not isinstance(answer, dict):
        is_page = reply.body.lstrip().startswith(b"<")
        what = "a web page in place of its API's reply" if is_page else "broken JSON"
        raise PassingFaultError(f"the wiki sent {what}")
    if "error" in answer:
        error = answer["error"] if isinstance(answer["error"], dict) else {}
        code = str(error.get("code"))[:60]
        if code in ("maxlag", "ratelimited"):
            raise UnreachableError(f"the wiki is too busy ({code})", _retry_after(reply))
        if code.startswith("internal_api_error"):
            raise PassingFaultError(f"the wiki had an internal error ({code})")
        raise RefusedError(code, str(error.get("info"))[:200])
    return answer


def _check_status(reply: Reply) -> None:
    if reply.status == 0:
        raise PassingFaultError("the connection to the wiki broke")
    if reply.status == 429 or (reply.status == 503 and reply.retry_after):
        cause = f"the wiki asks for fewer requests (HTTP {reply.status})"
        raise UnreachableError(cause, _retry_after(reply))
    if reply.status in (401, 403) and not reply.posted:
        raise UnreachableError(f"the wiki turned the request away (HTTP {reply.status})")
    if reply.status != 200:
        is_passing = reply.status >= 500 or reply.status == 408
        kind = PassingFaultError if is_passing else FailedRequestError
        raise kind(f"the wiki answered with HTTP {reply.status}")


def _retry_after(reply: Reply) -> float:
    """The seconds that the Retry-After header asks for, or else a short wait."""
    with suppress(InvalidHeader, ValueError, OverflowError):
        return max(1.0, Retry().parse_retry_after(reply.retry_after or ""))
    return 2.0
