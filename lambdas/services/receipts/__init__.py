"""Giving facts their receipts, and carrying out the wearer's decisions."""
