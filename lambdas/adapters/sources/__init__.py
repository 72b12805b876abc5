"""The sources of truth that a registry can name."""

from lambdas.adapters.sources.registry_sources import RegistrySources

__all__ = ["RegistrySources"]
