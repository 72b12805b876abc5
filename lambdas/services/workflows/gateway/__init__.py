"""Bee's own API, in Bee's own shapes, for agents.

Theory of operation. Nothing of Bee's reply is passed on. The adapter reads the fields that we know into our own models,
and each reply is built afresh from those, with every text through the `Viewer`. What may not be seen is a marker or an
empty list with a `reason`, because Bee's client fails whole if one of its requests does.
"""
