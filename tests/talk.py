"""Invented conversations for the rules' tests."""

from datetime import UTC, datetime, timedelta

from domain.speech.heard import Heard
from domain.speech.lines import Conversation, Line, Standing, Voice, Wearer, Whose

START = datetime(2026, 3, 2, 9, tzinfo=UTC)
ROBIN = Wearer(id=7001, first_name="Robin", last_name="Okafor", timezone="Europe/London")
VOICES = {"Robin": Voice(whose=Whose.WEARER, standing=Standing.CONSENTED), "Unknown": Voice()}


def line(label, text, at=START):
    voice = VOICES.get(label) or Voice(whose=Whose.OTHER, people=(label,))
    return Line(label=label, spoken_at=at, at=at, heard=Heard(text), voice=voice)


def talk(*said, id=1, start=START, summary=None):
    """Each of `said` is Robin's words, or a (label, words) pair. Lines are four seconds apart."""
    pairs = [("Robin", each) if isinstance(each, str) else each for each in said]
    lines = tuple(line(label, text, start + timedelta(seconds=4 * n)) for n, (label, text) in enumerate(pairs))
    return Conversation(id=id, started_at=start, lines=lines, summary=summary and Heard(summary))
