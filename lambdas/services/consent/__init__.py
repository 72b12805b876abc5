"""What the wearer says of people and voices, and the conversations and audit trail that follow from it."""
