"""The games. Each is a folder of words, cards and rules, with a `game.py` to join them."""
