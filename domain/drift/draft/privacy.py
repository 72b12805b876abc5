"""What a draft must not point at or copy: a secret, or whatever could be one or could identify someone."""

import re

_SECRET = re.compile(
    r"\b(?:\w*(?:pass(?:word|wd|phrase)?|secret|token|(?<!val)key)|secrets|keys|webhooks?"
    r"|pwd|pw|creds?|credentials?|pin|salt|seed|otp|dsn|auth|cvv|signature|license)\b"
)
_ABOUT_A_SECRET = re.compile(
    r"\b(?:ttl|expir\w+|lifetime|timeout|validity|rotation|length|enabled|required|days|hours|minutes|seconds"
    r"|type|method|mode|algorithm|port|version|limit|replicas|retry|retries"
    r"|attempts|size|interval|period|auth (?:database|service addr))$"
)
_IDENTIFIER = re.compile(r"\b(?:\w?ids?|user(?: ?name)?|group|account|arn|code|phone|zip|number|hash|email|login)$")
_SMALL_IDENTIFIER = re.compile(r"\b(?:run as \w+|fs group|[ug]id|p[ug]id|(?:node|broker|server) id)$")
_PLAIN = re.compile(r"(?:[a-z]+://)?[A-Za-z/\d][\w./:-]{1,59}")  # so no user, password or query in an address
_RANDOM = re.compile(r"(?=[A-Za-z]*\d)(?=\d*[A-Za-z])[A-Za-z\d]{12}|[A-Za-z]{28}|\d{7}|(?:[A-Z][a-z]?){3}[A-Z][a-z]")


def is_private(key: str, value: object) -> bool:
    """`key` is in words. A switch gives nothing away, whatever it is called."""
    if str(value).lower() in ("true", "false") or _SMALL_IDENTIFIER.search(key):
        return False
    return bool((_SECRET.search(key) and not _ABOUT_A_SECRET.search(key)) or _IDENTIFIER.search(key))


def is_plain(text: str) -> bool:
    """Whether a text is a word, a name, a path or an address, with no part that looks generated."""
    parts = (part for part in re.split(r"[\W_]", text) if not part.isupper() or not part.isalpha())
    return bool(_PLAIN.fullmatch(text)) and not any(map(_RANDOM.search, parts))
