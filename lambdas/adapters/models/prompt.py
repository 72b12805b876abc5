"""A query as the text that the model reads, in training and in use."""

from itertools import groupby

from domain.speech.reader import SPEAKER, Query, Who

LONGEST_QUERY = 128  # tokens; up to here, the model's relative positions are exact and need no buckets
VOICES = {Who.SAME: f"{SPEAKER}: ", Who.ANOTHER: "Other: ", Who.UNKNOWN: "Someone: ", Who.WRITTEN: ""}


def prompt(query: Query) -> tuple[str, str]:
    turns = groupby(query.window, key=lambda turn: turn.who)
    return " ".join(VOICES[who] + " ".join(turn.text for turn in run) for who, run in turns), query.statement
