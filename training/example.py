"""One thing for the reader to learn."""

from typing import NamedTuple

from domain.speech.reader import Answer, Query


class Example(NamedTuple):
    query: Query
    answers: frozenset[Answer]  # any of these is right


def example(query: Query, *answers: Answer) -> Example:
    return Example(query, frozenset(answers))


NOT_ASSERTED = tuple(answer for answer in Answer if answer is not Answer.ASSERTS)
"""For a false statement whose reason nobody wrote down."""
