"""Choosing the ban list of a day from what is known of the wiki's list page.

Nothing here fetches, or reads a file or the clock: `source.Wiki` gathers the evidence.
"""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from deckcheck.files.banlist_file import banlist_from
from deckcheck.model import causes
from deckcheck.model.banlist import BanList, ListPage, Origin, Published, Restriction, on_top_of
from deckcheck.wiki.cache import Revision, Span, is_read_well, start_of

DAYS_NEAR_TODAY = 30
_FRESH_DAYS_OFFLINE = 3  # a list that is fetched on Friday lasts through a weekend's event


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

    @property
    def is_near_today(self) -> bool:
        days_ago = (date.fromisoformat(self.today) - date.fromisoformat(self.day)).days
        return days_ago <= DAYS_NEAR_TODAY


def state_of(known: Evidence) -> State:
    if known.span and known.span.final:
        return State.SETTLED
    if known.latest and start_of(known.latest, known.key) <= known.day:
        return State.CURRENT
    if known.day < known.today:
        return State.PAST
    return State.BEFORE_ANNOUNCED if known.latest else State.NEVER_FETCHED


def list_in_force(state: State, known: Evidence) -> Published:
    if state is State.CURRENT:
        revision, banlist = known.latest, _of_revision(known.latest, known.day, known)
    else:
        revision, banlist = known.held, _of_span(known)
    if state in (State.CURRENT, State.BEFORE_ANNOUNCED):
        banlist = _with_freshness(banlist, known)
    if state is State.BEFORE_ANNOUNCED and revision is None:
        banlist = _with_misdated_rows(banlist, known)
    has_history = state is State.PAST and known.latest and banlist.origin != "bundled"
    if known.unconfirmed and (has_history or state is State.BEFORE_ANNOUNCED):
        gap = causes.NO_HISTORY.format(cause=known.unconfirmed)
        banlist = banlist._replace(complete=False, gaps=(*banlist.gaps, gap))
    asks = state is not State.SETTLED and (state is not State.PAST or _card_pages_apply(known))
    was_blank = state is State.PAST and revision != known.latest
    may_lack_rows = asks and (was_blank or (known.is_near_today and _may_lack_rows(banlist, known)))
    page = _text_of(revision, banlist, known)._replace(
        asks_card_pages=asks,
        may_lack_rows=may_lack_rows,
        needs_every_card=may_lack_rows or (asks and bool(banlist.stale)),
    )
    return Published(banlist, None if known.offline else _why_missing(state, banlist, known), page)


def _of_revision(revision: Revision | None, day: str, known: Evidence) -> BanList:
    """A revision's list as it stood on `day`. The bundled list fills in what the revision lacks."""
    document = revision["lists"].get(known.key) if revision else None
    if revision is None or document is None:
        return known.bundled
    origin: Origin = "wiki" if revision["id"] in known.just_fetched else "cache"
    banlist = banlist_from(document, origin, day)
    later = [entry["from"] for entry in document["entries"] if entry.get("from", day) > day]
    banlist = banlist._replace(
        effective=banlist.effective or revision["written"],
        entries=tuple(_with_doubt(entry, revision["credit"]) for entry in banlist.entries),
        source=revision["credit"],
        announced=_of_revision(revision, min(later), known) if later else None,
    )
    if not (banlist.complete or banlist.gaps):
        # The page has no row of this format's own: it adds to the bundled list.
        return on_top_of(known.bundled, banlist)._replace(announced=banlist.announced)
    if is_read_well(revision, known.key):
        return banlist
    banlist = on_top_of(banlist, known.bundled) if banlist.gaps else banlist
    return banlist._replace(complete=False, gaps=(causes.EARLIER_RELEASE,))


def _with_misdated_rows(banlist: BanList, known: Evidence) -> BanList:
    """If the page's only list is to begin in over a year, it is more likely today's."""
    coming = banlist.announced
    if not coming or (coming.effective or "") <= f"{int(known.day[:4]) + 1}{known.day[4:]}":
        return banlist
    text = f"Effective from {coming.effective}"
    doubt = causes.LIST_PAGE_HAS.format(text=text, address=coming.source)
    rows = (entry._replace(doubt=doubt) for entry in coming.entries)
    return banlist._replace(entries=(*banlist.entries, *rows))


def _with_doubt(entry: Restriction, address: str) -> Restriction:
    """The entry, with its row's words as a clause if it needs its cards' pages to hold."""
    words = entry.doubt
    if entry.kind == "choice" and len(entry.groups) > 2:
        # That may be one card against each of the others, which are free to be together.
        words = words or f"{' / '.join(entry.names())} | Choice Restriction"
    return entry._replace(doubt=words and causes.LIST_PAGE_HAS.format(text=words, address=address))


def _text_of(revision: Revision | None, banlist: BanList, known: Evidence) -> ListPage:
    if not revision or "page" not in revision or (banlist.origin == "bundled" and banlist.complete):
        return ListPage()
    # A row that does not name its cards may be any of those that were known before.
    earlier = known.bundled.names() if _gap_for_any_card(banlist) else []
    mentions, unlinked = (*revision["page"]["mentions"], *earlier), revision["page"]["unlinked"]
    page = ListPage(revision["credit"], mentions, tuple(unlinked))
    return page._replace(rows_are_mentions=not is_read_well(revision, known.key))


def _may_lack_rows(banlist: BanList, known: Evidence) -> bool:
    # A row that was not understood still names its cards, so it hides none.
    hides_none = all(causes.is_a(causes.ROW_NOT_READ, gap) for gap in banlist.gaps)
    has_every_row = banlist.complete or (banlist.origin != "bundled" and hides_none)
    return not has_every_row or (bool(banlist.stale) and known.age_in_days >= DAYS_NEAR_TODAY)


def _gap_for_any_card(banlist: BanList) -> str | None:
    """The first gap that may stand for any card."""
    return next((gap for gap in banlist.gaps if causes.is_a(causes.ANY_CARD, gap)), None)


def _why_missing(state: State, banlist: BanList, known: Evidence) -> str | None:
    """Why only the cards' own statuses could make a deck legal, as a clause."""
    if banlist.origin == "bundled" and banlist.complete:
        return None
    if known.unconfirmed and not known.held:
        return known.unconfirmed
    if state in (State.PAST, State.SETTLED):
        return None
    latest = known.latest
    if known.stale and (latest is None or known.age_in_days >= DAYS_NEAR_TODAY):
        return known.stale
    if state is State.CURRENT and latest and banlist.origin == "bundled":
        return causes.NO_ROW_FOR_FORMAT
    if latest and "page" in latest and not is_read_well(latest, known.key):
        return causes.EARLIER_RELEASE
    return _gap_for_any_card(banlist)


def _of_span(known: Evidence) -> BanList:
    """The list of an earlier revision, with the next list if that was announced by the day."""
    banlist, following = _of_revision(known.held, known.day, known), known.following
    if not following or known.key not in following["lists"]:
        return banlist
    if known.day < known.today and known.day < following["written"]:
        return banlist
    announced = _of_revision(following, start_of(following, known.key), known)
    return banlist._replace(announced=announced)


def _with_freshness(banlist: BanList, known: Evidence) -> BanList:
    """Mark a list that is stale, and add a bundled list that is newer."""
    is_fresh_enough = known.offline and 0 <= known.age_in_days < _FRESH_DAYS_OFFLINE
    if not known.stale or is_fresh_enough or banlist.origin == "bundled":
        return banlist
    days = max(1, known.age_in_days)
    age = f"{days} day{'s' * (days > 1)}"
    banlist = banlist._replace(stale=f"it was fetched {age} ago, and {known.stale}")
    is_older = date.fromtimestamp(known.fetched).isoformat() < (known.bundled.effective or "")
    return on_top_of(banlist, known.bundled) if is_older else banlist


def _card_pages_apply(known: Evidence) -> bool:
    """Card pages show today's status, so they count for a past day only if no list came since."""
    span, latest = known.span, known.latest
    if span and latest and span.revision == latest["id"]:
        return True
    if span and not known.unconfirmed and span.following is None and span.until <= known.day:
        return True  # the page has been blank since
    has_no_list = latest is None and not (span and (span.revision or span.following))
    return has_no_list and known.is_near_today
