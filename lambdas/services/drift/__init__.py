"""Hearing claims, settling them, and correcting what is out of date."""
