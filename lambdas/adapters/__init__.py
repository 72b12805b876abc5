"""The ports' implementations. Only bootstrap imports them."""
