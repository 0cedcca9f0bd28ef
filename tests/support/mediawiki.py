"""A real MediaWiki on loopback, from Debian's package. Each test gets it with only the templates.

def test_something(wiki, judge):
    wiki.edit({"Some Card": card_page(grade=1, clan="Kagero")})
    ...
    assert wiki.server.count() <= 8

Many tests make the same edits and requests. So the database is saved after each run of edits, and
MediaWiki is asked each thing once for each of those states.
"""

import os
import re
import secrets
import shutil
import socket
import subprocess
import time
from datetime import datetime, timedelta, timezone
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener
from xml.sax.saxutils import escape

import pytest

from tests.support.places import need
from tests.support.wiki_pages import DECK_PAGES, TEMPLATES
from tests.support.wiki_server import Answer

HOME = Path("/usr/share/mediawiki")
_SETTINGS = """
wfLoadExtension('ParserFunctions');
$wgMainCacheType = $wgParserCacheType = CACHE_NONE;
$wgJobRunRate = 0;
$wgCacheDirectory = __DIR__ . '/messages';
$wgLocalisationCacheConf['store'] = 'array';
$wgUseDatabaseMessages = $wgEnableParserLimitReporting = false;
$wgDefaultSkin = 'fallback';
"""
# Without these, PHP compiles MediaWiki again for every edit.
_OPCACHE = {"enable_cli": 1, "validate_timestamps": 0, "file_update_protection": 0}


class MediaWiki:
    def __init__(self, folder):
        self._folder = folder
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            self._address = f"127.0.0.1:{free.getsockname()[1]}"
        self._environment = dict(os.environ)
        self._start = datetime.now(timezone.utc) - timedelta(hours=1)
        self._changes = ()  # what was done to the wiki since it was installed
        self._saved, self._replies = {}, {}
        (folder / "compiled").mkdir()
        opcache = _OPCACHE | {"file_cache": folder / "compiled"}
        self._php = ["php", *(f"-dopcache.{key}={value}" for key, value in opcache.items())]
        self.server = None  # the WikiServer in front of it, during a test
        self._maintain(
            "install",
            *("--dbtype", "sqlite", "--dbpath", folder / "data", "--confpath", folder),
            *("--server", f"http://{self._address}", "--scriptpath", ""),
            *("--pass", secrets.token_hex(12), "Test wiki", "Admin"),
        )
        settings = folder / "LocalSettings.php"
        without_skins = re.sub(r"wfLoadSkin.*", "", settings.read_text("utf-8"))
        settings.write_text(without_skins + _SETTINGS, "utf-8")
        self._environment["MW_CONFIG_FILE"] = str(settings)
        self.reset()
        self._process = subprocess.Popen(
            [*self._php, "-S", self._address, "-t", HOME],
            env=self._environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    def edit(self, pages):
        """Write pages: wikitext by title, or for a history, wikitext by day by title."""
        if len(self._changes) == 1 and pages.keys() > DECK_PAGES.keys():
            self.edit(DECK_PAGES)  # most tests start from this state
            pages = {title: text for title, text in pages.items() if DECK_PAGES.get(title) != text}
        now = (self._start + timedelta(seconds=len(self._changes))).strftime("%Y-%m-%dT%H:%M:%SZ")
        parts = []
        for title, text in pages.items():
            history = {now: text}
            if isinstance(text, dict):
                history = {f"{day}T12:00:00Z": old for day, old in text.items()}
            revisions = "".join(
                f"<revision><timestamp>{when}</timestamp><contributor><ip>127.0.0.1</ip>"
                f'</contributor><text xml:space="preserve">{escape(old)}</text></revision>'
                for when, old in history.items()
            )
            parts.append(f"<page><title>{escape(title)}</title>{revisions}</page>")
        self._change("importDump", f'<mediawiki version="0.10">{"".join(parts)}</mediawiki>')

    def delete(self, *titles):
        self._change("deleteBatch", "\n".join(titles))

    def run_jobs(self):
        """Let an edit of a template reach the pages that use it."""
        self._change("runJobs")

    def reset(self):
        self._changes = ()
        self.edit(TEMPLATES)

    def ask(self, parameters):
        query = urlencode(parameters).encode()
        if (self._changes, query) not in self._replies:
            opener = build_opener(ProxyHandler({}))
            with opener.open(f"http://{self._address}/api.php", query, timeout=60) as response:
                wait = response.headers["Retry-After"]
                reply = Answer(response.read(), headers=(("Retry-After", wait),) if wait else ())
            self._replies[self._changes, query] = reply
        return self._replies[self._changes, query]

    def wait_until_up(self):
        for _ in range(200):
            try:
                return self.ask({"action": "query", "format": "json"})
            except OSError:
                time.sleep(0.05)
        raise RuntimeError("MediaWiki did not start")

    def stop(self):
        self._process.terminate()
        self._process.wait()

    def _change(self, script, text=""):
        """Run a maintenance script on a text, or restore the database that this gave before."""
        data, changes = self._folder / "data", (*self._changes, (script, text))
        if changes in self._saved:
            shutil.rmtree(data)
            shutil.copytree(self._saved[changes], data)
        else:
            given = self._folder / "given"
            given.write_text(text, "utf-8")
            self._maintain(script, *([given] if text else []))
            self._saved[changes] = shutil.copytree(data, self._folder / f"saved-{len(self._saved)}")
        self._changes = changes

    def _maintain(self, script, *arguments):
        command = [*self._php, HOME / "maintenance" / f"{script}.php", *arguments]
        done = subprocess.run(command, env=self._environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="session")
def mediawiki(tmp_path_factory):
    need(HOME.exists() and shutil.which("php"), "Debian's mediawiki, php-cli and php-sqlite3")
    installed = MediaWiki(tmp_path_factory.mktemp("mediawiki"))
    try:
        installed.wait_until_up()
        yield installed
    finally:
        installed.stop()


@pytest.fixture
def wiki(mediawiki, wiki_server):
    """This test is online, and the wiki is a real MediaWiki behind `wiki.server`."""
    mediawiki.reset()
    mediawiki.server, wiki_server.upstream = wiki_server, mediawiki.ask
    return mediawiki
