"""Use cases: read through ports, call the domain, write through ports."""
