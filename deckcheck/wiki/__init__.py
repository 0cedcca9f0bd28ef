"""Asks the wiki and reads its pages. Imported only when a request must be made."""
