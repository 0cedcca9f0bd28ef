"""Built sites, and Chromium to visit them. DECKCHECK_PYODIDE names the Pyodide that they run on."""

import os
import shutil
from contextlib import ExitStack

import pytest

from tests.support.command import invoke
from tests.support.places import need
from tests.support.programs import program
from tests.web.browser import STAY_ON_THIS_MACHINE, Visit, served


@pytest.fixture(scope="session")
def pyodide():
    folder = os.environ.get("DECKCHECK_PYODIDE")
    need(folder, "DECKCHECK_PYODIDE, the folder of the npm package pyodide")
    return folder


@pytest.fixture(scope="session")
def usual_site(tmp_path_factory, cache_with, pyodide):
    """A site with the real cards and no options, to visit and not to change."""
    folder = tmp_path_factory.mktemp("usual")
    cache = shutil.copytree(cache_with("real"), folder / "cache")
    options = ("--out", folder / "site", "--pyodide", pyodide, "--offline")
    result = invoke("page", *options, env={"DECKCHECK_CACHE_DIR": str(cache)})
    assert result.exit_code == 0, result.stderr
    return folder / "site"


@pytest.fixture
def server():
    """Closing it takes the site off the network."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def open_site(server):
    """open_site(folder) serves a site, and gives a first Visit to it."""
    chromium = program("chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=STAY_ON_THIS_MACHINE)
        yield lambda site, **options: Visit(browser, server.enter_context(served(site)), **options)
        browser.close()
