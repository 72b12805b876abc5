"""Runs of words that act as one word, and the other ways of naming a common setting.

Entries are separated by commas. `a|b` is either word, and a word in brackets may be left out.
"""

from collections.abc import Iterator
from itertools import product

from domain.drift.hearing import english as en


def spelled_out(table: str) -> Iterator[tuple[str, ...]]:
    for entry in en.phrases(table):
        places = [place.strip("[]").split("|") + [""] * place.startswith("[") for place in entry.split()]
        yield from (tuple(filter(None, words)) for words in product(*places))


_RECALL = "remember|recall|remembering|recalling|understand|understood|read|reading"
_RIGHT = "right|rightly|correctly|correct|properly"
_SURE = "sure|certain|confident|positive"
_DEGREE = "pretty|fairly|quite|almost|reasonably|really|totally|mostly|very|absolutely|dead|relatively"
_SPANS = en.SPANS.replace(" ", "|")
_SOMEONE = "something|someone|somebody|anyone|anybody|anything|it|that|you|they|we"

# The speaker still holds what they hedge.
_HEDGES = f"""
    i [do] seem to remember|recall, i [would] imagine, i would think, i am going to say|guess, as best i can tell,
    i can tell [you], i can confirm,
    i [do|still|really|just] think|believe|guess|reckon|gather|know|swear|promise|bet|suspect|recall|remember,
    i could|might|may be wrong|mistaken|off|misremembering, i take it, i want to say, i wanna say,
    i would say|guess|bet, i feel like, i have a feeling, i am telling you, i told you, i just checked,
    i am [like] [{_DEGREE}] {_SURE}, i am [like|about] 70|75|80|85|90|95|99|100 percent {_SURE}, i am guessing|assuming,
    [correct] [me] if|unless i am [not] [very] [much] wrong|mistaken|misremembering, if i am right,
    if i [am] {_RECALL} [it|this|that] [{_RIGHT}], if i have [got] it|this|that right, if [my] memory serves [me],
    unless {_SOMEONE} [has|have|is|'s] changed|touched [it|that], unless i missed something,
    unless i am mixing it|things|them up, unless i am missing something, assuming nothing [has|'s] changed,
    do not quote me [on] [it|this|that], do not hold me to it|this|that, last [time] i checked|looked|saw|heard|knew,
    for all i know, as|so far as i [can] know|tell|see|remember|recall|understand, as far as i am aware|concerned,
    i would have said, from what i [can] tell|see|remember|recall|understand|know, as i recall|remember|understand [it],
    to [the] [best] [of] my knowledge|recollection|memory, [going] from memory, off the top of my head,
    my understanding is, [it] looks|seems like, it seems, we know, you know|see, like|as i said, as you know,
    trust|believe me, believe it or not, to be fair|honest|clear, for what it is worth, sort|kind of, more or less,
    pretty|fairly|almost|reasonably {_SURE}, as you would expect|guess|imagine, as expected,
    unless i am [going] crazy|mad|confused|dreaming, i assume|presume|expect|understand, i am under the impression,
    if i had to guess|bet, odds|chances are, my gut|memory|hunch says|is, my gut|memory tells me, something tells me,
    as best [as] i [can] remember|recall, from what i saw|read|gather, give or take, or so, or something [like] [that],
    something like, somewhere around, or thereabouts, or whatever
"""
_ASIDES = f"""
    no wonder, [i] doubt it, let me think|see|look|check, the way it|this works is, 's worth, what is it called,
    what do you call it, what is the word|number,
    [what] you have|got|need [got] to remember|realise|realize|understand [is], to be exact|precise, good luck,
    in other words, on the other|1 hand, on that|this note, on the plus|bright|flip|other side, in my experience,
    in the meantime|end, in the worst|best case, for weeks|months|years|ages, for a while,
    for [exactly] this|that [exact|very] reason, come on, calm down, touch wood, last time i was [in] there,
    for the record, the thing is, what|all i am saying is, the problem|point|thing|catch|reason being [that],
    keep|bear in mind, do not forget|worry, no worries, [it] turns out, of course, in fact, by the way, heads up,
    just so you know, note that, for reference, in any case, either way, you know what, at [the] most,
    up to a maximum of, no more than, in total, all told, all in, at rest, in transit, in parallel,
    at the moment|minute, at present, at this point, these days, for now, as of now|today, by default|design, at all,
    out of the box, as well, in general|practice|reality, at a time, at once, at any [one] time, at all times,
    on purpose, for sure, for some reason, after all, as usual, in a row, right there, so far, under the hood,
    on its|their own, by itself, as it stands|happens, as things stand, as we speak, all the time, no matter what,
    across the board, once again|more, for|as a start, for one thing, at the end of the day, long story short,
    as of this morning|week, as of yesterday, as of last night|week|month, since yesterday|today,
    since last|this {_SPANS}|morning|deploy|release, same as always|ever|usual|before, ages|years|months|weeks|days ago,
    a while ago|back, last|next {_SPANS}, this morning|afternoon|evening|weekend|week, on {en.DAYS.replace(" ", "|")},
    in {en.MONTHS.replace(" ", "|")}
"""
_IDIOMS = {
    en.ASIDE: f"{_HEDGES}, {_ASIDES}",
    en.REPAIR: """
        i mean|meant|lie|misspoke, hang|hold on, scratch|strike|make that, or rather|actually|no, my bad|mistake,
        excuse me, i am wrong, that is wrong, [i] tell a lie, no wait|actually, no no [no], wait|actually no,
        [i] take that back, what am i saying
    """,
    en.HESITATION: "i do not know, i dunno, let us see, what|where|which is|was it, how many|long|much is it",
    en.GUESS: """
        could|might|may|should|must|will be|do, should be fine|okay|ok, 1 sec|moment, just|wait a minute|second|sec,
        1 second|minute let me look|check|see
    """,
    en.ASKS: "anyone|anybody know|remember",
    en.NOT: "no longer, no 1, nothing like, nowhere near, far from, anything but, leave|leaves out",
    en.IT: "each 1, the|that|this poor|damn|bloody|stupid|whole thing",
    en.PREPOSITION: "in front of, on top of, speaking|talking of",
    en.LINK: "make|makes it into, wind|winds up, load balanced, made up of, room for, boxed in",
    en.STATE: """
        rolled out, in place, up and running, set|wired|hooked up, switched|turned|flipped|toggled|flagged|shut on|off
    """,
    en.JOINER: "provided|given|now that, as soon|long as, in case, even though, that is why",
}
IDIOMS = {words: kind for kind, table in _IDIOMS.items() for words in spelled_out(table)}

_CACHED = "result|response|answer|entry|page|thing|stuff|it|them"
# A property that lists a word from the left is also heard by the others there, and by the looser words on the right.
FAMILIES = {
    "retry, attempt, try, reattempt": """
        goes, shot, chance, stab, crack, give up, rerun, re run, requeue, redeliver, redelivery, try again, resend,
        replay, resubmit
    """,
    "replica, instance, pod": "copy, container, scale [out|up]",
    "timeout, time out, time limit, deadline": """
        give up, bail [out], kill, abort, cut off, cutoff, pull the plug, hang up [on], cancel, abandon, terminate,
        stop waiting, wait up to, drop|close|cut the connection|request|call|job, timer, cut you|it|them off,
        let [a|the|each] job|request|call|task|it|them run, time budget
    """,
    "memory, ram": "oom [killed], mem",
    "ttl, time to live, expire, expiry, expiration, lifetime": f"""
        evict, invalidate, die, work|live|last for, reuse, good|valid|fresh for, hang|hold on to, hold onto,
        stick|hang around, keep|hold|store|serve|remember [the|a|each] [same|old|stale] {_CACHED}, go stale, memoize,
        memoise, lifespan, log|sign|kick you|people|users|them out
    """,
    "retention, retain": """
        keep, store, live, save, roll off, throw, cover, go|look back, purge, prune, expire, delete, wipe, age out,
        stick|hang around, hang|hold on to, hold onto, hold
    """,
    "interval, poll, schedule, frequency, cadence": "wake up, check, run, fire, kick off",
    "rate limit, throttle": "rps, qps, cut you|them off",
    "size limit, max|maximum size, file|body|upload size, body|upload limit": """
        cap, ceiling, limit, take, be|go up to, max|top out, upload, accept, allow, reject, refuse, bounce, turn away,
        biggest|largest|max|maximum file|upload|payload|body
    """,
    "dead letter queue, dlq, dead letter": "deadletter [queue]",
    "batch, batch size": "chunk, at a time, in 1 go",
    "version, release": "build",
    "cpu, vcpu": "core",
    "concurrency, parallelism": "concurrent, in parallel, at a time, at once",
}

# A scope that lists one of these is heard by the rest.
PLACES = """
    europe european, america american stateside usa, britain british uk, germany german, france french, spain spanish,
    italy italian, japan japanese, china chinese, india indian, asia asian, canada canadian, australia australian,
    brazil brazilian, mexico mexican, africa african, ireland irish
"""
