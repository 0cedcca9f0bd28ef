"""Causes that are kept in English, in the cache, in lock files and in errors.

A finding that quotes one translates it only then, so nothing stored depends on a language.
"""

import re

from deckcheck.model.language import ENGLISH, language, tr, translatable

WIKI = translatable("the wiki")
PUBLISHER = translatable("the publisher's site")
NO_HISTORY = translatable("the list page's history was not read: {cause}")
EARLIER_RELEASE = translatable(
    "an earlier release read the list page, and may have passed over part of it"
)
ROW_NOT_READ = translatable('the row "{text}" was not understood')
ANY_CARD = translatable('"{text}" may stand for any card')
NO_ROW_FOR_FORMAT = translatable("its list page has no row for this format")
# The doubt of a ban-list entry: what the list says, and then what the card's own page does.
LIST_PAGE_HAS = translatable('the list page has "{text}" ({address})')
NO_ROW = translatable("the ban list has no such entry ({address})")
CARD_PAGE_HAS = translatable('{cause}, but the card\'s page has "{text}" ({address})')
NO_STATUS = translatable("{cause}, and the status on the card's page is not known")
# The source of an entry that a card's page gives.
CARD_STATUS = translatable("the Tournament Status on {page}")

# The first that fits applies. {cause} and {site} are others of these.
CAUSES = (
    translatable("it was fetched 1 day ago, and {cause}"),
    translatable("it was fetched {days} days ago, and {cause}"),
    *(NO_HISTORY, EARLIER_RELEASE, ROW_NOT_READ, ANY_CARD, NO_ROW_FOR_FORMAT),
    *(CARD_PAGE_HAS, NO_STATUS, LIST_PAGE_HAS, NO_ROW, CARD_STATUS),
    translatable("no list is known for that day"),
    translatable("no restriction could be read from the wiki's list page"),
    translatable("this run is offline"),
    translatable("the wiki is too busy ({code})"),
    translatable("the wiki had an internal error ({code})"),
    translatable("the connection to {site} broke"),
    translatable("{site} asks for fewer requests (HTTP {status})"),
    translatable("{site} turned the request away (HTTP {status})"),
    translatable("{site} answered with HTTP {status}"),
    translatable("{site} could not be reached ({reason})"),
    translatable("{site} did not answer within {seconds} seconds"),
    *(WIKI, PUBLISHER),
)


def is_a(cause: str, english: str) -> re.Match[str] | None:
    """Whether the text is this cause with its values filled in."""
    return re.fullmatch(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.*?)", re.escape(cause)), english)


def translated_cause(english: str) -> str:
    """One that is not listed, such as a gap that a user's own file describes, stays as it is."""
    for cause in CAUSES if language() != ENGLISH else ():
        if found := is_a(cause, english):
            values = found.groupdict()
            for key in values.keys() & {"cause", "site"}:
                values[key] = translated_cause(values[key])
            return tr(cause, **values)
    return english
