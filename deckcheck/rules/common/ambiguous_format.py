"""The verdict does not depend on a format that had to be inferred.

A list that names no format is judged in the narrowest one that its cards fit. If it is illegal
there but legal in another, only the event can say which counts.
"""

# A rule sees one format, so check/judging.py and check/one_list.py ask the question.
