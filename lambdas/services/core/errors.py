"""Keeping speech out of errors."""

import traceback
from pathlib import Path

from domain.errors import Problem, Unavailable


def plainly(error: Exception) -> Problem:
    """An unforeseen error's message may hold speech, so only its type and place are kept."""
    if isinstance(error, Problem):
        return error
    frames = traceback.extract_tb(error.__traceback__)[-3:]
    places = ", ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    return Unavailable(f"Unexpected {type(error).__name__} at {places}.")
