"""The words of a written sentence that could be the value of a text property."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from domain.drift.hearing.passage import Passage, Span
from domain.drift.hearing.switches import STATES
from domain.drift.hearing.unlisted import SHAPES
from domain.drift.registry import Property
from domain.speech.numbers import CARDINALS

LONGEST_VALUE = 3  # tokens, as in "pay per request"
_TOKEN = re.compile(r"""[^\s`"“”‘(),;=]{0,200}[^\s`"“”‘’'(),;=.:?!]""")
_FORMS = {
    "time": re.compile(r"\d\d:\d\d"),
    "range": re.compile(r"\d+(\.\d+){3}(/\d+)?"),
    "window": re.compile(r"\d\d:\d\d-\d\d:\d\d"),
    "path": re.compile(r"/\S*|[\w.-]+(/[\w.-]+){2,}"),
    "address": re.compile(r"\w+://\S+|[\w.-]*[a-z][\w.-]*:\d+(/\S*)?|([\w-]+\.)+[a-z]{2,3}(/\S*)?", re.I),
}
_SAMPLES = {"instance type": "t3.micro", "region": "us-east-1"}  # how one is written, whatever the registry lists
_CODE = re.compile(r".*([a-z][A-Z]|[A-Za-z][-_./:]\w|[A-Za-z]\d).*|[A-Z]{2,}")
_IMAGE = re.compile(r"[a-z][\w./-]*:(?!\d{3,}$)([\w.-]+)")
_OF_NO_NAME = ("ed", "ing", "able", "ible", "ant", "ful")  # "is sized at", "is configurable"
_GIVES = (
    "is",
    "are",
    "'s",
    "to",
    "uses",
    "use",
    "using",
    "called",
    "named",
    "of",
    "type",
    "at",
    "as",
    "be",
    "over",
    "by",
    "into",
)


class Token(NamedTuple):
    """What stands between spaces, without the punctuation around it."""

    text: str
    span: Span


class Text(NamedTuple):
    value: str
    said: str
    span: Span
    is_telling: bool  # the value itself points to the property, being listed or written like those that are


def tokens(passage: Passage) -> list[Token]:
    found = []
    for match in _TOKEN.finditer(passage.lines[0].heard.text):
        if inside := [at for at, word in enumerate(passage.words) if match.start() <= word.start < match.end()]:
            found.append(Token(match[0].lstrip("'"), Span(inside[0], inside[-1] + 1)))
    return found


def texts(passage: Passage, written: list[Token], prop: Property, names: frozenset[int]) -> Iterator[Text]:
    """`names` are the places of the words that name the property."""
    usual = (*prop.values, *(sample for word, sample in _SAMPLES.items() if prop.label.lower().endswith(word)))
    if shapes := [shape for shape in SHAPES if any(map(shape.fullmatch, usual))]:
        ends = {token.span.end for token in written}  # so us-central1-b is no region
        yield from (each for shape in shapes for each in _shaped(passage, shape) if each.span.end in ends)
        yield from (
            each for each in _listed(passage, written, prop) if not any(shape.search(each.said) for shape in shapes)
        )
    elif forms := set(filter(None, map(_form, prop.values))):
        yield from (Text(text, text, span, True) for text, span in written if _form(text) in forms)
    else:
        yield from (listed := list(_listed(passage, written, prop)))
        is_a_tag = "image tag" in prop.words and bool({"tag", "pinned"} & set(passage.texts))  # else `latest` may be it
        families = {_family(value) for value in prop.values} - {""}
        for token in (each for each in written if not any(each.span.overlaps(text.span) for text in listed)):
            if _family(token.text) in families and not names.issuperset(range(token.span.start, token.span.end)):
                yield Text(token.text, token.text, token.span, True)
            elif is_a_tag and re.match(r"v?\d+\.\d", token.text):
                yield Text(token.text, token.text, token.span, False)
            elif "image tag" in prop.words and (image := _IMAGE.fullmatch(token.text)):
                yield Text(image[1], token.text, token.span, True)
            elif names and _could_be_a_value(passage, token, names) and _is_of_its_kind(token.text, prop):
                tag = token.text.rpartition(":")[2] if "image tag" in prop.words else token.text
                yield Text(tag, token.text, token.span, False)


def kind_of(text: str) -> str:
    """What a value is, if how it is written shows that."""
    shaped = (kind for kind, sample in _SAMPLES.items() for x in SHAPES if x.fullmatch(sample) and x.fullmatch(text))
    return next(shaped, {"range": "cidr block", "path": "path"}.get(_form(text) or "", ""))


def _is_of_its_kind(text: str, prop: Property) -> bool:
    """Where the value is a plain word, a path is none. But a host may be `localhost` one day and a domain the next."""
    is_a_host = prop.label.endswith(("host", "hostname", "server")) and _form(text) == "address"
    return not prop.values or is_a_host or not (_form(text) or "@" in text)


def _family(text: str) -> str:
    """What PriceClass_100 has in common with PriceClass_All, and us-east-1a with us-east-1b."""
    family = re.match(r"([A-Za-z]{2,})[-_\d]", text)
    return family[1].lower() if family and re.search(r"[\d_]", text) else ""


def _form(text: str) -> str | None:
    return next((name for name, form in _FORMS.items() if form.fullmatch(text)), None)


def _shaped(passage: Passage, shape: re.Pattern[str]) -> Iterator[Text]:
    for match in shape.finditer(passage.lines[0].heard.text):
        if inside := [at for at, word in enumerate(passage.words) if match.start() <= word.start < match.end()]:
            yield Text(match[0].lower(), match[0], Span(inside[0], inside[-1] + 1), True)


def _listed(passage: Passage, written: list[Token], prop: Property) -> Iterator[Text]:
    known = {_plain(said): value for value, words in prop.values.items() for said in (*words, value)}
    taken = 0
    for start in range(len(written)):
        for end in range(min(start + LONGEST_VALUE, len(written)), start, -1) if start >= taken else ():
            said = " ".join(token.text for token in written[start:end])
            if _is_of_a_default(passage, written[start]):
                continue
            if value := known.get(_plain(said.rpartition(":")[2] if "image tag" in prop.words else said)):
                goes_on = end < len(written) and said[0].isupper() and written[end].text.istitle()
                if goes_on and not passage.words[written[end - 1].span.end - 1].after:  # Fargate Spot is not Fargate
                    end += 1
                    value = said = f"{said} {written[end - 1].text}"
                is_telling = len(prop.values) > 1 or bool(_CODE.fullmatch(said))
                yield Text(value, said, Span(written[start].span.start, written[end - 1].span.end), is_telling)
                taken = end
                break


def _is_of_a_default(passage: Passage, token: Token) -> bool:
    """Unlike the last word of "the namespace is default"."""
    is_last = passage.words[token.span.end - 1].after or not passage.words[token.span.end].is_content
    return token.text.lower() == "default" and not (passage.follows_is(token.span) and is_last)


def _plain(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.lower())


def _could_be_a_value(passage: Passage, token: Token, names: frozenset[int]) -> bool:
    """It is written as code, is given as a value ("the provider is Mailgun") or qualifies the name ("gzip format")."""
    start, end = token.span.start, token.span.end
    words = passage.words[start:end]
    if names.issuperset(range(start, end)) or not any(word.text.isalpha() for word in words):
        return False
    if _is_of_a_default(passage, token):
        return False
    if (
        token.text.endswith(("'s", "’s", ">"))
        or re.match(r"v?\d", token.text)
        or words[0].text in (*STATES, "set", "n")
    ):
        return False
    ahead = start - 1 - (passage.word(start - 1) in ("a", "an", "the"))
    is_given = passage.word(ahead) in _GIVES or passage.follows_is(token.span)
    if _CODE.fullmatch(token.text):
        return is_given or passage.word(ahead) in ("with", "on", "in", "from") or end in names or start - 1 in names
    is_introduced = passage.word(ahead) in (*_GIVES, "in", "on", "with", "through", "from") or 1 < ahead < start - 1
    leads = end in names and not words[-1].after and is_introduced
    if words[0].text in CARDINALS or (words[0].text.endswith(_OF_NO_NAME) and not leads):
        return False
    is_last = bool(words[-1].after) or not passage.words[end].is_content
    return words[0].is_content and start > 1 and ((is_given and is_last) or leads)
