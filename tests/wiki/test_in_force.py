"""The choice of the list in force, from evidence alone: no server, cache or clock."""

import pickle
from datetime import datetime

import pytest

from deckcheck.files.banlist_file import banlist_from
from deckcheck.wiki.cache import Span
from deckcheck.wiki.in_force import Evidence, State, list_in_force, state_of

KEY, TODAY, RECENTLY, LONG_AGO = "g/en", "2024-06-15", "2024-05-16", "2024-05-15"
FETCHED = int(datetime(2024, 6, 12, 12).timestamp())
PAGE = {"mentions": [], "unlinked": [], "days": [], "hidden": []}
OFFLINE = "this run is offline"
NO_HISTORY = f"the list page's history was not read: {OFFLINE}"


def document(card, effective, **more):
    entries = [{"kind": "banned", "cards": [card]}]
    return {"format": "g", "effective": effective, "complete": True, "entries": entries, **more}


def revision(number, card, effective, written="2024-01-01", **more):
    lists = {KEY: document(card, effective, **more)}
    facts = {"credit": f"revision {number}", "written": written, "page": PAGE}
    return {"id": number, "lists": lists, **facts}


BUNDLED = banlist_from(document("Bundled", "2020-01-01"), "bundled")
OLD, NOW = revision(1, "Old", "2024-01-01"), revision(2, "Now", "2024-06-01", "2024-05-16")
NEXT = revision(3, "Next", "2024-07-01")
PARTLY_READ = revision(2, "Now", "2024-06-01", complete=False, gaps=["a row"])
ONLY_FOR_ALL_FORMATS = revision(2, "Now", "2024-06-01", complete=False)
STALE = {"stale": OFFLINE, "fetched": FETCHED, "age_in_days": 3}
UNDER_OLD = {"span": Span(KEY, "2024-01-01", "2024-06-01", 1, 2), "held": OLD, "following": NOW}
ENDED = UNDER_OLD | {"span": UNDER_OLD["span"]._replace(final=True)}
UNDER_NOW = {"span": Span(KEY, "2024-06-01", "2024-07-01", 2, 3), "held": NOW}
BLANKED = {"day": LONG_AGO, "span": Span(KEY, "2024-01-01", "2024-02-01", 1), "held": OLD}
AWAITED = {"latest": NEXT, "following": NEXT}

# For each state: the evidence, and how the list differs from USUAL.
USUAL = {
    "origin": "cache",
    "complete": True,
    "gaps": (),
    "stale": None,
    "announced": None,
    "fetched": 0,
}
THE_BUNDLED = {"names": ["Bundled"], "origin": "bundled"}
IS_STALE = {"stale": f"it was fetched 3 days ago, and {OFFLINE}"}
ALL_PAGES = {"card_pages": "all", "fetched": FETCHED}
CASES = {
    State.SETTLED: {
        "before the next list was written": (ENDED | {"day": LONG_AGO}, {"names": ["Old"]}),
        "once the next list was written": (
            ENDED | {"day": RECENTLY},
            {"names": ["Old"], "announced": ["Now"]},
        ),
        "before the page had a list": (
            {"day": "2023-01-01", "span": Span(KEY, "", "2024-01-01", None, 1, final=True)},
            THE_BUNDLED,
        ),
    },
    State.CURRENT: {
        "cached": ({"latest": NOW}, {"names": ["Now"]}),
        "on its first day": (
            {"latest": NOW, "day": "2024-06-01"},
            {"names": ["Now"], "card_pages": "hint"},
        ),
        "just fetched": (
            {"latest": NOW, "just_fetched": {2}},
            {"names": ["Now"], "origin": "wiki"},
        ),
        "no row for the format": ({"latest": NOW | {"lists": {}}}, THE_BUNDLED),
        "only rows for all formats": (
            {"latest": ONLY_FOR_ALL_FORMATS},
            THE_BUNDLED | {"names": ["Bundled", "Now"]},
        ),
        "partly read": (
            {"latest": PARTLY_READ},
            {
                "names": ["Now", "Bundled"],
                "complete": False,
                "gaps": ("a row",),
                "card_pages": "all",
            },
        ),
        "stale": ({"latest": NOW, **STALE}, {"names": ["Now"], **IS_STALE, **ALL_PAGES}),
        "stale, and older than the bundled list": (
            {"latest": NOW, **STALE, "bundled": BUNDLED._replace(effective="2024-06-14")},
            {"names": ["Now", "Bundled"], **IS_STALE, **ALL_PAGES},
        ),
    },
    State.NEVER_FETCHED: {
        "today": ({"stale": OFFLINE}, THE_BUNDLED | {"card_pages": "all"}),
        "a later day": ({"day": "2025-01-01"}, THE_BUNDLED | {"card_pages": "all"}),
    },
    State.BEFORE_ANNOUNCED: {
        "history read": (AWAITED | UNDER_NOW, {"names": ["Now"], "announced": ["Next"]}),
        "history not read": (
            AWAITED | {"unconfirmed": OFFLINE},
            THE_BUNDLED
            | {"announced": ["Next"], "complete": False, "gaps": (NO_HISTORY,)}
            | {"card_pages": "all"},
        ),
        "stale": (
            AWAITED | UNDER_NOW | STALE,
            {"names": ["Now"], "announced": ["Next"], **IS_STALE, **ALL_PAGES},
        ),
    },
    State.PAST: {
        "history read": (UNDER_OLD | {"latest": NOW, "day": LONG_AGO}, {"names": ["Old"]}),
        "history not read": (
            UNDER_OLD | {"latest": NOW, "day": LONG_AGO, "unconfirmed": OFFLINE},
            {"names": ["Old"], "complete": False, "gaps": (NO_HISTORY,)},
        ),
        "no revision known for the day": (
            {"latest": NOW, "day": RECENTLY, "unconfirmed": OFFLINE},
            THE_BUNDLED,
        ),
        "the page was blank by then": (BLANKED, {"names": ["Old"], "card_pages": "all"}),
        "the page may have been blank": (BLANKED | {"unconfirmed": OFFLINE}, {"names": ["Old"]}),
        "no list, 30 days ago": ({"day": RECENTLY}, THE_BUNDLED | {"card_pages": "all"}),
        "no list, 31 days ago": ({"day": LONG_AGO}, THE_BUNDLED),
    },
}


@pytest.mark.parametrize(
    ("state", "case"), [(state, case) for state in State for case in CASES[state]]
)
def test_the_list_in_force(state, case):
    evidence, expected = CASES[state][case]
    known = Evidence(BUNDLED, TODAY, TODAY)._replace(**evidence)
    assert state_of(known) is state
    banlist = list_in_force(state, known)
    found = {field: getattr(banlist, field) for field in (*USUAL, "card_pages")}
    found.update(names=banlist.names(), announced=banlist.announced and banlist.announced.names())
    is_of_today = state in (State.CURRENT, State.BEFORE_ANNOUNCED)
    assert found == USUAL | {"card_pages": "held" if is_of_today else "none"} | expected


def test_a_worker_is_told_which_card_pages_add_to_a_list():
    banlist = list_in_force(State.CURRENT, Evidence(BUNDLED, TODAY, TODAY, NOW, **STALE))
    copy = pickle.loads(pickle.dumps(banlist))
    assert (copy.card_pages, copy.fetched) == ("all", FETCHED)


@pytest.mark.parametrize(
    ("evidence", "is_missing"),
    [
        ({"stale": "down"}, True),
        ({"stale": "down", "offline": True}, False),
        ({"stale": "down", "bundled": BUNDLED}, False),
        ({"stale": "down", "latest": NOW, "age_in_days": 29}, False),
        ({"stale": "down", "latest": NOW, "age_in_days": 30}, True),
        ({"latest": NOW, "day": LONG_AGO, "unconfirmed": "down"}, True),
        (UNDER_OLD | {"latest": NOW, "day": LONG_AGO, "unconfirmed": "down"}, False),
    ],
)
def test_when_the_list_is_missing(evidence, is_missing):
    known = Evidence(BUNDLED._replace(complete=False), TODAY, TODAY)._replace(**evidence)
    assert list_in_force(state_of(known), known).missing == ("down" if is_missing else None)
