"""Bee: its API, and its exports."""
