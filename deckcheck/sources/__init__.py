"""Where cards and ban lists come from: users' files, the cache, two sites, the package, a lock."""
