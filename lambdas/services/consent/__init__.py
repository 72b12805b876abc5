"""Changing the ledger, reading through the gate, and forgetting."""
