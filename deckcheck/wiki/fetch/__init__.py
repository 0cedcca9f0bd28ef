"""Which requests to make for cards and ban lists. `parse/` reads the replies."""
