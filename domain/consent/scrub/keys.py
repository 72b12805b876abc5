"""Keys and tokens of machines, by their shape. A bare run of hexadecimal is a commit, unless it is called a key."""

import re
from collections.abc import Iterator

from domain.consent.scrub.lexicon import either
from domain.consent.scrub.passage import Found, Passage
from domain.consent.scrub.spelling import NATO
from domain.speech.numbers import CARDINALS

_SHAPES = re.compile(
    r"""(?<![\w-])(?:
      (?i:akia[a-z\d]{8,}+) | A(?:SIA|BIA|CCA)[A-Z\d]{12,}+           # AWS
    | (?i:gh[pousr]_|github_pat_|glpat-)[\w-]{8,}+                    # GitHub, GitLab
    | (?i:xox[a-z]-|xapp-)[\w-]{8,}+                                  # Slack
    | (?i:[srp]k_(?:live|test)_|whsec_)\w{6,}+                        # Stripe
    | (?:sk-|AIza|ya29\.|pypi-|sntry[su]_|SG\.)[\w.-]{20,}+(?<!\.)    # OpenAI, Google, PyPI, Sentry, SendGrid
    | (?:npm|hf|shpat|dop_v1)_[A-Za-z\d]{20,}+
    | eyJ[\w-]{5,}+(?:\.[\w-]++){1,4}                                 # JWT
    | hooks\.slack\.com/services/[\w/]++ )""",
    re.VERBOSE,
)
# With no end in sight, a private key takes the lines that look like its body.
_PRIVATE_KEY = re.compile(
    r"""-----BEGIN[A-Z ]{1,20}PRIVATE\ KEY[A-Z ]{0,6}-----
    (?:(?:[^-]|-(?!----)){0,8000}+-----END[A-Z ]{1,40}-----|(?:\s[A-Za-z\d+/=]{16,}+)*+)""",
    re.VERBOSE,
)
_IN_A_URL = re.compile(r"://(?P<key>[^\s:/@]{0,64}+:[^\s/]{1,128})@")
_BASE64 = re.compile(r"(?<![\w+/])[A-Za-z\d+/]{40,}+={0,2}")
_CUE = r"(?:(?:api|access|secret|private|licen[cs]e|signing|aws)[\s_-]?key|token|secret|bearer|authorization)"
_CALLED_A_KEY = re.compile(
    rf"""{_CUE}(?:[\s_]id)?(?:\s(?:for|to|on)(?:\s\w{{1,20}}){{1,3}}?)?
    (?:\s(?:is|was)\b|['’]s|[?\n](?:\s?it['’]s)?|\sbasic)?[\s:="']{{1,5}}(?P<key>[\w+/=-]{{12,}}+)""",
    re.VERBOSE | re.IGNORECASE,
)
_SIGN = either(" ".join([*sorted(NATO), *CARDINALS]) + r" [a-z] \d{1,4} oh double capital dash slash plus underscore")
_READ_OUT = re.compile(
    rf"""\b(?: a[\s-]?k[\s-]?i[\s-]?a(?:[\s,-]{{1,2}}{_SIGN}\b){{3,}}+
    | {_CUE}(?:\sid)?\s(?:is|was)\s(?P<key>{_SIGN}\b(?:[\s,-]{{1,2}}{_SIGN}\b){{5,}}+) )""",
    re.VERBOSE | re.IGNORECASE,
)


def keys(passage: Passage) -> Iterator[Found]:
    text = passage.text
    for pattern in (_SHAPES, _PRIVATE_KEY, _IN_A_URL, _READ_OUT):
        yield from (Found(*match.span(match.lastgroup or 0), "secret") for match in pattern.finditer(text))
    yield from (Found(*match.span(), "secret") for match in _BASE64.finditer(text) if _is_random(match.group()))
    for match in _CALLED_A_KEY.finditer(text):
        if sum(map(str.isdigit, match["key"])) > 1 or _is_random(match["key"]):
            yield Found(*match.span("key"), "secret")


def _is_random(text: str) -> bool:
    """Paths and long identifiers have fewer capitals and digits, and a hash has letters of one case."""
    capitals, digits = sum(map(str.isupper, text)), sum(map(str.isdigit, text))
    return capitals >= 5 and capitals + digits >= len(text) / 4 and any(map(str.islower, text))
