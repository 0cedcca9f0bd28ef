"""The rules stage: a deck and its setting in, findings out. No file, clock or network.

The rules that all games share are in common/, and a game's own are in its folder. A rule is a
module, found by being in such a folder: heal_limit.py is the rule `heal-limit`. Its docstring is
its manual page.

    OPTIONS = {"at_most": int}      the shape of its options in a format file; see files/shapes.py

    def check(deck, options, setting) -> Problems      leave out `options` or `setting` if unused

A rule with OPTIONS runs in the formats that name it. A rule without OPTIONS runs in every format
that does not switch it off. Code that speaks of a rule writes out its id, as a format file does.
"""
