"""The publisher's English card list, as a source of cards and release dates. It has no bans.

Its API is undocumented, so whatever is odd in a reply is "not known".
"""
