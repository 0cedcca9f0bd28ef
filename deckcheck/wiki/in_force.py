"""Choosing the ban list of a day from what is known of the wiki's list page.

Nothing here fetches, or reads a file or the clock: `source.Wiki` gathers the evidence.
"""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from deckcheck.files.banlist_file import banlist_from
from deckcheck.model.banlist import BanList, Origin, on_top_of
from deckcheck.rules.problem import counted
from deckcheck.wiki.cache import Revision, Span, start_of

_DAYS_NEAR_TODAY = 30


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
    """Return the list to judge by. Its `card_pages` says whether card pages must add to it."""
    match state:
        case State.SETTLED:
            return _of_span(known)
        case State.CURRENT:
            return _with_freshness(_of_revision(known.latest, known.day, known), known)
        case State.NEVER_FETCHED:
            return known.bundled._replace(card_pages="all")
        case State.BEFORE_ANNOUNCED:
            return _with_freshness(_with_history_gap(_of_span(known), known), known)
        case State.PAST:
            banlist = _of_span(known)
            if known.latest and banlist.origin != "bundled":
                banlist = _with_history_gap(banlist, known)
            return banlist._replace(card_pages="all" if _card_pages_apply(known) else "none")


def _of_revision(revision: Revision | None, day: str, known: Evidence) -> BanList:
    """A revision's list as it stood on `day`. The bundled list fills in what the revision lacks."""
    document = revision["lists"].get(known.key) if revision else None
    if revision is None or document is None:
        return known.bundled
    origin: Origin = "wiki" if revision["id"] in known.just_fetched else "cache"
    banlist = banlist_from(document, origin, day)._replace(source=revision["credit"])
    later = [entry["from"] for entry in document["entries"] if entry.get("from", day) > day]
    if later:
        banlist = banlist._replace(announced=_of_revision(revision, min(later), known))
    banlist = banlist._replace(effective=banlist.effective or revision["written"])
    if banlist.complete:
        return banlist
    # With no gap, the page just has no row of this format's own: it adds to the bundled list.
    return on_top_of(banlist, known.bundled) if banlist.gaps else on_top_of(known.bundled, banlist)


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
    """Mark a list that is stale or was only partly read, so that card pages add to it."""
    if known.stale is None:
        is_partial = banlist.gaps and banlist.gaps != known.bundled.gaps
        return banlist._replace(card_pages="all" if is_partial else "none")
    if banlist.origin != "bundled":
        age = counted(max(1, known.age_in_days), "day")
        banlist = banlist._replace(stale=f"it was fetched {age} ago, and {known.stale}")
        if (known.bundled.effective or "") > date.fromtimestamp(known.fetched).isoformat():
            banlist = on_top_of(banlist, known.bundled)
    if banlist.complete:
        return banlist._replace(card_pages="newer", fetched=known.fetched)
    return banlist._replace(card_pages="all")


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
    days_ago = (date.fromisoformat(known.today) - date.fromisoformat(known.day)).days
    return page_was_blank or (has_no_list and days_ago <= _DAYS_NEAR_TODAY)
