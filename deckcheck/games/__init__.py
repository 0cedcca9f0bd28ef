"""One package a game: its zones, words, card facts and rules."""
