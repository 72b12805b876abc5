"""The words that show a clause is no assertion about production, as tables.

Patterns read `Clause.text`: lower-case words between spaces, contractions spelled out, SYS for a system, NUM for a
number. The first table that matches gives the reason.
"""

import re

from domain.drift.claims import Reason


def cue(*alternatives: str) -> re.Pattern[str]:
    """Whole words. Alternatives are separated by commas, and `^` is the clause's start after any small words."""
    parts = [" ".join(part.split()) for text in alternatives for part in text.split(", ") if part.strip()]
    anywhere = "|".join(part for part in parts if not part.startswith("^"))
    opening = "|".join(part[1:] for part in parts if part.startswith("^"))
    return re.compile(rf"(?:^ {_OPENERS}(?P<opening>{opening or '(?!)'})| (?P<cue>{anywhere or '(?!)'}))(?= )")


def _lines(text: str) -> str:
    return re.sub(r",\s+", ", ", text.strip())


_OPENERS = r"(?:(?:and|but|so|or|then|okay|ok|well|yeah|oh|hey|now|just|like|please|also|wait|sorry|no|right|maybe) )*"
_DAY = r"(?:monday|tuesday|wednesday|thursday|friday|saturday|sunday)"
_MONTH = r"(?:january|february|march|april|june|july|august|september|october|november|december)"
_SPAN = rf"(?:week|weekend|month|quarter|year|sprint|night|summer|winter|spring|{_DAY}|{_MONTH})"
_AUX = r"(?:is|are|was|were|does|did|has|have|can|could|should|would|will|shall)"
_CHANGE = r"(?:pr|patch|change|fix|migration|upgrade|rollout|cutover|launch|merge|rewrite|refactor|proposal|branch)"
_PLACE = r"(?:env|environment|cluster|stack|box|server|setup|config|account|build|instance|rig|suite|harness|mode)"

# These colour the clauses after them too.
FRAMES = {
    Reason.OTHER_ENVIRONMENT: f"""
        staging, dev(?! (?:team|says|said)), qa, uat, sandbox, preprod, pre prod, nonprod, non prod, locally, localhost,
        testnet, canary, docker compose, minikube, (?:in|on) (?:stage|development|test|testing|ci|preview|beta|local),
        (?:test|testing|local|demo|preview|development|perf|integration|beta|stage|ci|lab) (?:{_PLACE}|SYS),
        (?:my|your|his|her) (?:laptop|machine|box|branch|fork|mac|computer|copy|setup|local|end),
        (?:unit|integration|load|e2e|the|our) tests?, (?:the|a|this|that) (?:branch|mock|mocks|fixture|simulator|demo),
        feature branch, (?:old|last|previous) (?:job|company|place|team|employer)
    """,
    Reason.QUESTION: """
        wonder, wondering, whether, (?:anybody|anyone|someone|somebody) (?:know|remember|confirm), do you (?:know|think),
        not (?:sure|certain), no (?:idea|clue), do not know, not (?:remember|recall), (?:are|you) you sure, question,
        is it (?:true|the case|that), remind me, curious, did you say, are you saying, you mean, ask(?:ed|ing|s)?
    """,
    Reason.HYPOTHESIS: """
        let us (?:just )?(?:say|assume|pretend), ^say, suppose, supposing, imagine, pretend, assume, assuming, what if,
        hypothetically, hypothetical, in theory, theoretically, for the sake of, for argument, scenario, picture,
        a world where, thought experiment, on paper, for example, worst case, best case
    """,
    Reason.PAST_BELIEF: """
        thought, assumed, believed, figured, could have sworn, under the impression, (?:was|were) (?:\\w+ )?(?:sure|convinced|certain),
        (?:i|we) used to (?:think|believe|say), kept thinking, in my head, misremembered, myth, misconception
    """,
    Reason.REPORTED: """
        according to, (?<!like i )(?<!as i )said, says, saying, (?<!i am )telling, tells, told(?! you), claims?, claimed,
        claiming, reckons, thinks, believes, insists?, insisted, swears, mentioned, wrote, heard, hear, rumou?r, word is,
        (?:they|people|docs|folks|guys|notes|slides) (?:\\w+ )?(?:say|think|reckon|believe|state|list|show), supposedly,
        allegedly, apparently, (?:he|she|they) (?:goes|go|is like|was like|are like|were like), reads, states(?= (?:that|SYS|the)),
        (?:per|in|from|by) the (?:docs|documentation|readme|wiki|runbook|ticket|slides?|diagram|spec|blog|email),
        (?<!not )quote, convinced, assumes
    """,
    Reason.NEGATED: """
        not like, no way, not true, not the case, not (?:think|believe|reckon), doubt, not as if, not that, never said,
        nonsense, (?:wrong|false) that
    """,
    Reason.PLAN: f"""
        plan, plans, planning, proposal, propose, proposing, the (?:goal|idea|target|aim) is, roadmap, going forward,
        (?:after|once|when|with|in|under) (?:the|this|that|my|our|your) (?:next |new )?{_CHANGE},
        (?:once|when|after|if|as soon as) .*(?:merges|merged|lands|ships|goes out|goes in|is done),
        (?:starting|as of|from|by|come) (?:{_DAY}|tomorrow|next), new design
    """,
    Reason.OPINION: """
        ideally, ideal world, perfect world, wish, hope, hoping, hopefully, (?:would|much) (?:rather|prefer|like|love),
        if you ask me, in my opinion, my vote, i vote, suggest, recommend, up to me, my preference
    """,
    Reason.DIRECTIVE: "make sure, ensure, make it so, see to it, ^(?:check|verify|confirm|double check|test)",
}

# These concern their own clause.
ACTS = {
    Reason.QUESTION: f"""
        ^{_AUX} (?:not )?(?:SYS|the|it|we|you|they|there|that|this|our|i|a|anyone), ^do (?:not )?(?:we|you|they|i|the|SYS),
        ^(?:what|how|why|who|which (?!is|means)\\w+|where (?:is|are|do|does)), or (?:what|not)(?= $), (?<!remember )(?<!all )right(?= $),
        (?:is|does|are|do|has) (?:not )?(?:it|they)(?= $), correct(?= $)
    """,
    Reason.HYPOTHESIS: "^(?:if|unless|as long as|in case|even if|until|whenever|when|once), would(?! (?:say|guess)), could, might, may",
    Reason.OPINION: """
        should, ought, needs?, must, (?:have|has|got) to, gotta, supposed to, meant to, deserves, better,
        too (?:many|much|few|low|high|short|long|small|big), (?<!i )wants?, i want(?! to say), prefer
    """,
    Reason.PLAN: f"""
        will, shall, gonna, going to, about to, tomorrow, tonight, soon, eventually, later, next (?:{_SPAN}|release|deploy),
        this (?:afternoon|evening|weekend), scheduled to, due to be, (?:am|are|is|be) (?:\\w+ )?(?:moving|taking|bumping|raising|lowering|scaling|switching|turning|changing|upgrading|adding|dropping|rolling|setting|getting|going|giving|putting|making|cutting),
        (?:goes|go) (?:live|dark|to NUM|up to NUM (?!times))
    """,
    Reason.DIRECTIVE: """
        let us, please, ^(?:set|make|give|keep|use|run|put|bump|raise|increase|lower|reduce|change|move|turn|flip|switch|scale|roll|drop|add|remove|try|enable|disable|upgrade|deploy|cut|leave|get|have|go|pin|cap|limit|store|take|do not(?! (?:worry|forget|quote)))
    """,
    Reason.PAST_BELIEF: """
        used to, use to, back (?:when|then|in), originally, previously, initially, formerly, at the time, in the past,
        last year, was, were, had
    """,
    Reason.SINGLE_EVENT: """
        did, took, gave, ran, hit, saw, during, temporarily, briefly, sometimes, occasionally, keeps \\w+ing, so far,
        this time, (?:that|this) (?:NUM|job|request|order|run), on average, is (?:using|eating|seeing|doing|handling|serving) (?:\\w+ )?NUM
    """,
}
# A date makes an event of a clause, unless it dates a change that still stands.
DATED = cue(f"yesterday, ago, earlier, this morning, last {_SPAN}, on {_DAY}, in {_MONTH}, overnight, the other day")

FRAME_CUES = {reason: cue(_lines(text)) for reason, text in FRAMES.items()}
ACT_CUES = {reason: cue(_lines(text)) for reason, text in ACTS.items()}

# What brings the talk back to production as it is.
RESET = cue(
    "^but, ^whereas, actually, in fact, in reality, really, turns out, nowadays, these days, right now, currently, anyway, today, ^now"
)
PRODUCTION = cue("prod, production, for real")
LAST_CHECKED = cue("last (?:time )?i (?:checked|looked|saw)")
OUR_DOING = cue(
    f"^(?:if|once|when|unless|as soon as) (?:we|i|you)(?! (?:look|check|remember|recall|call|send|hit|get))"
)
TAG = cue(
    _lines(
        f"^{_AUX} (?:not )?(?:it|they|that)(?: not| right)?(?= $), ^(?:no|yeah|yes|right|correct)(?= $), ^or (?:is|was|am|does)"
    )
)
RETRACTION = cue(
    _lines("""
        never mind, nevermind, scratch that, (?:just|only|am) (?:kidding|joking), ignore (?:that|me), forget (?:that|it),
        that is (?:wrong|not right|not true|outdated|out of date|stale|old), i am (?:wrong|thinking of), take that back,
        not anymore, not any more, or so (?:i|we|they|he|she|the), or (?:at least )?(?:it )?(?:did|used to|was),
        is what (?:i|we|he|she|they|the|\\w+ (?:said|says|thinks)), at least it (?:did|used to|was), it used to(?= $)
    """)
)
