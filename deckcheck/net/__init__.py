"""Asking a site: what the wiki, the publisher's card list and Deck Log have in common.

`access` says whether a run may ask. Only then are `client` and `transport` loaded, with `requests`.
"""
