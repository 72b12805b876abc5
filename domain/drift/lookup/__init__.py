"""Reading a sentence that is sent to be checked.

In talk most numbers are no claim, so `hearing` wants a system's exact name. A sentence sent to be checked is offered as
a claim, and what is hard is to say of which among thousands of properties. So it is looked up, as in a search.

    synonyms     other words for those that configuration uses
    index        which of a sentence's words each name in the registry explains
    sentence     a sentence with those words, its amounts and its clauses
    values       the words that could be a property's value; `texts` for those of a text property
    bounds       "at most three", which is no value
    signs        how well the words fit one property
    ranking      each value with the properties that it fits best
    choosing     the reader reads those; which make claims, and which remain as rivals
    written      a sentence as it would be said
    left_over    the parts of a sentence that made no claim; `qualifiers` for single words beside one
    checker      a sentence in, its claims and what is left of it out
    verdict      settling such a claim, with its doubts
"""

from domain.drift.lookup.checker import Checker

__all__ = ["Checker"]
