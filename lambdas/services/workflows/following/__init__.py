"""Keeping up with a Bee account: reconcile, listen and sweep."""
