"""Measurements. `make eval` runs accuracy, and `make bench` speed."""
