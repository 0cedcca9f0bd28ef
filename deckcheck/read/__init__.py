"""Bytes to Decklist. This stage knows the shapes of files, and no rule, card or game."""
