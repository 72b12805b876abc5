"""How well a sentence's words fit one property, as a score to rank by and as the odds that the reader's are added to.

The unit is a word: one that a name explains counts 1. The weights were set on sentences about public repositories.
"""

import math
from dataclasses import dataclass

from domain.drift.lookup.index import SLIGHT

SOME = 0.5  # the least that names a thing
DISTINCTIVE = 1.8  # words that name a property, and leave no doubt which it is
USUALLY_UNEXPLAINED = 3  # a sentence with more is seldom a plain claim


@dataclass(frozen=True, slots=True)
class Signs:
    explained: float  # by the property's names or its system's
    naming: float  # by the property's alone
    system: float
    whole_name: bool
    whole_system: float  # less than 1 if it is named in a clause with another value
    unsaid: float  # of the property's name that is said best
    unsaid_of_label: float
    unsaid_of_system: float
    is_telling: bool  # the value points to the property, as "us-east-1" and "half a core" do
    is_any_word: bool  # a text that only stands where a value would
    is_open: bool  # a text that could be anything, as a path or a name could
    beside_a_mention: float  # what is unexplained in the clause of a switch that has no word for on or off
    is_half_named: bool  # a switch, of whose name no more is said than is not
    has_a_strange_subject: bool
    unexplained: float
    of_other_properties: float  # what is unexplained, and names something else in the registry
    of_other_systems: float

    @property
    def score(self) -> float:
        return (
            self.explained
            + 0.7 * self.is_telling
            + 0.4 * self.whole_system
            - 0.3 * (self.system < SOME)
            - 0.4 * math.sqrt(self.unsaid)
            - 0.2 * math.sqrt(self.unsaid_of_label)
            - 0.15 * math.sqrt(self.unsaid_of_system)
        )

    @property
    def log_odds(self) -> float:
        return (
            0.5 * (min(self.score, 3) + min(self.naming, 2) + self.whole_name + bool(self.whole_system) - 1)
            + 0.75 * self.is_telling
            - 1.5 * (self.is_any_word + self.beside_a_mention)
            - 0.5 * math.sqrt(self.unsaid)
            - 1.0 * math.sqrt(self.unsaid_of_label)
            - 0.75 * max(0, self.unexplained - USUALLY_UNEXPLAINED)
            - 0.3 * min(self.of_other_properties, 3)
            - 0.5 * min(self.of_other_systems, 2)
        )

    @property
    def is_well_named(self) -> bool:
        """A synonym or one word of several is too little to go on, where any word could be the value."""
        return self.naming > 0 and (self.unsaid <= SLIGHT or self.naming >= DISTINCTIVE)

    @property
    def is_vague(self) -> bool:
        """Whether it may be of another system, gives an open text with no name for it, or only mentions a switch."""
        return (
            self.has_a_strange_subject
            or self.is_half_named
            or (self.is_open and not self.is_well_named)
            or self.beside_a_mention >= 1
        )

    @property
    def completeness(self) -> float:
        """1 if every word of the sentence is explained and every word of a name is said, and soon near 0."""
        return math.exp(-self.unexplained - math.sqrt(self.unsaid))
