"""A short answer, restated as the sentence it stands for: "do you smoke", "no" is "I do not smoke"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from domain.speech import vocabulary as v
from domain.speech.acts import is_question, phrases
from domain.speech.clauses import Clause, body
from domain.speech.words import Word, plain

HESITATION = r"^(?:(?:oh|ah|well|ha|haha|god|gosh|actually|honestly|sadly|unfortunately|um) )*"
HELPER = r"(?:am|do|have|did|was|can|are|is|does|has)"
NO = phrases(
    rf"{HESITATION}(?:yeah no|no|nope|nah|never|not (?:at all|really|me|a|once|yet|any ?more|for|since)|afraid not"
    rf"|(?:i|we) (?:{HELPER} not|never have)$)"
)
YES = phrases(
    rf"{HESITATION}(?:yes|yeah|yep|yup|aye|sure {HELPER}|correct|absolutely|definitely|of course|indeed|always|guilty"
    rf"|that is (?:right|me|correct)|(?:i am )?afraid so|very much|every \w+|all my life|since \w+|big time"
    rf"|(?:i|we|he|she) (?:\w+ly |sure )?{HELPER}(?: yes| yeah| indeed| actually| now)?$)"
)
ME_TOO = phrases(
    rf"{HESITATION}(?:yeah |and )?(?:me (?:too|neither)|same(?: here|$)|(?:so|neither|nor) {HELPER} i|i {HELPER} too)"
)
DODGE = phrases(
    r"wish|used to|yeah (?:right|sure)$|as if|kidding|joking|no idea|not (?:know|sure|telling)|no comment|maybe|one day",
    r"hang on|hold on|one sec|wait|sorry what|why do you|who told|would|you (?:think|said)|keeps? saying|in your dreams",
)
DENIAL = phrases(rf"{HELPER} not$|not (?:me|really|any ?more|now)|my \w+ (?:is|does|has)$|that is my \w+$")
FLIPPED = {"you": "i", "your": "my", "yours": "mine", "yourself": "myself", "i": "you", "my": "your", "me": "you"}
LONGEST_FRAGMENT = 8  # words


def restate(asked: Sequence[Clause], answer: Sequence[Clause]) -> Clause | None:
    """What the opening of `answer` says, given the turn before it. Its words point at the answer's first."""
    prompt = _prompt(asked)
    if not prompt or not answer:
        return None
    opening = plain(answer[0])
    reply = [plain(clause) for clause in answer[:3] if clause[0].line == answer[0][0].line]
    if any(DODGE.search(each) for each in reply[:2]):
        return None
    words: list[Word] | None = None
    texts = {word.text for word in prompt}
    if ME_TOO.match(opening):
        words = list(prompt) if prompt[0].text in ("i", "we") else None
    elif prompt[0].text in v.QUESTION_WORDS | {"any"} or "or" in texts:
        words = _with_fragment(prompt, answer[0])
    elif texts & v.SECOND_PERSON and prompt[0].text != "i":
        if NO.match(opening):
            words = _statement(prompt, negated=True)
        elif YES.match(opening) and not any(DENIAL.search(each) for each in reply[:2]):
            agrees_with_a_no = (
                "not" in texts and not is_question(prompt) and not any(f"i {h}" in opening for h in v.AUXILIARIES)
            )
            words = _statement(prompt, negated=agrees_with_a_no or "never" in texts)
    if not words:
        return None
    first = answer[0][0]
    placed = [
        replace(word, start=first.start, end=first.end, line=first.line, after=word.after.strip(".\n"))
        for word in words
    ]
    return (*placed[:-1], replace(placed[-1], after="."))


def _prompt(asked: Sequence[Clause]) -> Clause | None:
    """The last thing put to the listener, without its "…, aren't you"."""
    recent = [
        clause for clause in asked[-3:] if clause[-1].line == asked[-1][-1].line and any(w.is_content for w in clause)
    ]
    recent = recent or [clause for clause in asked[-1:] if is_question(clause)]
    to_you = [clause for clause in recent if any(word.text in v.SECOND_PERSON for word in clause)]
    chosen = next(iter([c for c in reversed(to_you) if is_question(c)] or to_you[-1:] or recent[-1:]), None)
    if chosen is None:
        return None
    words = list(chosen if chosen[0].text in v.QUESTION_WORDS else body(chosen))
    while len(words) > 3 and words[-1].text in ("right", "then", "yeah"):
        words.pop()
    return tuple(words) or None


def _flipped(words: Sequence[Word]) -> list[Word]:
    flipped = [word.reworded(FLIPPED[word.text]) if word.text in FLIPPED else word for word in words]
    for at, word in enumerate(flipped):
        if word.text in ("are", "were") and any(each.text == "i" for each in flipped[max(0, at - 1) : at + 2]):
            flipped[at] = word.reworded("am" if word.text == "are" else "was")
    return flipped


def _statement(prompt: Clause, *, negated: bool) -> list[Word]:
    words = _flipped([word for word in prompt if word.text not in ("not", "never", "ever")])
    words = [
        replace(word, after=word.after.replace("?", ""), capital=word.capital if n else "") for n, word in enumerate(words)
    ]
    if words[0].text in v.AUXILIARIES and len(words) > 1:
        subject = 3 if words[1].text == "my" else 2
        words = [*words[1:subject], words[0], *words[subject:]]
    helper = next((n for n, word in enumerate(words[:3]) if word.text in v.AUXILIARIES), None)
    if not negated:
        return [word for n, word in enumerate(words) if not (n == helper and word.text == "do")]
    if helper is None:
        return [words[0], Word("do", "do"), Word("not", "not"), *words[1:]]
    return [*words[: helper + 1], Word("not", "not"), *words[helper + 1 :]]


def _with_fragment(prompt: Clause, answer: Clause) -> list[Word] | None:
    """ "Where do you live", "Bristol" is "I live Bristol": rough, but the model and the rules both read it."""
    fragment = list(takewhile(lambda word: word.text != "no", body(answer)))  # "Casablanca, no contest"
    if plain(fragment[:2]) in ("it is", "that is", "there is"):
        fragment = fragment[2:]
    texts = {word.text for word in fragment}
    if not fragment or len(fragment) > LONGEST_FRAGMENT or texts & (v.SUBJECT_PRONOUNS | v.NEGATORS | v.AUXILIARIES):
        return None
    greeting = answer[0].text in ("thanks", "hey", "hi", "wow") or ("," in answer[0].after and fragment[0].capital)
    if NO.match(plain(answer)) or is_question(answer) or greeting or not any(word.is_content or word.is_number for word in fragment):
        return None
    if prompt[0].text == "any" and len(prompt) > 1:
        return [Word("i", "i"), Word("have", "have"), *prompt[1:-1], replace(prompt[-1], after=","), *fragment]
    helper = next((n for n, word in enumerate(prompt) if word.text in v.AUXILIARIES), None)
    if helper is None or not any(word.text in v.SECOND_PERSON for word in prompt) or prompt[0].text == "why":
        return None
    if prompt[0].text not in v.QUESTION_WORDS:  # "do you rent or own"
        return [*_statement(prompt[: helper + 2], negated=False), *fragment]
    asked_for = [
        word for word in prompt[1:helper] if word.is_content and word.text not in ("many", "long", "kind", "sort")
    ]
    rest = prompt[helper:]
    if len(rest) > 1 and rest[1].text == "your" and rest[0].text in v.BE:  # "what is your favourite colour"
        return [*(replace(word, after="") for word in _flipped(rest[1:])), rest[0], *fragment]
    place = [Word("in", "in")] * (prompt[0].text == "where" and not v.PREPOSITIONS & {fragment[0].text, rest[-1].text})
    statement = [replace(word, after="") for word in _statement(rest, negated=False)]
    if plain(statement).startswith("i do") and prompt[0].text == "what":  # "what do you do"
        statement = [statement[0], Word("am", "am")]
    counted = asked_for if len(fragment) == 1 and fragment[0].is_number else []
    return [*statement, *place, *fragment, *counted]
