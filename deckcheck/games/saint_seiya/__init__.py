"""Saint Seiya DeckBuilding: a board game whose decks grow during play, and are scored."""
