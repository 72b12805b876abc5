"""One thin module per function."""
