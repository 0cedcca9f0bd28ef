"""A real MediaWiki on loopback, from Debian's package. Each test gets it with only the templates.

def test_something(wiki, judge):
    wiki.edit({"Some Card": card_page(grade=1, clan="Kagero")})
    ...
    assert wiki.server.count() <= 8
"""

import os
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
from tests.support.wiki_pages import TEMPLATES
from tests.support.wiki_server import Answer

HOME = Path("/usr/share/mediawiki")
_SETTINGS = """
wfLoadExtension('ParserFunctions');
$wgMainCacheType = $wgParserCacheType = CACHE_NONE;
$wgJobRunRate = 0;
$wgCacheDirectory = __DIR__ . '/messages';
"""


class MediaWiki:
    def __init__(self, folder):
        self._folder = folder
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            self._address = f"127.0.0.1:{free.getsockname()[1]}"
        self._environment = dict(os.environ)
        self._clock = datetime.now(timezone.utc) - timedelta(hours=1)
        self.server = None  # the WikiServer in front of it, during a test
        self._maintain(
            "install",
            *("--dbtype", "sqlite", "--dbpath", folder / "data", "--confpath", folder),
            *("--server", f"http://{self._address}", "--scriptpath", ""),
            *("--pass", secrets.token_hex(12), "Test wiki", "Admin"),
        )
        settings = folder / "LocalSettings.php"
        settings.write_text(settings.read_text("utf-8") + _SETTINGS, "utf-8")
        self._environment["MW_CONFIG_FILE"] = str(settings)
        self.edit(TEMPLATES)
        shutil.copytree(folder / "data", folder / "clean")
        self._process = subprocess.Popen(
            ["php", "-S", self._address, "-t", HOME],
            env=self._environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    def edit(self, pages):
        """Write pages: wikitext by title, or for a history, wikitext by day by title."""
        self._clock += timedelta(seconds=1)
        now = self._clock.strftime("%Y-%m-%dT%H:%M:%SZ")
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
        dump = self._folder / "pages.xml"
        dump.write_text(f'<mediawiki version="0.10">{"".join(parts)}</mediawiki>', "utf-8")
        self._maintain("importDump", dump)

    def delete(self, *titles):
        listing = self._folder / "titles.txt"
        listing.write_text("\n".join(titles), "utf-8")
        self._maintain("deleteBatch", listing)

    def run_jobs(self):
        """Let an edit of a template reach the pages that use it."""
        self._maintain("runJobs")

    def ask(self, parameters):
        request = (f"http://{self._address}/api.php", urlencode(parameters).encode())
        with build_opener(ProxyHandler({})).open(*request, timeout=60) as response:
            wait = response.headers["Retry-After"]
            return Answer(response.read(), headers=(("Retry-After", wait),) if wait else ())

    def wait_until_up(self):
        for _ in range(200):
            try:
                return self.ask({"action": "query", "format": "json"})
            except OSError:
                time.sleep(0.05)
        raise RuntimeError("MediaWiki did not start")

    def reset(self):
        shutil.rmtree(self._folder / "data")
        shutil.copytree(self._folder / "clean", self._folder / "data")

    def stop(self):
        self._process.terminate()
        self._process.wait()

    def _maintain(self, script, *arguments):
        command = ["php", HOME / "maintenance" / f"{script}.php", *arguments]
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
