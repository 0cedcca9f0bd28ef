"""Validate Cardfight!! Vanguard and Saint Seiya DeckBuilding decks."""
