"""Reading a sentence that is sent to be checked.

In talk most numbers are no claim, so `hearing` wants a system's exact name. A sentence sent to be checked is offered as
a claim, and what is hard is to say of which among thousands of properties. So it is looked up, as in a search.

    synonyms     other words for those that configuration uses
    index        which of a sentence's words each name in the registry explains
    sentence     a sentence with those words, its `numbers` and its clauses, and how far a name is `said`
    remarks      "by default", "in the values file": words that name nothing
    values       the words that could be a property's value, each one `found` among `amounts`, `texts` or `switches`
    bounds       "at most three", which is no value
    fitting      makes a `fit` of one value and one property, with the `signs` of how well the words suit it
    unexplained  the words that a fit leaves over; `subjects` for those that may name another system
    ranking      each value with the properties that it fits best
    contests     those fits in groups, of each of which at most one is meant
    signals      what speaks for a meaning, in its words, the reader's answer and production, each with its `weights`
    choosing     how likely each meaning of a contest is
    deployments  settling one, where the sentence may say which deployment it is about
    verdict      from those meanings to one claim
    written      a sentence as it would be said
    left_over    the parts of a sentence that made no claim; `qualifiers` for single words beside one
    statement    one sentence, with its claims and what is left of it; the `checker` makes them
"""

from domain.drift.lookup.checker import Checker

__all__ = ["Checker"]
