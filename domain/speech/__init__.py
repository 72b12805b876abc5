"""Lines, sentences, clauses, speech acts and numbers: what the three parts share."""
