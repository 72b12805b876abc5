"""The earwitness command and the laptop host."""
