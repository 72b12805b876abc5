"""Keeping up with a Bee account: reconcile, listen, work and sweep."""
