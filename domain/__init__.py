"""The rules: pure functions and frozen models, with no network, clock, storage or AWS."""
