"""Is it still true? Spoken claims, settled against the systems they are about."""
