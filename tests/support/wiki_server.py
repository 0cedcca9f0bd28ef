"""A loopback server in the wiki's place. It records each request, and can be told to misbehave."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import pytest


class Answer(NamedTuple):
    """`body` is JSON data, bytes, or a function that is handed the connection's handler."""

    body: object
    status: int = 200
    headers: tuple = ()


def api_error(code, headers=()):
    return Answer({"error": {"code": code, "info": "Refused by the test."}}, headers=headers)


class WikiServer:
    """`intercept(parameters)` may give an Answer. If it gives None, `upstream` does."""

    def __init__(self):
        self.requests = []
        self.paths = []
        self.user_agents = set()
        self.waits = []  # the seconds that the client would have slept
        self.intercept = lambda parameters: None
        self.upstream = lambda parameters: Answer(b"", 404)
        self.closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.wiki = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/api.php"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def show_list(self, html, revision=1):
        """Be a wiki that has only the list page."""
        page = {"parse": {"title": "Card Restrictions", "revid": revision, "text": html}}
        nothing = {"batchcomplete": True, "query": {"allpages": [], "search": []}}
        self.upstream = lambda asked: Answer(page if "page" in asked else nothing)

    def fail_with(self, answer):
        self.intercept = lambda parameters: answer

    def count(self):
        """How many requests came since the last count."""
        count, self.requests = len(self.requests), []
        return count

    def close(self):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._answer(urlsplit(self.path).query)

    def do_POST(self):
        self._answer(self.rfile.read(int(self.headers["Content-Length"])).decode())

    def log_message(self, *_):
        pass

    def _answer(self, query):
        wiki = self.server.wiki
        parameters = dict(parse_qsl(query, keep_blank_values=True))
        wiki.requests.append(parameters)
        wiki.paths.append(urlsplit(self.path).path)
        wiki.user_agents.add(self.headers["User-Agent"])
        body, status, headers = wiki.intercept(parameters) or wiki.upstream(parameters)
        with suppress(OSError):
            if callable(body):
                body(self)
                return
            content = body if isinstance(body, bytes) else json.dumps(body).encode()
            self.send_response(status)
            for name, value in (("Content-Length", len(content)), *headers):
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)


@pytest.fixture
def wiki_server(isolated, monkeypatch):
    """This test is online, and the wiki is this server. No pause is made between requests."""
    from deckcheck.net import client

    server = WikiServer()
    monkeypatch.delenv("DECKCHECK_OFFLINE")
    monkeypatch.setenv("DECKCHECK_WIKI_URL", server.url)
    monkeypatch.setattr(client, "sleep", server.waits.append)
    yield server
    server.close()
