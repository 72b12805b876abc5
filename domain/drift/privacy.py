"""What a draft must not point at or copy: a secret, or whatever could be one or could identify someone."""

import re
from collections.abc import Mapping

_SECRETS = (
    r"\w*(?:pass(?:word|wd|phrase|code)?|secret|token|(?<!val)key|pw|auth)"
    r"|(?:web)?hooks?|pwd|creds?|credentials?|pin|salt|pepper|seed|otp|dsn|cvv|signature|license"
    r"|psk|hmac|bearer|cookie|community"
)
_SECRET = re.compile(rf"\b(?:{_SECRETS})\b")
_ENDS_IN_A_SECRET = re.compile(rf"(?:^|[\W_])(?:{_SECRETS})$", re.I)
_OF_SECRETS = re.compile(r"\b(?:secrets|passwords|credentials|tokens(?! per)(?<!max tokens)|keys)\b")
_ABOUT_A_SECRET = re.compile(
    r"\b(?:ttl|expir\w+|lifetime|timeout|validity|rotation|length|enabled|required|days|hours|minutes|seconds|age"
    r"|type|method|mode|algorithm|port|version|limit|replicas|retry|retries|attempts|size|interval|period|duration"
    r"|policy|refresh|image tag"
    r"|auth (?:database|service addr))$"
)
_IDENTIFIER = re.compile(r"\b(?:\w?ids?|user(?: ?name)?|group|account|arn|code|phone|zip|number|hash|email|login)$")
_A_COUNT = re.compile(r"\b(?:max|min)\w* number$|\b(?:model id|language code|work group)$")
_SMALL_IDENTIFIER = re.compile(r"\b(?:run as \w+|fs group|[ug]id|p[ug]id|(?:node|broker|server) id)$")
_AMOUNT = re.compile(r"size|bytes|limit|max|min|time|ttl|\bms\b|millis|seconds|age|retention|period|threshold|memory")
# So an address has no user, password or query, and no path long enough to be the key to a webhook.
_PLAIN = re.compile(r"(?:[a-z]+:)+//[\w.:-]{1,50}(?:/[\w.-]{0,20})?|(?!.*//)(?:\./)?[A-Za-z/\d][\w./:-]{1,59}|/")
_RANDOM = re.compile(r"(?=[A-Za-z]*\d)(?=\d*[A-Za-z])[A-Za-z\d]{12}|[A-Za-z]{28}|\d{7}|(?:[A-Z][a-z]?){3}[A-Z][a-z]")


def is_private(key: str, value: object) -> bool:
    """`key` is in words. A switch gives nothing away, whatever it is called."""
    if str(value).lower() in ("true", "false") or _SMALL_IDENTIFIER.search(key):
        return False
    is_a_secret = holds_secrets(key) or (_SECRET.search(key) and not _ABOUT_A_SECRET.search(key))
    is_a_code = re.fullmatch(r"\d{3,}(?!000)\d{3}", str(value)) and not _AMOUNT.search(key)
    return bool(is_a_secret or is_a_code or (_IDENTIFIER.search(key) and not _A_COUNT.search(key)))


def holds_secrets(name: str) -> bool:
    """Whether everything in a section or a file of this name is one."""
    return bool(_OF_SECRETS.search(name))


def is_a_secret_variable(name: str, value: object) -> bool:
    """Such a variable is never filled in, so it cannot come out under another key."""
    is_a_switch = str(value).lower() in ("true", "false", "0", "1")
    return not is_a_switch and bool(_ENDS_IN_A_SECRET.search(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)))


def is_hidden(name: str, declared: Mapping[str, object], value: object) -> bool:
    """Whether a variable or a parameter holds a secret, or only the name under which SSM holds its value."""
    is_marked = any(str(declared.get(key)).lower() == "true" for key in ("sensitive", "NoEcho"))
    return is_marked or "SSM" in str(declared.get("Type")) or is_a_secret_variable(name, value)


def is_plain(text: str) -> bool:
    """Whether a text is a word, a name, a path or an address, with no part that looks generated."""
    parts = (part for part in re.split(r"[\W_]", text) if not part.isupper() or not part.isalpha())
    return bool(_PLAIN.fullmatch(text)) and not any(map(_RANDOM.search, parts))
