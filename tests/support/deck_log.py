"""A loopback server in Deck Log's place."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.reading import cards


def reply_for(text, format="G"):
    """A typed list with zone headings, as Deck Log would give it."""
    zones = {"list": [], "sub_list": [], "p_list": []}
    for _, zone, copies, name in cards(text):
        key = {"g": "sub_list", "ride": "p_list"}.get(zone, "list")
        zones[key].append({"name": name, "num": copies, "card_number": ""})
    return {"game_title_id": 1, "title": "From Deck Log", "deck_param1": format, **zones}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        server.requests.append((self.path, self.headers))
        reply = server.replies.get(self.path.rpartition("/")[2], [])
        if reply == "silence":
            server.closing.wait()
            return
        body = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
        with suppress(OSError):
            self.send_response(reply if isinstance(reply, int) else 200)
            self.send_header("Location", "/elsewhere")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    do_GET = do_POST  # noqa: N815

    def log_message(self, *_):
        pass


@pytest.fixture
def deck_log(wiki_server, monkeypatch):
    """`replies` has each code's JSON, bytes, HTTP status or "silence". No pause is really made."""
    from deckcheck.net import client
    from deckcheck.sources import deck_log as source

    server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
    server.replies, server.requests, server.pauses = {}, [], []
    server.closing = threading.Event()
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("DECKCHECK_DECKLOG_URL", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setattr(source, "sleep", server.pauses.append)
    monkeypatch.setattr(client, "CHECKING", client.CHECKING._replace(first_reply=0.5))
    yield server
    server.closing.set()
    server.shutdown()
    server.server_close()
