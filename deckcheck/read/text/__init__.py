"""Typed lists. Tables and trees use the same line reader for what they hold."""
