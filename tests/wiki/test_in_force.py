"""The choice of the list in force, from evidence alone: no server, cache or clock."""

from datetime import datetime

import pytest

from deckcheck.files.banlist_file import banlist_from
from deckcheck.wiki.cache import Span
from deckcheck.wiki.in_force import Evidence, State, list_in_force, state_of

KEY, TODAY, RECENTLY, LONG_AGO = "g/en", "2024-06-15", "2024-05-16", "2024-05-15"
FETCHED = int(datetime(2024, 6, 12, 12).timestamp())
PAGE = {"mentions": [], "unlinked": []}
OPEN_ROW = '"a row" may stand for any card'
OFFLINE = "this run is offline"
NO_HISTORY = f"the list page's history was not read: {OFFLINE}"


def document(card, effective, **more):
    entries = [{"kind": "banned", "cards": [card]}]
    return {"format": "g", "effective": effective, "complete": True, "entries": entries, **more}


def revision(number, card, effective, written="2024-01-01", **more):
    lists = {KEY: document(card, effective, **more)}
    facts = {"credit": f"revision {number}", "written": written, "page": PAGE, "reader": 2}
    return {"id": number, "lists": lists, **facts}


BUNDLED = banlist_from(document("Bundled", "2020-01-01"), "bundled")
OLD, NOW = revision(1, "Old", "2024-01-01"), revision(2, "Now", "2024-06-01", "2024-05-16")
NEXT = revision(3, "Next", "2024-07-01")
PARTLY_READ = revision(2, "Now", "2024-06-01", complete=False, gaps=[OPEN_ROW])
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
}
THE_BUNDLED = {"names": ["Bundled"], "origin": "bundled"}
IS_STALE = {"stale": f"it was fetched 3 days ago, and {OFFLINE}"}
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
            {"names": ["Now"]},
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
                "names": ["Now"],
                "complete": False,
                "gaps": (OPEN_ROW,),
                "card_pages": "all",
            },
        ),
        "stale": ({"latest": NOW, **STALE}, {"names": ["Now"], **IS_STALE}),
        "stale, and older than the bundled list": (
            {"latest": NOW, **STALE, "bundled": BUNDLED._replace(effective="2024-06-14")},
            {"names": ["Now", "Bundled"], **IS_STALE},
        ),
        "stale, and fetched on the bundled list's first day": (
            {"latest": NOW, **STALE, "bundled": BUNDLED._replace(effective="2024-06-12")},
            {"names": ["Now"], **IS_STALE},
        ),
    },
    State.NEVER_FETCHED: {
        "today": ({"stale": OFFLINE}, THE_BUNDLED | {"card_pages": "held"}),
        "a later day": (
            {"day": "2025-01-01", "bundled": BUNDLED._replace(complete=False)},
            THE_BUNDLED | {"complete": False, "card_pages": "all"},
        ),
    },
    State.BEFORE_ANNOUNCED: {
        "history read": (AWAITED | UNDER_NOW, {"names": ["Now"], "announced": ["Next"]}),
        "written where it is already tomorrow": (
            AWAITED | UNDER_NOW | {"following": NEXT | {"written": "2024-06-16"}},
            {"names": ["Now"], "announced": ["Next"]},
        ),
        "history not read": (
            AWAITED | {"unconfirmed": OFFLINE},
            THE_BUNDLED
            | {"announced": ["Next"], "complete": False, "gaps": (NO_HISTORY,)}
            | {"card_pages": "all"},
        ),
        "stale": (
            AWAITED | UNDER_NOW | STALE,
            {"names": ["Now"], "announced": ["Next"], **IS_STALE},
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
        "the page was blanked that day": (
            BLANKED | {"day": "2024-02-01"},
            {"names": ["Old"], "card_pages": "all"},
        ),
        "the page was blanked the day after": (BLANKED | {"day": "2024-01-31"}, {"names": ["Old"]}),
        "the page was blank, and has a list again": (
            BLANKED | {"latest": NOW},
            {"names": ["Old"], "card_pages": "all"},
        ),
        "only an earlier list is cached": (
            {"day": RECENTLY, "span": Span(KEY, "2024-01-01", "2024-06-01", 1), "held": OLD},
            {"names": ["Old"]},
        ),
        "the page may have been blank": (BLANKED | {"unconfirmed": OFFLINE}, {"names": ["Old"]}),
        "no list, 30 days ago": ({"day": RECENTLY}, THE_BUNDLED | {"card_pages": "held"}),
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
    banlist, _, page = list_in_force(state, known)
    found = {field: getattr(banlist, field) for field in USUAL}
    # Whether the restrictions on card pages all hold, are held against the list, or are ignored.
    asked = "held" if page.asks_card_pages else "none"
    found["card_pages"] = "all" if page.may_lack_rows else asked
    found.update(names=banlist.names(), announced=banlist.announced and banlist.announced.names())
    is_of_today = state in (State.CURRENT, State.BEFORE_ANNOUNCED)
    assert found == USUAL | {"card_pages": "held" if is_of_today else "none"} | expected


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


def published(**evidence):
    known = Evidence(BUNDLED, TODAY, TODAY)._replace(**evidence)
    return list_in_force(state_of(known), known)


def chosen(**evidence):
    return published(**evidence).banlist


def with_page(revision, **page):
    return revision | {"page": PAGE | page}


def with_ban_from(day, **more):
    later = {"kind": "banned", "cards": ["Later"], "from": day}
    return revision(2, "Now", "2024-06-01", entries=[*NOW["lists"][KEY]["entries"], later], **more)


PARTIAL = BUNDLED._replace(complete=False)
PROSE = {"mentions": ["Odd is watched"]}
WITH_PREMIUM = {"premium/en": document("Stray", "2024-06-01")}


@pytest.mark.parametrize(
    ("day", "names", "announced"),
    [
        ("2024-06-30", ["Now"], ("2024-07-01", ["Now", "Later"])),
        ("2024-07-01", ["Now", "Later"], None),
    ],
)
def test_a_row_with_its_own_first_day_is_announced_until_then(day, names, announced):
    banlist = chosen(latest=with_ban_from("2024-07-01"), day=day)
    coming = banlist.announced
    assert (banlist.names(), coming and (coming.effective, coming.names())) == (names, announced)


def test_a_row_for_all_formats_is_announced_on_top_of_the_bundled_list():
    latest = with_ban_from("2024-07-01", complete=False)
    assert chosen(latest=latest).announced.names() == ["Bundled", "Now", "Later"]


def test_a_list_with_no_date_counts_from_the_day_it_was_written():
    banlist = chosen(latest=revision(2, "Now", None, written="2024-03-01"))
    assert (banlist.effective, banlist.source) == ("2024-03-01", "revision 2")


@pytest.mark.parametrize(
    ("evidence", "mentions"),
    [
        ({"latest": with_page(NOW, **PROSE)}, ("Odd is watched",)),
        # With no row for the format, prose counts unless the bundled list is complete.
        ({"latest": with_page(NOW, **PROSE) | {"lists": {}}}, ()),
        (
            {"latest": with_page(NOW, **PROSE) | {"lists": {}}, "bundled": PARTIAL},
            ("Odd is watched",),
        ),
        # A row that names no card may be about one that was restricted before.
        ({"latest": PARTLY_READ}, ("Bundled",)),
    ],
)
def test_what_puts_a_card_in_doubt(evidence, mentions):
    assert published(**evidence).page.mentions == mentions


def test_names_that_lead_to_no_page_are_passed_on():
    assert published(latest=with_page(NOW, unlinked=["Now"])).page.unlinked == ("Now",)


def test_a_list_that_an_earlier_release_read_is_incomplete():
    gap = "an earlier release read the list page, and may have passed over part of it"
    latest = {key: value for key, value in NOW.items() if key not in ("page", "reader")}
    banlist, missing, page = published(latest=latest)
    assert (banlist.names(), banlist.complete, banlist.gaps) == (["Now"], False, (gap,))
    assert (page.needs_every_card, missing) == (True, None)


@pytest.mark.parametrize(("latest", "missing"), [(PARTLY_READ, OPEN_ROW), (NOW, None)])
def test_text_that_may_hide_any_card_makes_an_incomplete_list_missing(latest, missing):
    assert published(latest=latest).missing == missing


@pytest.mark.parametrize(
    ("bundled", "missing"), [(PARTIAL, "its list page has no row for this format"), (BUNDLED, None)]
)
def test_a_page_without_the_format_is_no_list_for_it(bundled, missing):
    assert published(bundled=bundled, latest=NOW | {"lists": WITH_PREMIUM}).missing == missing


def test_a_list_that_was_never_due_is_not_missing():
    assert published(bundled=PARTIAL).missing is None


def test_a_past_day_needs_no_fresh_list():
    assert published(bundled=PARTIAL, day=LONG_AGO, stale="down").missing is None


@pytest.mark.parametrize(("days", "age"), [(0, "1 day"), (1, "1 day"), (2, "2 days")])
def test_a_stale_list_says_its_age(days, age):
    banlist = chosen(latest=NOW, **STALE | {"age_in_days": days})
    assert banlist.stale == f"it was fetched {age} ago, and {OFFLINE}"


@pytest.mark.parametrize(("days", "is_stale"), [(2, False), (3, True)])
def test_offline_a_list_is_fresh_for_three_days(days, is_stale):
    assert bool(chosen(latest=NOW, **STALE | {"age_in_days": days}, offline=True).stale) == is_stale


def test_the_next_list_is_announced_as_it_stands_on_its_first_day():
    entries = [{"kind": "banned", "cards": ["Next"], "from": "2024-07-01"}]
    following = revision(3, "Next", "2024-07-01", entries=entries)
    coming = chosen(**UNDER_NOW, latest=following, following=following).announced
    assert (coming.effective, coming.names()) == ("2024-07-01", ["Next"])
