"""Did they agree to be heard? A state for every voice, and the gate."""
