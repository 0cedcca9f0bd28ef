"""Every page that uses a card template, with a stamp that changes when the card may have."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from deckcheck.wiki.cards.template import CARD_TEMPLATES
from deckcheck.wiki.client import MOST_TITLES, Json, WikiClient, pages_of, titles_parameter
from deckcheck.wiki.errors import WikiError
from deckcheck.wiki.titles import may_be_deck_card, stem

Stamps = dict[str, str | None]

_TEMPLATES = [f"Template:{name}" for name in CARD_TEMPLATES]


def card_stamps(client: WikiClient) -> Stamps:
    """Stamps by title. None where the wiki does not say, so that the page counts as changed."""
    stamps = client.first_that_works(_transcluded_in, _embedded_in, _listed, given=[])
    if not stamps:
        raise WikiError("the wiki lists no card page")
    return {title: stamp for title, stamp in stamps.items() if may_be_deck_card(title)}


def batches_by_name(titles: Sequence[str]) -> Iterator[list[str]]:
    """Batches that keep a name's versions together: a lone one would pass for the only one."""
    batch: list[str] = []
    for _, group in groupby(sorted(titles, key=stem), stem):
        versions = list(group)
        if batch and len(batch) + len(versions) > MOST_TITLES:
            yield batch
            batch = []
        batch += versions
    if batch:
        yield batch


def _transcluded_in(client: WikiClient) -> Stamps | None:
    results = client.query(
        titles=titles_parameter(_TEMPLATES),
        generator="transcludedin",
        gtinamespace=0,
        gtilimit="max",
        prop="info",
    )
    return _stamps([page for result in results for page in pages_of(result)]) or None


def _embedded_in(client: WikiClient) -> Stamps:
    pages = []
    for template in _TEMPLATES:
        for result in client.query(
            generator="embeddedin", geititle=template, geinamespace=0, geilimit="max", prop="info"
        ):
            pages += pages_of(result)
    return _stamps(pages)


def _listed(client: WikiClient) -> Stamps:
    pages = []
    for template in _TEMPLATES:
        for result in client.query(list="embeddedin", eititle=template, eilimit="max"):
            pages += result["embeddedin"]
    return _stamps(pages)


def _stamps(pages: Sequence[Json]) -> Stamps:
    # An edit of a template changes only `touched`.
    return {
        page["title"]: f"{page['lastrevid']} {page.get('touched')}" if "lastrevid" in page else None
        for page in pages
        if page.get("ns", 0) == 0
    }
