"""The cache folder: imported cards, and what the wiki said."""
