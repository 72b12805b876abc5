"""Settings as they are written, in the words they would be said with: `retries: 3`, `1m30s`, `>= 2`."""

import re

_KEY = r"""["'`]?[^\W\d][\w.-]{0,60}["'`]?"""
# Words are joined by underscores, since a quote finds its words by counting spaces.
_SAID = [
    (re.compile(pattern, re.IGNORECASE), said)
    for pattern, said in (
        (r"!==?|≠", "_is_not_"),
        (r"[-=]>|→", "_to_"),
        (r"[>≥]=?(?=\s?\d)", "_more_than_"),
        (r"[<≤]=?(?=\s?\d)", "_less_than_"),
        (r"(?<=\d)\+", "_plus_"),
        (r"(?<![^\s=:])-(?=\d)", "minus_"),
        (r"(?<=\d)_(?=\d{3})", ","),
        (r"(?<=\d[hm])(?=\d)", "_"),
        (r"(?<![\w/.])1/2(?![\w/])", "0.5"),
        (r"(?<![\w/.])(\d+)/(\d+)", r"\1_out_of_\2"),
        (r"@(?=v?\d+\.\d)", "_version_"),
        (r"""[._]enabled(?=["'`]?\s?[=:])""", ""),
        (r"""(?<=[^\W\d]|["'`]):(?=\s?["'`]?(?:v?\d|true|false))""", "="),
        (rf"(=\s?[^\s,;=]{{1,30}})[,;]?(\s)(?={_KEY}\s?=)", r"\1\2and_the_"),
    )
]
_IS_WRITTEN = re.compile(r"[=:<>≠≥≤→+/@_]|-\d|\d[hm]\d")
_PREFACE = re.compile(
    r"""\W*(?: (?:(?:i|we)(?:['’]m|['’]re|['’]ll|\ am|\ are|\ will)?\ )?assum(?:e|ing)
             | (?:my|our|the)\ (?:working\ )?assumption\ is
             | (?:this|my|our|the)(?:\ \w+)?\ (?:assumes|expects)
          ):?\ (?:that\ )?""",
    re.IGNORECASE | re.VERBOSE,
)


def as_said(text: str) -> str:
    if _IS_WRITTEN.search(text):
        for pattern, said in _SAID:
            text = pattern.sub(said, text)
    return text


def without_preface(sentence: str) -> str:
    """A sentence sent to be checked, without "assuming" or the like. In talk, those words would make a hypothesis."""
    preface = _PREFACE.match(sentence)
    return sentence[preface.end() :] if preface else sentence
