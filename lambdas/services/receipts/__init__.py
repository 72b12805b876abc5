"""Giving facts their receipts, ringing the wrist, and carrying out decisions."""
