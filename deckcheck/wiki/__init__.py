"""The Cardfight!! Vanguard wiki as a source of cards and ban lists.

A check uses `source.Wiki`, which reads `cards` and `cache`, and lets `in_force` choose the list
of a day. Only when it must ask the wiki does it load `fetch/`, which uses `parse/`.
"""
