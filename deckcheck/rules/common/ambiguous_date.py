"""The verdict does not depend on how the list's date is read.

`Date: 04/03/2019` can be in March or in April, so the list is judged on both days. A date that
names no day, such as `Date: Saturday`, is left aside with a note.
"""

from deckcheck.model.deck import Deck
from deckcheck.model.format import RuleOptions, Setting
from deckcheck.rules.problem import Problem

ID = "ambiguous-date"


def check(deck: Deck, options: RuleOptions, setting: Setting) -> list[Problem]:
    return []  # a rule sees one day, so check/headers.py asks the question
