"""JSON, JSON Lines and YAML, in two steps: a text to a tree, then a tree to decks."""
