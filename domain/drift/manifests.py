"""The Kubernetes objects in a document, which may be one, several, or a `List`."""

from typing import Any


def manifests(document: Any) -> list[dict[str, Any]]:
    match document:
        case list():
            return [manifest for each in document for manifest in manifests(each)]
        case {"kind": str(), "items": list(items)}:
            return manifests(items)
        case {"kind": str(), "metadata": {"name": str()}}:
            return [document]
    return []


def address(manifest: dict[str, Any]) -> str:
    """As kubectl writes it: Deployment/cart."""
    return f"{manifest['kind']}/{manifest['metadata']['name']}"
