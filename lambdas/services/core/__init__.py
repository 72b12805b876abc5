"""What every feature stands on: the ports, the store, jobs, writes to Bee, and the governed reading of speech."""
