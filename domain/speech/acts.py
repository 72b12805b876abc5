"""What a speaker is doing with a clause, when it is not plainly stating it.

Theory of operation. A *mark* is a phrase that takes words out of plain statement: from the mark to the end of its
clause, or the whole clause. A *frame* ("she said", "imagine") does so to the clauses after it, as far as the sentence
goes. A *retraction* ("just kidding") does so to what came before. Patterns match `plain` words: lower case, with
contractions spelt out.
"""

import re
from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from domain.speech import vocabulary as v
from domain.speech.clauses import Clause, body, ends_sentence
from domain.speech.words import plain


class Act(StrEnum):
    QUESTION = "question"
    QUOTATION = "quotation"
    SUPPOSITION = "supposition"
    RETRACTED = "retracted"
    DOUBT = "doubt"
    WISH = "wish"
    PLAN = "plan"
    USED_TO = "used-to"


class Mark(NamedTuple):
    act: Act
    start: int = 0  # the clause's words before this one are still plain statement


def phrases(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w'])(?:{'|'.join(patterns)})(?![\w'])")


ANY_TWO = r"(?:\S+ ){0,2}"
MAKE_BELIEVE = (
    r"in (?:the|this|that|our|my|an?) (?:\w+ )?(?:game|campaign|sketch|dreams?|story|simulation|fantasy|scenario"
    r"|role ?play|film|movie|novel|song|advert|script|daydreams?)(?: life| world| house| home| job| version)?"
    r"|in (?:another|my next|an ideal|a perfect|a parallel) (?:life|world|universe)|in the (?:play|panto)"
)
ONWARDS = {
    Act.WISH: phrases(
        r"wish(?:ed|es|ing)?|hop(?:e|es|ed|ing)(?! so)|want(?:s|ed|ing)? (?:to|an?)|dream(?:s|ing)? (?:of|about|is)",
        rf"would {ANY_TWO}(?:love|like|kill|be (?:nice|great|lovely|amazing))|tempted|fancy|bucket list",
    ),
    Act.SUPPOSITION: phrases(
        rf"would(?! {ANY_TWO}(?:rather|sooner|prefer|say|pick|choose|take|never|recommend))|(?:could|should) have",
        r"(?<=i )(?:almost|nearly)(?! always| every| never)|pretend(?:s|ed|ing)?|could(?! not)",
    ),
    Act.DOUBT: phrases(r"might|(?<=i )may|maybe|perhaps|possibly|supposed to|supposedly"),
    Act.PLAN: phrases(
        r"will(?! always| never| only| not| have been| (?:take|pick|choose) (?:\w+ ){1,2}over)"
        r"|going to (?:be|get|start|try|buy|learn|take|move|go|have|become|do|join|make)",
        r"plan(?:s|ning|ned)? (?:to|on)|(?:thinking|thought) (?:of|about)|considering|looking (?:into|to)|about to",
        r"should|ought to|need to|meaning to|intend(?:s|ing)? to|appl(?:ied|ying) (?:to|for)|saving (?:up )?(?:for|to)",
    ),
    Act.USED_TO: phrases(r"(?<!am )(?<!get )(?<!got )(?<!getting )(?<!are )used to|did (?:not )?use to|former(?:ly)?"),
}
THROUGHOUT = {
    Act.SUPPOSITION: phrases(
        r"^(?:\w+ )?(?:if|unless|whether)|as (?:if|though)|in theory",
        MAKE_BELIEVE,
        r"^(?:oh sure|oh yeah sure|yeah right|yeah sure) and i am|^(?:yeah|sure|right) and i am the",
        r"^oh (?:yeah|yes|sure) i .* (?:obviously|clearly)$",
    ),
    Act.WISH: phrases(
        r"(?:one|some) day(?! a| per| each| every)|someday|one of these days|hopefully|eventually|ideally"
    ),
    Act.USED_TO: phrases(r"back (?:then|in the day)|in those days|once upon a time|in a (?:past|previous) life"),
}

TELLING = (
    r"said|says|saying|told \w+|tells \w+|telling \w+|ask(?:ed|s)(?! about| for)|shout(?:s|ed)|yell(?:s|ed)"
    r"|claim(?:s|ed)|announce[sd]"
    r"|(?:whisper|mutter|scream|insist|boast|brag+|mumbl|grumbl|declar|explain|admit+|moan|chant)(?:e?s|ed|ing)|cried$"
    r"|sings$|sang$|shouting|yelling|swears$|(?:to|you) (?:say|tick|write|type|put|declare)$"
)
READING = r"writes|wrote|reads|texted|messaged|posted|emailed|replied|quote|and i quote|dear \w+"
PERFORMING = (
    r"(?:line|lines|lyrics?|chorus|song|joke|slogan|script|sentence|phrase|headline|caption|example)"
    r"(?: (?:in|from|of|on)(?: \w+){1,3})? (?:is|was|goes)",
    r"(?:words|reply|answer|response|excuse|motto|catchphrase|mantra) (?:is|was|were|are)$|puts? it$|sing (?:it|along)",
    r"(?:text|message|email|letter|note|card|postcard|voicemail|review) from \w+(?: \w+)?$|(?:nerve|cheek) to \w+$",
    r"according to|(?:which|that|it) (?:means|translates (?:as|to))$|(?<!i )(?<!which )means$|you (?:be|play) the",
    r"listen to this|repeat after me|how do (?:you|i) say|translate|read(?:ing)? (?:\w+ ){0,2}(?:out|aloud)"
    r"|^(?:just )?(?:say|tell \w+|type)$",
)
# There are more verbs of saying than a table can hold, and little else leaves "the giant boomed" without an object.
ANY_SAYING = (
    r"^(?:\w+ ){0,2}(?:he|she|the \w+) (?!(?:di|mov|chang|start|finish|clos|arriv|stopp|work|retir|happen|end|fail)ed)"
    r"\w{3,}ed$"
)
BELIEVING = r"thinks?|thought|assum(?:e|es|ed)|reckons?|believes?|convinced|rumour|heard"
FRAMES = {
    Act.QUOTATION: phrases(
        TELLING,
        READING,
        *PERFORMING,
        r"(?:he|she|they) (?:goes|go|went|(?:is|was|are|were) (?:all )?like)$",
        r"(?:is|was|'s|keeps|kept) (?:always |forever )?(?:going|banging)(?: on)?(?: and on)?$",
        ANY_SAYING,
        r"(?<!it )(?<!here )(?<!there )(?<!that )goes$|(?<!it )(?<!that )(?:is|was|'s) (?:all )?like$",
    ),
    Act.SUPPOSITION: phrases(
        r"picture (?:it|this|me)|assuming|provided that|in case$|as long as$|one more \w+$|imagine|suppose|supposing"
        r"|pretend(?:s|ed|ing)?|let us say|^(?:\w+ )?say$|for (?:the sake of )?argument|hypothetically|what if|dreamt"
        r"|dreamed|had a dream",
        rf"(?:{MAKE_BELIEVE})$"
        r"|(?<!i )(?<!we )(?<!you )(?<!not )(?<!really )(?<!would )(?<!feel )(?<!feels )(?<!felt )(?<=\w )like"
        r"(?: guess what)?$",
        r"^(?:\w+ )?(?:if|unless) (?!you|anything)\w+|is not (?:like|as if|true|that)|i (?:lied|joked)|never said"
        r"|not saying",
    ),
    Act.USED_TO: phrases(
        r"(?:years|ages|months|while|time) since$|^(?:\w+ )?(?:\w+ ){0,2}(?:years ago|back then|growing up)$"
    ),
    Act.QUESTION: phrases(
        r"(?:does|did|would) (?:that|this|it) (?:mean|make|sound like|look like)$|is it (?:true|possible)$"
    ),
    Act.WISH: phrases(r"(?:wish|wished|hope|hoping|if only)(?: that)?$"),
    Act.DOUBT: phrases(
        rf"(?<!i )(?<!we )(?<!do )(?:{BELIEVING})(?: that)?$|i thought$|wonder(?:ing)?|doubt$"
        r"|not (?:sure|think|say|claim|mean)(?: that)?$"
    ),
}
OWN_WORD = phrases(  # the speaker stands behind what follows
    r"(?:i|we) (?:\w+ ){0,2}(?:told|tell|telling) you|(?:as|like) i (?:said|say|was saying)|i suppose|that said",
    r"(?:doctor|gp|dentist|optician|consultant|specialist|tests?|results?) (?:\w+ )?(?:said|says|told me)",
)
OPEN_LETTER = phrases(READING, *PERFORMING, "it says")
RETRACTION = phrases(
    r"(?:just|only|am|was) (?:kidding|joking|messing|teasing)|^(?:kidding|joking|jk)"
    r"|you (?:must be|are) (?:joking|kidding)|said no one|yeah right$|as if$",
    r"that (?:is|was) (?:a lie|a joke|not true)|scratch that|take that back|^(?:\w+ )?not really$|^(?:yeah )?i wish$",
    r"^not$|(?:is|was) (?:sarcasm|irony)|being (?:sarcastic|ironic)",
)
OVER_NOW = phrases(
    r"(?:gave|given|packed) (?:it|that|them) (?:all )?(?:up|in)"
    r"|(?:not|but not|i do not|i am not) (?:any ?more|now|these days)$",
    r"(?:i|but) (?:quit|stopped)$|(?:sold|quit) (?:it|that)|(?:or|well) i (?:did|was|used to)$"
    r"|that was (?:years|ages) ago",
)
JOINT = re.compile(r"\b(?:and|but) (?:maybe |perhaps |then )?$")
JOKE = phrases("kidding|joking|jk")
WHEN = phrases(r"(?:\w+ )?(?:when|once) (?:i|we)")
ONCE = phrases(r"(?:once|as soon as|until|till|by the time|the day|after|before)$")
FUTURE = phrases(r"will|would|going to|want to|can finally")
TAG = phrases(r"(?:right|correct|remember)$")
SAME_WAY_TAGS = ("am i", "do i", "or am i", "or do i", "or have i")  # "aren't I" would insist
ONE_CLAUSE_ONLY = phrases(r"is not (?:like|that)$|i said$")
FRAME_REACH = 30  # words; a merged block has no full stop to end a quotation


def is_question(clause: Clause) -> bool:
    words = [word.text for word in body(clause) if word.text != "not"]
    if "?" in clause[-1].after and not TAG.search(plain(clause)):
        return True
    opening = [word.text for word in clause[:8]]
    if v.QUESTION_WORDS.intersection(opening[:2]) and any(
        helper in v.AUXILIARIES and who == "you" for helper, who in pairwise(opening)
    ):
        return True
    if len(words) < 2 or (words[0] in v.AUXILIARIES and len(words) == 2 and words[1] == "i"):  # "so am I"
        return False
    if words[0] in v.QUESTION_WORDS - {"who", "which"}:
        return not v.SUBJECT_PRONOUNS.intersection(words[1:2]) and bool(v.AUXILIARIES.intersection(words[1:5]))
    subjects = (
        v.SUBJECT_PRONOUNS
        | {"anyone", "anybody"}
        | (v.POSSESSIVES | {"it", "that", "there", "the", "this"} if words[0] in v.BE | {"does"} else set())
    )
    return words[0] in v.AUXILIARIES and words[1] in subjects


def marks(said: Sequence[Clause]) -> list[Mark | None]:
    """For each clause of one speaker's turn, what takes it out of plain statement, if anything."""
    found = [_own_mark(clause) for clause in said]
    for at, clause in enumerate(said):
        text = plain(clause)
        framed = next((act for act, frame in FRAMES.items() if frame.search(text)), None)
        if framed and not OWN_WORD.search(text):
            for n in _reach(said, at, framed):
                found[n] = Mark(framed)
        if at and text in SAME_WAY_TAGS and not ends_sentence(said[at - 1]):
            found[at - 1] = Mark(Act.QUESTION)
        if _yet_to_come(said, at):
            found[at] = Mark(Act.SUPPOSITION)
        for act, pattern in ((Act.RETRACTED, RETRACTION), (Act.USED_TO, OVER_NOW)):
            if at and pattern.search(text):
                earlier = next((n for n in range(at - 1, -1, -1) if any(w.is_content for w in said[n])), at - 1)
                for n in _joke(said, earlier) if JOKE.search(text) else [earlier]:
                    found[n] = found[n] or Mark(act)
    return found


def _joke(said: Sequence[Clause], last: int) -> range:
    """A joke fills its sentence, apart from what it only builds on: "I am a nurse, so I can hide a body"."""
    first = last
    while first > max(0, last - 2) and not ends_sentence(said[first - 1]) and said[first][0].text not in ("so", "but"):
        first -= 1
    return range(first, last + 1)


def _yet_to_come(said: Sequence[Clause], at: int) -> bool:
    """ "When I am retired I will read" does not say "I am retired"."""
    before = [said[at - 1]] if at and not ends_sentence(said[at - 1]) else []
    after = said[at + 1 : at + 2] if not ends_sentence(said[at]) else []
    opened = WHEN.match(plain(said[at])) or any(ONCE.search(plain(clause)) for clause in before)
    return bool(opened) and any(FUTURE.search(plain(clause)) for clause in (*before, *after))


def _own_mark(clause: Clause) -> Mark | None:
    text = plain(clause)
    if is_question(clause):
        return Mark(Act.QUESTION)
    for act, pattern in (*THROUGHOUT.items(), (Act.RETRACTED, RETRACTION), (Act.USED_TO, OVER_NOW)):
        hit = pattern.search(text)
        if hit and (hit.start() or (act in THROUGHOUT and pattern is THROUGHOUT[act])):
            opens_the_next = pattern is THROUGHOUT.get(act) and hit.end() == len(text)
            joint = JOINT.search(text[: hit.start()]) if opens_the_next else None  # "…, and maybe one day"
            return Mark(act, text.count(" ", 0, joint.start()) if joint else 0)
    hits = [Mark(act, text.count(" ", 0, hit.start())) for act, each in ONWARDS.items() if (hit := each.search(text))]
    return min(hits, key=lambda mark: mark.start, default=None)


def _reach(said: Sequence[Clause], at: int, act: Act) -> list[int]:
    """The clauses that the frame in clause `at` governs."""
    frame, text = said[at], plain(said[at])
    quoting = act is Act.QUOTATION
    letter = quoting and bool(OPEN_LETTER.search(text))
    ends_on_it = any(text.count(" ", hit.end()) <= 2 for hit in FRAMES[act].finditer(text))
    left_open = (
        (ends_on_it or act is Act.SUPPOSITION) and act is not Act.USED_TO and not {".", "?"} & {*frame[-1].after}
    )
    trailing = quoting and at > 0 and ends_sentence(frame) and len(frame) <= 3 and not ends_sentence(said[at - 1])
    reached, words = [at - 1] if trailing else [], 0
    for n in range(at + 1, len(said)):
        stopped = ends_sentence(said[n - 1]) and not (letter or (left_open and n == at + 1))
        turns_back = not quoting and said[n][0].text in ("but", "because", "although")
        if stopped or turns_back or words > FRAME_REACH or said[n][0].text == "anyway":
            break
        reached.append(n)
        words += len(said[n])
    return reached[:1] if ONE_CLAUSE_ONLY.search(text) else reached
