"""When to ask the wiki, and how its answers join the cache and the bundled data."""
