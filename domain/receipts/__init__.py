"""Who said that? The line behind each fact, and its verdict."""
