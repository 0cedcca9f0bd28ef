"""Finding card pages, and reading a card's facts from them."""
