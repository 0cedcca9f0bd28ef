"""Asking a site: what the wiki, the publisher's card list and Deck Log have in common."""
