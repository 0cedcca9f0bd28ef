"""Where cards and ban lists come from: users' files, the cache, two sites, the package or a lock.

`usual.py` and `lock.py` each put a set of `Sources` together.
"""
