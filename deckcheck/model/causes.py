"""Causes that are kept in English, in the cache, in lock files and in errors.

A finding that quotes one translates it only then, so nothing stored depends on a language.
"""

import re

from deckcheck.model.language import ENGLISH, language, tr, translatable

# The first that fits applies. {cause} is another of these.
CAUSES = (
    translatable("it was fetched 1 day ago, and {cause}"),
    translatable("it was fetched {days} days ago, and {cause}"),
    translatable("the list page's history was not read: {cause}"),
    translatable("no list is known for that day"),
    translatable("an earlier release read the list page, and may have passed over part of it"),
    translatable('the row "{text}" was not understood'),
    translatable('the rows by "{text}" were not understood'),
    translatable('"{text}" may stand for any card'),
    translatable("its list page has no row for this format"),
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
    translatable("unknown format {text}; did you mean {name}?"),
    translatable("unknown format {text}; choose from {names}"),
)


def translated_cause(english: str) -> str:
    """One that is not listed, such as a gap that a user's own file describes, stays as it is."""
    for cause in CAUSES if language() != ENGLISH else ():
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+?)", re.escape(cause))
        if found := re.fullmatch(pattern, english):
            values = found.groupdict()
            if "cause" in values:
                values["cause"] = translated_cause(values["cause"])
            return tr(cause, **values)
    return english
