"""Telling apart the uses of a few small words by their neighbours: "no" may deny, or take back."""

import re

from domain.drift.hearing import english as en
from domain.drift.hearing.amounts import UNITS
from domain.drift.hearing.tokens import STARTS_NOUN, Pause, Token

_NOTHING = Token("", "", ".", 0, 0)
_STARTS_SUBJECT = en.DETERMINER + en.IT + en.WE + en.SYSTEM
_NOUNS_AND_VERBS = en.words("cap limit max default host size end process record support")
_TWO_FACED = _NOUNS_AND_VERBS | en.words("""
    that this there no once 1 wait about rather right correct given okay ok great cool true what on so am live well and
    actually when which knows lists exposes never can will
""")
# "What the mailer does is retry twice" asks nothing.
_CLEFT = re.compile(r"a*(?:u|d?S|ba*[lh])[a_dSpghlxbtswyi]{1,9}ba*(?:d?N|dg|[wyh]a*p*N)")
# "Never retries more than three times" gives a limit. "Never uses more than a gig" only says what has been seen.
_CEILING = re.compile(
    r"(?:never|(?:can|will) (?:not|never)) (?!us|ha|need|get|got|go|take|see|be|run|hit|do)\w+(?<!ed) (?:\w+ ){0,3}?"
    r"(?:(?:more|longer|bigger|larger) than|over|above)(?= (?:\d|an? |once|twice))"
)
_CEILING_WORDS = en.words("never can will not more longer bigger larger than over above")
_GIVES_UP = re.compile(r"\bwaits? .* and (?:then )?(?:it )?(?:gives up|times out|bails|aborts)")


def settle_kinds(tokens: list[Token]) -> None:
    """Systems must be marked first."""
    for at, token in enumerate(tokens):
        if token.kind == en.REPAIR and _is_stall(tokens, at):
            token.kind = en.ASIDE
        elif token.kind == en.GLUE and at and tokens[at - 1].word == "we" and token.word not in _NOUNS_AND_VERBS:
            token.kind = en.VERB
        elif token.word in _TWO_FACED and token.kind not in (en.SYSTEM, en.INSIDE):
            after = tokens[at + 1] if at + 1 < len(tokens) and token.pause in (Pause.NONE, Pause.LINE) else _NOTHING
            before = tokens[at - 1] if at and not tokens[at - 1].pause else _NOTHING
            token.kind = _kind_between(before, token, after) or _kind_in_line(tokens, at) or token.kind


def _is_stall(tokens: list[Token], at: int) -> bool:
    """Before the value has come there is nothing to take back: "it's on, hold on, 7.4"."""
    following = next((token for token in tokens[at + 1 : at + 5] if token.kind != en.INSIDE), _NOTHING)
    return at > 0 and tokens[at - 1].kind in "bph" and following.kind == en.NUMBER


def _kind_in_line(tokens: list[Token], at: int) -> str | None:
    """The uses that only show further off."""
    ahead = tokens[at + 1 : at + 16]
    kinds = "".join(token.kind for token in ahead)
    match tokens[at].word:
        case "what" if (cleft := _CLEFT.match(kinds)) and all(t.pause < Pause.LINE for t in ahead[: cleft.end() - 1]):
            tokens[at].word = "that_which"
            return en.ASIDE
        case "well" | "actually" if kinds[:1] == en.NUMBER and _follows_an_amount(tokens[max(0, at - 2) : at]):
            return en.REPAIR
        case "and" if ahead and _GIVES_UP.search(" ".join(token.word for token in tokens[max(0, at - 5) : at + 5])):
            tokens[at].word = "before"
            ahead[0].kind = en.ASIDE if ahead[0].word == "then" else ahead[0].kind
            return en.PREPOSITION
        case "never" | "can" | "will" if ceiling := _CEILING.match(" ".join(t.word for t in tokens[at : at + 10])):
            for token in tokens[at : at + len(ceiling[0].split())]:
                if token.word in _CEILING_WORDS:
                    token.word, token.kind = "at_most", en.ASIDE
        case "which" if re.match("[wgy]{1,2}[bx][diuS]", kinds):
            return en.ASKS
        case "when" if re.match("x[diuS]", kinds):
            return en.ASKS
        case "live" if ahead and ahead[0].word == "for" and re.match("pa*(?:N|dw)", kinds) and at:
            return en.LINK if tokens[at - 1].kind not in "bsan" else None
    return None


def _follows_an_amount(before: list[Token]) -> bool:
    amount = any(token.number or token.word in UNITS for token in before)
    return amount and before[-1].pause <= Pause.COMMA and before[-1].kind in "Ngwy" and before[-1].word != "as"


def _kind_between(before: Token, token: Token, after: Token) -> str | None:
    joined = not token.pause
    match token.word:
        case "that" if token.kind == en.IT and joined and after.kind in _STARTS_SUBJECT and before.kind in "abzeyq":
            return en.ASIDE
        case "that" if token.kind == en.IT and before.kind in "wgS" and after.kind in "hlyxm":
            return en.JOINER
        case "that" | "this" if token.kind == en.IT and joined and after.kind in "wgSN":
            return en.DETERMINER
        case "there" if after.kind in en.BE + en.MODAL or (before.kind == en.BE and after.kind == en.DETERMINER):
            return en.WE
        case "no" if token.kind == en.NOT and after.word not in ("longer", "1"):
            denies = after.kind in STARTS_NOUN + en.HAVE and (joined or before.kind in en.BE + en.HAVE)
            return None if denies or (joined and before.kind in en.BE + en.HAVE) else en.REPAIR
        case "once" if token.kind != en.ASIDE:
            opens = joined and after.kind in _STARTS_SUBJECT + en.UNKNOWN and after.word not in ("a", "an", "every")
            return en.JOINER if opens and before.word not in ("only", "just") else en.NUMBER
        case "right" | "correct" if before.kind == en.DETERMINER:
            return en.UNKNOWN
        case "true" if before.kind == en.BE or not joined:
            return en.STATE
        case "okay" | "ok" | "great" | "cool" if before.kind in en.BE + en.APOSTROPHE and not joined:
            return en.UNKNOWN
        case "on" if after.word == "on":
            return en.STATE
        case "what" if token.pause == Pause.COMMA:
            return en.ASIDE
        case "given" if before.kind in ".acj":
            return en.JOINER
        case "1" if before.word in ("that", "this", "which", "other", "new", "old") and after.kind not in "wy":
            return en.GLUE
        case "wait" if token.kind == en.HAVE and before.kind not in "uimxnpyS":
            return en.REPAIR
        case "about" if after.kind == en.NUMBER or after.word in ("a", "an"):
            return en.ASIDE if before.word not in ("how", "what") else None
        case "rather" if after.kind == en.NUMBER:
            return en.REPAIR
        case "so" if (after.word in en.REMARKS and before.kind in "bsS_") or after.word in ("sure", "certain"):
            return en.ASIDE
        case "knows" | "lists" | "exposes" if before.kind in "S_":
            return en.HAVE
        case "am" if before.kind == en.NUMBER:
            return en.GLUE
        case word if word in _NOUNS_AND_VERBS and _is_verb(before, after):
            return en.HAVE if word in ("process", "record", "support") else en.LINK
    return None


def _is_verb(before: Token, after: Token) -> bool:
    plural = before.kind in "S_yg" and before.word.endswith("s")
    return before.word in ("we", "they", "not") or after.word in ("out", "up") or (plural and after.word == "to")
