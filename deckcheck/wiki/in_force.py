"""Choosing the ban list of a day from what is known of the wiki's list page.

Nothing here fetches, or reads a file or the clock: `source.Wiki` gathers the evidence.
"""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from deckcheck.files.banlist_file import banlist_from
from deckcheck.model.banlist import BanList, CardPages, Origin, additions, on_top_of
from deckcheck.wiki.cache import Revision, Span, start_of

DAYS_NEAR_TODAY = 30


class State(Enum):
    """Where the day falls in the history of the list page. The first that fits applies."""

    SETTLED = auto()  # its list is known to have ended, so no later edit matters
    CURRENT = auto()  # the latest revision's list had begun by that day
    NEVER_FETCHED = auto()  # today or later, and no revision is cached
    BEFORE_ANNOUNCED = auto()  # today or later, and the latest revision's list begins later still
    PAST = auto()  # an earlier day, for which the page's history must name the revision


class Evidence(NamedTuple):
    """What is known about one format and edition on one day."""

    bundled: BanList  # the package's list for that day
    day: str
    today: str
    latest: Revision | None = None
    fetched: int = 0  # when the wiki last confirmed `latest`, in seconds since 1970
    age_in_days: int = 0  # since `fetched`
    stale: str | None = None  # why `latest` was not refreshed when it was due
    span: Span | None = None  # the days around `day` on which one revision was in force
    unconfirmed: str | None = None  # why the page's history did not confirm `span`
    held: Revision | None = None  # the revision in force during `span`
    following: Revision | None = None  # the one that brings the next list
    just_fetched: frozenset[int | None] = frozenset()  # revisions that this run asked the wiki for
    offline: bool = False

    @property
    def key(self) -> str:
        return f"{self.bundled.format}/{self.bundled.edition}"


def state_of(known: Evidence) -> State:
    if known.span and known.span.final:
        return State.SETTLED
    if known.latest and start_of(known.latest, known.key) <= known.day:
        return State.CURRENT
    if known.day < known.today:
        return State.PAST
    return State.BEFORE_ANNOUNCED if known.latest else State.NEVER_FETCHED


def list_in_force(state: State, known: Evidence) -> BanList:
    """Return the list to judge by, with what `second_source` needs to hold it against cards."""
    match state:
        case State.SETTLED:
            return _of_span(known)
        case State.CURRENT:
            banlist = _with_freshness(_of_revision(known.latest, known.day, known), known)
        case State.NEVER_FETCHED:
            banlist = known.bundled._replace(card_pages="all")
        case State.BEFORE_ANNOUNCED:
            banlist = _with_freshness(_with_history_gap(_of_span(known), known), known)
        case State.PAST:
            banlist = _of_span(known)
            if known.latest and banlist.origin != "bundled":
                banlist = _with_history_gap(banlist, known)
            banlist = banlist._replace(card_pages="all" if _card_pages_apply(known) else "none")
    if banlist.card_pages in ("held", "all"):
        banlist = banlist._replace(mentions=(*banlist.mentions, *_second_hand(banlist, known)))
    return banlist._replace(missing=None if known.offline else _why_missing(state, banlist, known))


def _of_revision(revision: Revision | None, day: str, known: Evidence) -> BanList:
    """A revision's list as it stood on `day`. The bundled list fills in what the revision lacks."""
    if revision is None:
        return known.bundled
    page, document = revision.get("page", {}), revision["lists"].get(known.key)
    mentions, unlinked = tuple(page.get("mentions", ())), tuple(page.get("unlinked", ()))
    if document is None:
        bundled = known.bundled
        return bundled if bundled.complete else bundled._replace(mentions=mentions)
    origin: Origin = "wiki" if revision["id"] in known.just_fetched else "cache"
    banlist = banlist_from(document, origin, day)._replace(source=revision["credit"])
    later = [entry["from"] for entry in document["entries"] if entry.get("from", day) > day]
    if later:
        banlist = banlist._replace(announced=_of_revision(revision, min(later), known))
    banlist = banlist._replace(effective=banlist.effective or revision["written"])
    if banlist.gaps and (banlist.entries or not known.bundled.complete):
        # A note that was not understood may bring another format's rows into this one.
        others = (banlist_from(d, origin) for k, d in revision["lists"].items() if k != known.key)
        mentions += tuple(name for other in others for name in other.names())
        banlist = on_top_of(banlist, known.bundled)
    elif not banlist.complete:
        # The page has no row of this format's own: it adds to the bundled list.
        banlist = on_top_of(known.bundled, banlist)._replace(announced=banlist.announced)
    if not page and banlist.origin != "bundled":
        gap = "an earlier release read the list page, and may have passed over part of it"
        banlist = banlist._replace(complete=False, gaps=(*banlist.gaps, gap))
    return banlist._replace(mentions=mentions, unlinked=unlinked)


def _second_hand(banlist: BanList, known: Evidence) -> list[str]:
    """What the latest revision says beyond today's plain rows, and what it may have lifted."""
    page = known.latest.get("page") if known.latest else None
    if not page:
        return []
    entries = additions(banlist.entries, banlist.announced.entries) if banlist.announced else []
    if banlist.origin != "bundled" and banlist.gaps:
        entries += [entry for entry in banlist.entries if entry.source]
    is_earlier = known.span is not None and (banlist.origin != "bundled" or not banlist.complete)
    return [*(page["mentions"] if is_earlier else ()), *(n for e in entries for n in e.names())]


def _why_missing(state: State, banlist: BanList, known: Evidence) -> str | None:
    """Why only the cards' own statuses could make a deck legal, as a clause."""
    if banlist.origin == "bundled" and banlist.complete:
        return None
    if known.unconfirmed and not known.held:
        return known.unconfirmed
    if state is State.PAST:
        return None
    if known.stale and (known.latest is None or known.age_in_days >= DAYS_NEAR_TODAY):
        return known.stale
    if state is State.CURRENT and known.latest and known.key not in known.latest["lists"]:
        return "its list page has no row for this format"
    hidden = known.latest.get("page", {}).get("hidden") if known.latest else None
    return f'"{hidden[0]}" may stand for any card' if hidden and not banlist.complete else None


def _of_span(known: Evidence) -> BanList:
    """The list of an earlier revision, with the next list if that was announced by the day."""
    banlist, following = _of_revision(known.held, known.day, known), known.following
    if not following or known.key not in following["lists"]:
        return banlist
    if known.day < known.today and known.day < following["written"]:
        return banlist
    announced = _of_revision(following, start_of(following, known.key), known)
    return banlist._replace(announced=announced)


def _with_history_gap(banlist: BanList, known: Evidence) -> BanList:
    if known.unconfirmed is None:
        return banlist
    gap = f"the list page's history was not read: {known.unconfirmed}"
    return banlist._replace(complete=False, gaps=(*banlist.gaps, gap))


def _with_freshness(banlist: BanList, known: Evidence) -> BanList:
    """Mark a list that is stale, and say what card pages do for it."""
    if known.stale and banlist.origin != "bundled":
        days = max(1, known.age_in_days)
        age = f"{days} day{'s' * (days > 1)}"
        banlist = banlist._replace(stale=f"it was fetched {age} ago, and {known.stale}")
        if (known.bundled.effective or "") > date.fromtimestamp(known.fetched).isoformat():
            banlist = on_top_of(banlist, known.bundled)
    pages: CardPages = "held" if banlist.complete and not known.stale else "all"
    if not _is_like_today(known):
        pages = "hint"
    return banlist._replace(card_pages=pages, fetched=known.fetched)


def _is_like_today(known: Evidence) -> bool:
    """Whether today's statuses hold on the day: it is today, or soon and no change is named."""
    days = known.latest.get("page", {}).get("days", ()) if known.latest else ()
    has_change = any(known.today < day <= known.day for day in days)
    return 0 <= -_days_ago(known) <= DAYS_NEAR_TODAY and not has_change


def _days_ago(known: Evidence) -> int:
    return (date.fromisoformat(known.today) - date.fromisoformat(known.day)).days


def _card_pages_apply(known: Evidence) -> bool:
    """Card pages show today's status, so they count for a past day in two cases only."""
    span, latest = known.span, known.latest
    page_was_blank = (
        span is not None
        and known.unconfirmed is None
        and span.following is None
        and span.until <= known.day
        and not (latest and span.revision == latest["id"])
    )
    has_no_list = latest is None and not (span and (span.revision or span.following))
    return page_was_blank or (has_no_list and _days_ago(known) <= DAYS_NEAR_TODAY)
