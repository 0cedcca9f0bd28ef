"""The checker page in Firefox, and in WebKit, which every browser on an iPhone is."""

import pytest

from tests.support.verdicts import LEGAL, UNKNOWN_CARD
from tests.web.browser import served
from tests.web.webdriver import BROWSERS, session

# Stands in for the player's other app, which the list is copied from and pasted into.
ADD_NOTES = """
    const notes = Object.assign(document.createElement("textarea"), {id: "notes"});
    notes.value = arguments[0];
    document.querySelector("footer").append(notes);
"""


@pytest.mark.parametrize("name", BROWSERS)
def test_a_player_pastes_corrects_and_copies_a_list(name, usual_site, real_cards, run):
    with served(usual_site) as address, session(name) as browser:

        def headline(verdict):
            return browser.read(f"main[aria-busy=false] #status.{verdict} #headline")

        browser.open(address)
        browser.find("body.has-script")
        browser.run(ADD_NOTES, UNKNOWN_CARD)
        browser.click("#notes")
        browser.press_control("a", "c")
        browser.click("#list")
        browser.press_control("v")
        assert headline("unverified") == "UNVERIFIED in G"

        browser.click(".suggestions button")
        assert (headline("legal"), browser.read("#list", "value")) == ("LEGAL in G", LEGAL)
        browser.press_control("z")
        assert headline("unverified") and browser.read("#list", "value") == UNKNOWN_CARD
        browser.click("#correct-all")
        assert headline("legal") == "LEGAL in G"

        browser.click("#copy")
        browser.click("#notes")
        browser.press_control("a", "v")
        assert browser.read("#notes", "value") == run("convert", "-", stdin=LEGAL).stdout
