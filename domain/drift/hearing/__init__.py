"""Deciding that some words are a claim about a system, by rules alone.

    written    signs and settings, as they would be said
    tokens     a turn's words, each with its kind; `senses` settles the doubtful ones
    lexicon    where a system is named; `vocabulary` holds each one's words
    clauses    where one statement ends, with or without punctuation
    reading    one clause in one system's vocabulary, with its amounts
    gate       system, property and value must all be grounded: `measures` and `switches` hold the grammar
    acts       whether the clause asserts anything, and of production: `cues` and `places` hold the signs
    thread     what "it" stands for, `answers`, and corrections
    ear        lines in, outcomes out

The grammar is closed: between a claim's subject and its value stand only words whose part is known. An unknown word
there may change the meaning ("the checkout *page* times out"), so it costs a claim and never makes one.
"""

from domain.drift.hearing.ear import Ear

__all__ = ["Ear"]
