"""Take third parties out of text that is about to be released."""

from domain.consent.scrub.names import FindNames
from domain.consent.scrub.placeholders import Placeholders
from domain.consent.scrub.removals import Removal, Scrubbed, scrub

__all__ = ["FindNames", "Placeholders", "Removal", "Scrubbed", "scrub"]
