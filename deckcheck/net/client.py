"""A polite client of a JSON API: one request at a time, with Retry-After and bounded retries."""

import json
import re
from collections.abc import Mapping
from time import sleep
from typing import Any, NamedTuple
from urllib.parse import urlencode

from deckcheck.net.replies import FailedRequestError, PassingFaultError, Reply, UnreachableError

Json = dict[str, Any]

SHORT_WAIT = 2.0  # seconds, for a busy site that does not say how long to wait
_ATTEMPTS = 3
_LONGEST_QUERY_STRING = 7000
_REQUESTS_WITHOUT_PAUSE = 20


class Patience(NamedTuple):
    """How long a command waits, in seconds."""

    first_reply: float
    later_replies: float
    retry_after: float  # the longest total wait for one request
    pause: float  # between the requests of a long run


CHECKING = Patience(first_reply=8, later_replies=12, retry_after=6, pause=0.1)
UPDATING = Patience(first_reply=12, later_replies=45, retry_after=90, pause=0.25)


class Client:
    """The API at one address, for one run."""

    site: str  # what the errors call it

    def __init__(self, url: str, updating: bool = False) -> None:
        self.url = url
        self.in_bulk = False
        self.answers = 0  # how many requests the site has answered
        self._patience = UPDATING if updating else CHECKING
        self._is_down = False  # retries were in vain, and nothing has been answered since

    def request(self, path: str, parameters: Mapping[str, str | int]) -> Json:
        """One API call. Raises FetchError."""
        if self.in_bulk or self.answers >= _REQUESTS_WITHOUT_PAUSE:
            sleep(self._patience.pause)
        patience, attempts, waited = self._patience, 0, 0.0
        seconds = patience.later_replies if self.answers else patience.first_reply
        while True:
            attempts += 1
            try:
                answer = self._decoded(self._send(self.url + path, parameters, seconds))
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

    def _send(self, url: str, parameters: Mapping[str, str | int], seconds: float) -> Reply:
        from deckcheck.net.transport import exchange  # most runs make no request

        if len(urlencode(parameters)) <= _LONGEST_QUERY_STRING:
            return exchange(self.site, "GET", url, seconds, params=parameters)
        reply = exchange(self.site, "POST", url, seconds, data=parameters)
        if reply.status in (401, 403):  # it may refuse only forms
            raise FailedRequestError(f"{self.site} answered with HTTP {reply.status}")
        return reply

    def _decoded(self, reply: Reply) -> Json:
        self._check_status(reply)
        try:
            answer = json.loads(reply.body)
            # Half a surrogate pair is valid JSON, but can be neither stored nor sent back.
            answer = json.loads(json.dumps(answer, ensure_ascii=False).encode(errors="replace"))
        except (ValueError, RecursionError):
            answer = None
        if not answer or not isinstance(answer, dict):
            is_page = reply.body.lstrip().startswith(b"<")
            what = "a web page in place of its API's reply" if is_page else "broken JSON"
            raise PassingFaultError(f"{self.site} sent {what}")
        return answer

    def _check_status(self, reply: Reply) -> None:
        status = reply.status
        if status == 429 or (status == 503 and reply.retry_after):
            cause = f"{self.site} asks for fewer requests (HTTP {status})"
            raise UnreachableError(cause, reply.retry_after or SHORT_WAIT)
        if status in (401, 403):
            raise UnreachableError(f"{self.site} turned the request away (HTTP {status})")
        if status != 200:
            kind = PassingFaultError if status >= 500 or status == 408 else FailedRequestError
            raise kind(f"{self.site} answered with HTTP {status}", code=status)


def public_address(url: str) -> str:
    """The address without a password or a query, which may be secret."""
    return re.sub(r"(?<=//)[^/]*@|\?.*", "", url)
