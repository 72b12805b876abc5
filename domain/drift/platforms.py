"""The ways in which a repository may deploy one system. Each may give it other values."""

import re
from collections.abc import Iterable

# In the order in which they are taken for production: how a source's locator shows each, and how a sentence names it.
_PLATFORMS = {
    "Kubernetes": (r"^(?!\S*templates/)\S+ [A-Z]\w+/\S+ \$", r"kubernetes|k8s|manifests?"),
    "Helm": (r"(values[^/ ]*|Chart)\.ya?ml |templates/\S+ [A-Z]\w+/", r"helm|(?<!pie )chart|kubernetes|k8s"),
    "Terraform": (r"\.tf ", r"terraform"),
    "CloudFormation": (r" \$\.(Resources|Parameters)\b", r"cloudformation"),
    "Compose": (
        r"\.ya?ml \$\.services| \$ \w+$",
        r"compose|swarm",
    ),  # or a variable in its env_file
}
DEPLOYED = list(_PLATFORMS).index("Compose")  # those ahead of it are seldom used for anything but deploying


def platform_of(locator: str) -> str | None:
    return next((name for name, (shown, _) in _PLATFORMS.items() if re.search(shown, locator)), None)


def may_be_on(locator: str, platforms: Iterable[str]) -> bool:
    """A source of no platform may serve any."""
    return platform_of(locator) in (None, *platforms)


def precedence(locator: str) -> int:
    """The lowest comes first."""
    return [*_PLATFORMS, None].index(platform_of(locator))


def platforms_in(words: Iterable[str]) -> tuple[str, ...]:
    said = " ".join(words)
    return tuple(name for name, (_, called) in _PLATFORMS.items() if re.search(rf"\b({called})\b", said))
