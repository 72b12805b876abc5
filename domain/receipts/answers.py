"""A short answer, restated as the sentence it stands for: "do you smoke", "no" is "I do not smoke"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from domain.receipts.prompts import as_statement, flipped, prompt_of, words_of
from domain.speech import vocabulary as v
from domain.speech.acts import is_question, phrases
from domain.speech.clauses import Clause, body
from domain.speech.words import Word, plain

HESITATION = r"^(?:(?:oh|ah|well|ha|haha|god|gosh|actually|honestly|sadly|unfortunately|um) )*"
HELPER = r"(?:am|do|have|did|was|can|are|is|does|has)"
NO = phrases(
    rf"{HESITATION}(?:yeah no|no|nope|nah|never|none|not (?:at all|really|me|a|once|yet|any ?more|for|since|that)"
    rf"|(?:i am )?afraid not|(?:\w+ly|of course) not|(?:i|we) (?:{HELPER} not|never have)(?: no| actually| sorry)?$"
    r"|hate (?:it|them)|can not stand (?:it|them))"
)
YES = phrases(
    rf"{HESITATION}(?:yes|yeah|yep|yup|aye|huh$|mhm|sure {HELPER}|correct|of course|indeed|always|guilty|very much"
    r"|absolutely|definitely|totally|certainly|obviously|religiously|constantly|daily|all (?:my life|the time)"
    r"|(?:every|most|since) \w+|(?:once|\d+ times) a|for (?:years|ages|my sins)|big time|love (?:it|them)"
    rf"|that is (?:right|me|correct)|(?:i am )?afraid so|you bet|(?:just|only) (?:the )?one|still \w+(?: yes| yeah)?$"
    rf"|(?:i|we|he|she) (?:\w+ly |sure )?{HELPER}(?:$| yes| yeah| indeed| actually| now$| as it| since| every| for"
    r"| though| but| thanks| thank you| please| just (?:an?|one|the)| a (?:bit|little|lot)))"
)
ME_TOO = phrases(
    rf"{HESITATION}(?:yeah |and )?(?:me (?:too|neither)|same(?: here|$)|(?:so|neither|nor) {HELPER} i|i {HELPER} too)"
)
DODGE = phrases(
    r"wish|used to|yeah (?:right|sure)$|as if|kidding|joking|no idea|not (?:know|sure|telling)|no comment|maybe",
    r"one day|hang on|hold on|one sec|wait|sorry what|why do you|who told|would|you (?:think|said)|keeps? saying",
    r"in (?:your|my) dreams|none of your",
)
DENIAL = phrases(rf"{HELPER} not$|not (?:me|really|any ?more|now)|my \w+ (?:is|does|has)$|that is my \w+$")
AFTERTHOUGHTS = v.table("no please thanks easily mostly mainly originally actually definitely obviously")
OPEN_ENDS = v.table("anything anywhere anyone something")
LONGEST_FRAGMENT = 8  # words


def restate(asked: Sequence[Clause], answer: Sequence[Clause]) -> Clause | None:
    """What the opening of `answer` says, given the turn before it. Its words point at the answer's first."""
    prompt = prompt_of(asked)
    if not prompt or not answer:
        return None
    reply = [plain(clause) for clause in answer[:2] if clause[0].line == answer[0][0].line]
    words = None if any(map(DODGE.search, reply)) else _meaning(prompt, answer[0], reply)
    if not words:
        return None
    first = answer[0][0]
    placed = [
        replace(word, start=first.start, end=first.end, line=first.line, after=word.after.strip(".?\n"))
        for word in words
    ]
    return (*placed[:-1], replace(placed[-1], after="."))


def _meaning(prompt: Clause, answer: Clause, reply: Sequence[str]) -> list[Word] | None:
    texts = {word.text for word in prompt}
    if ME_TOO.match(reply[0]):
        return list(prompt) if prompt[0].text in ("i", "we") else None
    if not texts & v.SECOND_PERSON or prompt[0].text == "i":
        return None
    if prompt[0].text in v.QUESTION_WORDS:
        fragment = _fragment(answer)
        return _filled(prompt, fragment) if fragment else None
    if NO.match(reply[0]):
        return as_statement(prompt, negated=True) if "or" not in texts or "any" in texts else None
    if "or" in texts and "any" not in texts:
        return _chosen(prompt, answer)
    gap = next((n for n, word in enumerate(prompt) if word.text in OPEN_ENDS or word.text == "any"), None)
    if gap is not None and (fragment := _fragment(answer)):  # "are you allergic to anything"
        kind = [*prompt[gap + 1 : -1], replace(prompt[-1], after=",")] if prompt[gap + 1 :] else []
        return [*as_statement(prompt[:gap], negated=False), *kind, *fragment]
    if YES.match(reply[0]) and not any(map(DENIAL.search, reply)):
        agrees_with_a_no = "not" in texts and not is_question(prompt)
        insists = any(f"i {helper}" in reply[0] for helper in v.AUXILIARIES)
        return as_statement(prompt, negated=(agrees_with_a_no and not insists) or "never" in texts)
    return None


def _fragment(answer: Clause) -> list[Word]:
    """The few words of a reply that is no sentence."""
    fragment = list(takewhile(lambda word: word.text not in AFTERTHOUGHTS, body(answer)))  # "Casablanca, no contest"
    if plain(fragment[:2]) in ("it is", "that is", "there is"):
        fragment = fragment[2:]
    if plain(fragment[:3]) in ("has to be", "got to be"):
        fragment = fragment[3:]
    if not fragment or len(fragment) > LONGEST_FRAGMENT or NO.match(plain(answer)) or is_question(answer):
        return []
    sentence = {word.text for word in fragment} & (v.SUBJECT_PRONOUNS | v.NEGATORS | v.AUXILIARIES - {"am"})
    addressed = "," in answer[0].after and fragment[0].capital and len(fragment) > 1
    greeting = answer[0].text in ("thanks", "hey", "hi", "wow") or addressed
    says_something = any(word.is_content or word.is_number for word in fragment)
    return fragment if says_something and not sentence and not greeting else []


def _chosen(prompt: Clause, answer: Clause) -> list[Word] | None:
    """ "Are you left or right handed", "left" is "I am left handed"."""
    at = next(n for n, word in enumerate(prompt) if word.text == "or")
    said = {word.stem for word in answer} if len(answer) <= 3 else set()
    picked = [word for word in prompt[max(0, at - 1) : at + 2] if word.stem in said and word.is_content]
    if len(picked) == 1 and at > 2:
        return as_statement((*prompt[: at - 1], *picked, *prompt[at + 2 :]), negated=False)
    fragment = _fragment(answer)
    return [*as_statement(prompt[:2], negated=False), *fragment] if fragment and is_question(prompt) else None


def _filled(prompt: Clause, fragment: Sequence[Word]) -> list[Word] | None:
    """ "Where do you live", "Bristol" is "I live in Bristol"."""
    start = next(n for n, word in enumerate(prompt) if word.text in v.AUXILIARIES | v.SECOND_PERSON)
    rest, asking = [replace(word, after="") for word in prompt[start:]], prompt[0].text
    if asking == "why":
        return None
    if len(rest) > 1 and rest[1].text == "your" and rest[0].text in v.BE:  # "what is your favourite colour"
        return [*flipped(rest[1:]), rest[0], *fragment]
    statement = as_statement(rest, negated=False)
    if plain(statement).startswith("i do") and asking == "what":  # "what do you do"
        statement = words_of("i am")
    has_preposition = v.PREPOSITIONS & {fragment[0].text, rest[-1].text}
    link = "" if has_preposition else "in" if asking == "where" else "for" if prompt[1].text == "long" else ""
    asked_for = [w for w in prompt[1:start] if w.is_content and w.text not in ("many", "long", "kind", "sort", "time")]
    if prompt[1].text == "many" and fragment[0].is_number and plain(fragment[1:2]) in ("both", "all"):
        fragment = [replace(fragment[0], after="")]  # "two, both older"
    bare = len(fragment) == 1 and not fragment[0].capital and not fragment[0].after.strip(".\n")
    return [*statement, *words_of(link), *fragment, *(asked_for if bare else [])]
