"""Where cards and ban lists come from: users' files, the cache, the wiki, the package or a lock.

A source of cards is a `model.records.CardSource`, and one of ban lists a `BanListSource`.
`usual.py` and `lock.py` each put a set of them together.
"""
