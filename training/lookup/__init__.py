"""Fit the weights with which `check` chooses among the meanings of a sentence."""
