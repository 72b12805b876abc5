"""How well a sentence's words fit one property. The unit is a word: one that a name explains counts 1."""

import math
from dataclasses import dataclass

from domain.drift.lookup.unexplained import Unexplained

SOME = 0.5  # the least that names a thing
DISTINCTIVE = 1.8  # words that name a property, and leave no doubt which it is


@dataclass(frozen=True, slots=True)
class Signs:
    type: str  # the property's
    is_a_port: bool
    explained: float  # by the property's names or its system's
    naming: float  # by the property's alone
    system: float
    whole_name: bool
    whole_system: float  # less than 1 if it is named in a clause with another value
    unsaid: float  # of the property's name that is said best
    unsaid_of_label: float
    unsaid_of_system: float
    unexplained: Unexplained
    explains_the_opening: bool  # the first word that counts, which is usually the subject
    is_of_the_whole: bool  # of a chart or a stack, which needs no naming
    has_a_strange_subject: bool
    names_another: bool  # a system, and not its own
    has_a_nearer_system: bool  # between its own and the value
    is_of_a_part: bool  # an unexplained word follows the system's name, as in "the cart sidecar"
    system_is_apart: bool  # in another clause than the value
    name_is_apart: bool
    is_on_the_platform: bool  # that the sentence names
    locating: int  # words that are in the path of one of its files
    is_telling: bool  # the value points to the property, as "us-east-1" and "half a core" do
    is_implied: bool  # and stands in for a word of its name
    is_of_a_default: bool  # the sentence speaks of one
    is_a_variant: bool  # whose word the sentence has
    is_given: bool  # the value follows "is" or the like, and ends its clause
    is_in_a_condition: bool  # "when tracing is on, …"
    is_listed: bool  # among the property's values
    is_open: bool  # a text that could be anything, as a path or a name could
    is_a_name: bool  # a text that may only name a system
    is_a_mention: bool  # a switch, with no word for on or off
    is_half_named: bool  # a switch, of whose name no more is said than is not

    @property
    def is_vague(self) -> bool:
        """As in "Grafana is …" where the registry lacks it, "cart calls stock on 7070" and "cart supports TLS"."""
        is_plain = self.naming >= DISTINCTIVE
        is_anothers = (self.has_a_strange_subject or self.names_another) and not (is_plain and self.is_of_the_whole)
        is_in_passing = self.is_a_mention and sum(self.unexplained) >= 1 and not is_plain
        is_conditional = self.is_in_a_condition or self.unexplained.setting >= 1
        return is_anothers or self.has_a_nearer_system or is_in_passing or is_conditional

    @property
    def is_loose(self) -> bool:
        """Too much so for an all-clear. Half of all switches agree by luck, so one must be named outright."""
        is_named = (self.whole_system > 0 or self.is_of_the_whole or not self.system) and not self.is_half_named
        return self.is_vague or (self.type == "boolean" and not (is_named and self.unexplained.modifier < 1))

    @property
    def says_where(self) -> bool:
        """Whether the sentence names a place of the property's sources, and no other."""
        is_elsewhere = self.unexplained.setting or self.unexplained.place
        return self.is_a_variant or (bool(self.is_on_the_platform or self.locating) and not is_elsewhere)

    @property
    def score(self) -> float:
        """Enough to rank by, before the reader is asked."""
        return (
            self.explained
            + 0.7 * self.is_telling
            + 0.4 * self.whole_system
            - 0.3 * (self.system < SOME)
            - 0.4 * math.sqrt(self.unsaid)
            - 0.2 * math.sqrt(self.unsaid_of_label)
            - 0.15 * math.sqrt(self.unsaid_of_system)
        )
