"""The verdict does not depend on how the list's date is read.

`Date: 04/03/2019` can be in March or in April, so the list is judged on both days. A date that
names no day, such as `Date: Saturday`, is left aside with a note.
"""

# A rule sees one day, so check/one_list.py asks the question.
