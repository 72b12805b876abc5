"""Reminders: our to-dos in Bee, for facts and cards alike."""
