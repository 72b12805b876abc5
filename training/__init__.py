"""Training the reader. Nothing here is installed or deployed."""

import lambdas  # noqa: F401  It turns the libraries' telemetry off, so it comes before them.
