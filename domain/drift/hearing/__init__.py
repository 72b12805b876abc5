"""Deciding that some words are a claim about a system. Rules propose, the reader reads, and rules decide.

    passage      lines as one run of words
    terms        where the registry's words are used; `quantities` finds the numbers and their units
    scene        both together, and how far each reaches
    literals     the words that could be a property's value, by its type; `switches` for those that are on or off,
                 and `unlisted` for a text that the registry does not list
    candidates   each such value with the properties that it could belong to, the likeliest first, after `pruning`
    vetoes       what is no exact, plain value, whatever the reader would say; `cues` too
    wording      a candidate as a window and a statement
    gate         which candidates are read, and which answers make a claim
    reasons      why a line makes none
    ear          lines in, outcomes out

The reader only ever answers for a system and a value that were said, so it cannot invent either.
"""

from domain.drift.hearing.ear import Ear

__all__ = ["Ear"]
