"""The rules stage: a deck and its setting in, findings out. No file, clock or network.

Here are the engine and the rules of every game. A game's own rules are in its folder.
"""
