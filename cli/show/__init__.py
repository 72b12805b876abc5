"""The API's answers, for people to read."""
