"""The words that show a clause is no assertion about production, as tables.

Patterns read `Clause.text`: lower-case words between spaces, contractions spelled out, SYS for a system, NUM for a
number, and a hedge as one word ("as_far_as_i_know"), which hides its words from the cues. Entries are separated by
commas; `^` is the clause's start after any small words, and `$` its end. The first table that matches gives the reason.
"""

import re

from domain.drift.claims import Reason
from domain.drift.hearing.english import DAYS, MONTHS, phrases

_OPENERS = r"(?:(?:and|but|so|or|then|okay|ok|well|yeah|oh|hey|now|just|like|please|also|wait|sorry|no|maybe) )*"


def cue(table: str) -> re.Pattern[str]:
    entries = [entry.replace("$", "(?= $)") for entry in phrases(table)]
    opening = "|".join(entry[1:] for entry in entries if entry.startswith("^")) or "(?!)"
    anywhere = "|".join(entry for entry in entries if not entry.startswith("^")) or "(?!)"
    return re.compile(rf" (?:(?<=^ ){_OPENERS}(?P<opening>{opening})|(?P<anywhere>{anywhere}))(?= )")


class Table:
    """Cues by reason. Most clauses hold none, which one search shows."""

    def __init__(self, rows: dict[Reason, str]) -> None:
        self.rows = {reason: cue(row) for reason, row in rows.items()}
        self._any = cue(",".join(rows.values()))

    def found_in(self, text: str) -> list[tuple[Reason, str]]:
        if not self._any.search(text):
            return []
        matches = ((reason, match) for reason, row in self.rows.items() for match in row.finditer(text))
        return [(reason, match["opening"] or match["anywhere"]) for reason, match in matches]


def _any(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


_DAY, _MONTH = _any(DAYS), _any(MONTHS)
_AUX = _any("is are was were does did can could should would will shall")
_CHANGE = _any("pr patch change fix migration upgrade rollout cutover launch merge rewrite refactor proposal freeze")
_PLACE = _any("env environment cluster stack box server setup config account build instance rig suite harness SYS")
_TRIAL = _any("test testing local demo preview development perf integration beta stage ci lab scratch playground toy")
_PAPER = _any("docs documentation readme wiki runbook ticket slide slides diagram spec blog email comment postmortem")
_CHANGING = _any("""
    moving taking bumping raising lowering scaling switching turning changing upgrading adding dropping rolling setting
    getting going giving putting making cutting launching enabling disabling removing
""")
_ORDER = _any("""
    set make give keep use run put bump raise increase lower reduce change move turn flip switch scale roll drop add
    remove try enable disable upgrade deploy cut leave get have go pin cap limit store take open configure update edit
""")

# These colour the clauses after them too.
_FRAMES = {
    Reason.OTHER_ENVIRONMENT: f"""
        staging, dev(?! (?:team|says|said)), qa, uat, sandbox, preprod, pre prod, nonprod, non prod, locally, localhost,
        testnet, canary, docker compose, minikube, emulator, (?:in|on) {_TRIAL}, for (?:tests|testing|demos),
        {_TRIAL} {_PLACE},
        (?:my|your|his|her) (?:laptop|machine|box|branch|fork|mac|macbook|computer|copy|setup|local|end),
        (?:unit|integration|load|e2e|the|our) tests?, (?:the|a|this|that) (?:branch|mock|mocks|fixture|simulator|demo),
        feature branch, a (?:copy|clone|fork) of, (?:in|on) (?:my|your) \\w+ {_PLACE},
        (?:in|on) (?:the|our|a|that) (?!prod|main|live|real|same|whole|SYS)\\w+ (?:env|environment|site|stack),
        (?:old|last|previous) (?:job|company|place|team|employer), at home
    """,
    Reason.QUESTION: r"""
        wonder, wondering, whether, (?:anybody|anyone|someone|somebody) (?:know|remember|confirm), do you_know,
        do you think, not (?:\w+ )?(?:sure|certain), no (?:idea|clue), any idea, not (?:know|remember|recall), you sure,
        is it (?:true|that), remind me, curious, true or false, did you say, are you saying, you mean, find out
    """,
    Reason.HYPOTHESIS: """
        (?:let us|lets) (?:just )?(?:say|assume|pretend), ^say, suppose, supposing, imagine, dream, dreamt, pretend,
        assume, assuming, what if, hypothetically, hypothetical, in theory, theoretically, potentially, conceivably,
        in principle, for the sake of, for argument, scenario, ^picture, (?:a|that) world, thought experiment,
        in the event, an example, on paper, in (?:that|which) case, that way, option (?:NUM|a|b), alternatively
    """,
    Reason.PAST_BELIEF: r"""
        thought, assumed, believed, figured(?! out), sworn, the impression, kept thinking, in my head,
        (?:was|were) (?:\w+ )?(?:sure|convinced|certain|thinking|assuming), used to (?:think|believe|say),
        misremembered, myth, misconception
    """,
    Reason.REPORTED: rf"""
        according to, ^(?:as )?per (?!NUM)\w+, said, says, saying, telling, tells, told, claims?, claimed, claiming,
        (?:feeling|sense) from, promise[sd], assure[sd], guarantee[sd], announced, stated, suggests, implie[sd],
        argue[sd], reckons, thinks, believes, insists?, insisted, swears, mentioned, (?<!i )(?<!we )wrote, heard, hear,
        rumou?r, word is,
        (?:they|people|docs|folks|guys|notes|slides) (?:\w+ )?(?:say|think|reckon|believe|state|list|show), supposedly,
        allegedly, reportedly, ostensibly, purportedly, (?:he|she|they) (?:goes|go|is like|was like|are like|were like),
        (?:in|from|by) the {_PAPER}, {_PAPER} (?:reads|states|lists|shows|has|have), quote, 's words,
        (?<!do )you (?:think|reckon|believe), convinced, assumes, if you (?:believe|trust|listen to), going by
    """,
    Reason.NEGATED: """
        (?:is|'s) not like, no way, not true, not the case, not (?:think|believe|reckon), doubt, not as if, not that,
        nonsense, (?:wrong|false) that, in your dreams, said no 1
    """,
    Reason.PLAN: f"""
        (?:the|our|my|new|we|i) (?:plan|proposal|propose), planning, proposing, the (?:goal|idea|target|aim) is,
        roadmap, going forward, coming up, (?:in|by|for) q[1-4], (?:target|end|future|desired) state,
        (?:after|once|when|with|in|under|post) (?:the|this|that|my|our|your) (?:next |new )?{_CHANGE},
        (?:once|when|after|if|as soon as) .*(?:merges|merged|lands|ships|goes out|goes in|is done),
        (?:starting|as of|from|by|come) (?:{_DAY}|tomorrow|next\\w*), new (?:design|setup|architecture|world), goal$,
        in NUM (?:days|weeks|months), in a (?:week|month), by (?:the )?end of, action item, to do(?= is), todo,
        ^we (?:merge|ship|deploy|flip|land) (?:it|this|that)(?: \\w*day\\w*)?$, phase NUM, step NUM, next step
    """,
    Reason.OPINION: """
        ideally, optimally, preferably, by rights, ideal world, perfect world, wish, god forbid, fingers crossed,
        with (?:any )?luck, hope, hoping, hopefully, (?:would|much) (?:rather|prefer|like|love),
        (?:maybe|perhaps) we(?! (?:have|run|keep|are)), requirement, if you ask me, in my opinion, my vote, i vote,
        i say, suggest, recommend, up to me, my preference
    """,
    Reason.DIRECTIVE: """
        make sure, ensure, make it so, see to it, (?<!i )(?<!you )(?<!can )see that, (?:check|verify|confirm) that
    """,
}
FRAMES = Table(_FRAMES)

# These concern their own clause.
_ACTS = {
    Reason.QUESTION: rf"""
        ^{_AUX} (?:not )?(?:SYS|the|it|we|you|they|there|that|this|our|i|a|anyone),
        ^(?:has|have) (?:not )?(?:SYS|it|we|you|they|there|i|anyone|.* (?:been|got)),
        ^do (?:not )?(?:we|you|they|i|the|SYS), ^(?:what|how|why|who|(?:where|when|which \w+) {_AUX}), or (?:what|not)$
    """,
    Reason.HYPOTHESIS: """
        ^(?:if|unless|as long as|in case|even if|until|whenever|when|once|provided|where), ^the (?:moment|minute|day),
        ^by the time, (?<=^ )then (?:SYS|the), would, could, might, may
    """,
    Reason.OPINION: """
        should, ought, needs?, must, (?:have|has|got) to, gotta, supposed to, meant to, deserves, better, wants?, wanna,
        too (?:many|much|few|low|high|short|long|small|big), prefer, (?:runs?|works?|does|performs) best,
        (?<=^ )a (?:good|sensible|reasonable|sane|safe|decent|fair)
    """,
    Reason.PLAN: rf"""
        will, shall, gonna, going to, about to, tomorrow, tonight, soon, eventually, later, next_\w+, scheduled to,
        next (?:release|deploy), this_(?:afternoon|evening|weekend), due to be, (?:am|are|is|be) (?:\w+ )?{_CHANGING},
        (?:goes|go) (?:live|dark|to NUM)
    """,
    Reason.DIRECTIVE: f"""
        let us, ^lets, please, ^you (?:just )?(?:set|put|make|give), ^{_ORDER}, ^do not, ^do (?:it|this|that),
        ^(?:check|verify|confirm|double check)
    """,
    Reason.PAST_BELIEF: """
        used to, use to, historically, traditionally, back (?:when|then|in), originally, previously, initially,
        formerly, at the time, in the past, last_year, was, were, had
    """,
    Reason.SINGLE_EVENT: r"""
        did, took, gave, ran, hit, saw, during, temporarily, briefly, sometimes, occasionally,
        keeps (?!(?:re)?trying)\w+ing, so_far, this time, at night, (?:on|at) (?:the )?weekends?, black friday,
        cyber monday, for the (?:holidays|sale|launch|weekend), starts (?:with|at), at (?:the )?peak,
        (?:almost|nearly) (?:live|enabled|on|off|rolled), (?:that|this) (?:job|request|order|run), on average,
        is (?:using|eating|seeing|doing|handling|holding|getting|taking|burning|hitting) (?:\w+ )?(?:NUM|an?)
    """,
}
ACTS = Table(_ACTS)
# A date makes an event or a plan of a clause, unless it dates a change that still stands.
DATED = cue(rf"""
    yesterday, (?:\w+_)?ago, earlier, this_morning, last_(?!i_|time_)\w+, overnight, the other day, on_{_DAY},
    in_{_MONTH}
""")

# What brings the talk back to production as it is.
RESET = cue("""
    ^but, ^whereas, ^now, actually, in_fact, in_reality, really, (?:it_)?turns_out, nowadays, these_days, right now,
    currently, anyway, today, at_the_moment
""")
PRODUCTION = cue("prod, production, for real")
ASKS_OF_USE = cue("using, eating, seeing, doing, many more, much more, left")
LAST_CHECKED = cue(r"last_(?:time_)?i_\w+")
# A condition that we would bring about, unlike one that the system meets every day ("if the bank is down").
OUR_DOING = cue("^(?:if|once|when|unless|as soon as) (?:we|i|you)(?! (?:look|check|ask|call|send|hit|get|fail|log))")
# "The problem is …" vouches for the clause it opens. "The best option is …" does not.
VOUCHES = cue("""
    thing, problem, reason, news, point, issue, catch, trouble, fact, truth, part, answer, recollection, understanding,
    guess, bet, memory, reality, deal, gotcha, kicker, difference, worry, concern, bit, why, know, knows, remember,
    happens, means, mean, checked, looked, knowing, noting, remembering, confirmed, verified, see, noticed, realised,
    realized, realize, realise, forget, forgets, given, snag, trick, cause, explanation, situation, status, reminder,
    context, background, bottleneck, constraint, limitation, downside, upside, irony, annoying, funny, weird, odd,
    worries, bugs, bothers, surprised, happening, found, learned, learnt, discovered, note, aware, shows, behaviour,
    behavior, setup, default
""")
# "It's possible …" takes the clause that follows. "It's my fault …" does not.
WEIGHS = cue("""
    possible, obvious, clear, certain, guaranteed, proven, likely, unlikely, conceivable, plausible, important,
    essential, crucial, critical, vital, better, best, time, chance, risk, if, as if, like, though, idea, theory,
    assumption, story, ideal, preferable
""")
REASSURES = cue("""
    (?:fine|okay|ok|good|alright|safe|covered|handled|normal|expected|easy|simple|weird|odd|slow|broken|down|bad)$,
    (?:worry|panic|matter|matters|sense|surprising|surprised|work|help|worried|it|stress|look)$
""")
CONTRADICTS = cue(f"^or {_AUX}, ^or not, ^is that (?:right|correct|true)")
RETRACTION = cue(r"""
    never mind, nevermind, scratch_that, strike_that, (?:just|only|am) (?:kidding|joking), ignore (?:that|me),
    forget (?:that|it), that is (?:not right|not true|outdated|out of date|stale|old), i am thinking of,
    i_am_wrong, that_is_wrong, (?:i_)?take_that_back, not anymore, not any more, or_so (?:i|we|they|he|she|the),
    or (?:at least )?(?:it )?(?:did|used to|was),
    is what (?:(?:i|we) (?:want|need|thought|would|hope)|he|she|they|the|\w+ (?:said|says|thinks)),
    at least it (?:did|used to|was), it used to$, ^it will(?: be)?(?: on_\w+| soon| tomorrow| next_\w+)?$, or maybe
""")
SETS_ASIDE = cue("""
    can wait, (?<!not )forget, never mind, park, unlike, done with, enough about, apart from, other than, aside from,
    leave .*SYS, is not (?:the )?SYS$, SYS (?:team|folks|guys|people), (?<!hold )(?<!holds )(?<!hang )(?<!hangs )on to,
    onto, moving on, next up, up next, separately, unrelated, different (?:topic|subject|thing)
""")
