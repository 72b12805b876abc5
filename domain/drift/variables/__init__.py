"""Fill in a document's variables as its own tool would. What cannot be known stays as written, and is inconclusive."""

from collections.abc import Mapping
from typing import Any

from domain.drift.variables import cloudformation, compose, terraform


def resolved(file: str, document: Any, variables: Mapping[str, Any]) -> Any:
    """`variables` holds the other files that define them, parsed, by name. No document is changed."""
    if not isinstance(document, dict):
        return document
    if terraform.is_terraform(file):
        return terraform.resolved(file, document, variables)
    if cloudformation.is_template(document):
        return cloudformation.resolved(file, document, variables)
    if compose.is_compose(file, document):
        return compose.resolved(document, variables)
    return document
