"""Take third parties out of text that is about to be released."""

from domain.consent.scrub.names import FindNames
from domain.consent.scrub.passage import Found
from domain.consent.scrub.placeholders import Placeholders
from domain.consent.scrub.removals import Names, Removal, Scrubbed, locate, replace

__all__ = ["FindNames", "Found", "Names", "Placeholders", "Removal", "Scrubbed", "locate", "replace"]
