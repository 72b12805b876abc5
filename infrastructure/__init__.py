"""The AWS stack: one construct in each file, and `stack` to compose them."""
