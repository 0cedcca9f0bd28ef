"""Causes that are kept in English, in the cache, in lock files and in errors.

A finding that quotes one translates it only then, so nothing stored depends on a language.
"""

import re

from deckcheck.model.language import ENGLISH, language, tr, translatable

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

# The first that fits applies. {cause} is another of these.
CAUSES = (
    translatable("it was fetched 1 day ago, and {cause}"),
    translatable("it was fetched {days} days ago, and {cause}"),
    *(NO_HISTORY, EARLIER_RELEASE, ROW_NOT_READ, ANY_CARD, NO_ROW_FOR_FORMAT),
    *(CARD_PAGE_HAS, NO_STATUS, LIST_PAGE_HAS, NO_ROW, CARD_STATUS),
    translatable("no list is known for that day"),
    translatable("no restriction could be read from the wiki's list page"),
    translatable("this run is offline"),
    translatable("the connection to the wiki broke"),
    translatable("the wiki is too busy ({code})"),
    translatable("the wiki had an internal error ({code})"),
    translatable("the wiki asks for fewer requests (HTTP {status})"),
    translatable("the wiki turned the request away (HTTP {status})"),
    translatable("the wiki answered with HTTP {status}"),
    translatable("the wiki could not be reached ({reason})"),
    translatable("the wiki did not answer within {seconds} seconds"),
    translatable("Deck Log could not be reached ({reason})"),
    translatable("Deck Log did not answer within {seconds} seconds"),
)


def is_a(cause: str, english: str) -> re.Match[str] | None:
    """Whether the text is this cause with its values filled in."""
    return re.fullmatch(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.*?)", re.escape(cause)), english)


def translated_cause(english: str) -> str:
    """One that is not listed, such as a gap that a user's own file describes, stays as it is."""
    for cause in CAUSES if language() != ENGLISH else ():
        if found := is_a(cause, english):
            values = found.groupdict()
            if "cause" in values:
                values["cause"] = translated_cause(values["cause"])
            return tr(cause, **values)
    return english
