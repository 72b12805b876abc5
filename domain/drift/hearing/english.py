"""The kinds of English words. Each kind is one letter, so that a clause is a short string that patterns can read.

Lower-case kinds come from the tables here. Upper-case kinds come from the registry, or are numbers.
"""

ASIDE = "a"  # hedges and adverbs: cues may read them, the grammar skips them
BE = "b"
AND = "c"
DETERMINER = "d"
PAST = "e"  # an unknown word in -ed
GLUE = "g"  # nouns and adjectives that fit any system and change no topic
HESITATION = "f"  # an aside before a number, and plain words elsewhere
HAVE = "h"
IT = "i"
JOINER = "j"  # opens a clause
CHANGED = "k"  # a past change whose result still stands
LINK = "l"  # stands between a property and its value
MODAL = "m"
NOT = "n"
ASKS = "o"
PREPOSITION = "p"
ONGOING = "q"  # an unknown word in -ing
REPAIR = "r"
APOSTROPHE = "s"  # "is", "has" or a possessive
STATE = "t"
WE = "u"
UNKNOWN = "w"
DO = "x"
PLURAL = "y"  # an unknown word in -s: a plural or a verb
VERB = "z"  # a known verb that states no value
INSIDE = "_"  # the later words of a name

SYSTEM = "S"
FOREIGN = "F"  # another system than the one being read
NUMBER = "N"
PROPERTY = "P"
PROPERTY_VERB = "Q"
OTHER_PROPERTY = "O"
SCOPE = "C"
COLUMN = "K"
CHOICE = "V"  # one of a text property's values


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def phrases(text: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in text.split(",")]


DAYS = "monday tuesday wednesday thursday friday saturday sunday"
MONTHS = "january february march april june july august september october november december"
SPANS = f"week weekend month quarter year sprint night summer winter spring autumn fall {DAYS} {MONTHS}"

FILLERS = words("uh uhh um umm uhm er erm ah eh hmm hm mm mhm")

SURE = words("sure certain confident positive")
ON = words("on enabled enable live active activated launched released available present mandatory required enforced")
OFF = words("off disabled disable dark inactive deactivated paused unavailable gone missing absent optional")
SWITCHED_ON = words("added enabled activated launched introduced")
SWITCHED_OFF = words("dropped removed deleted disabled deactivated killed paused stopped")

_WORDS = {
    ASIDE: """
        actually again ago ah already also always annoyingly anymore anyway anyways apparently approximately around
        automatically basically btw certainly clearly completely currently definitely dude effectively either else
        entirely essentially even ever exactly explicitly folks frankly fully fwiw generally globally guys here hey
        honestly however indeed instead ish just kinda like literally luckily man maybe mate merely naturally normally
        now nowadays obviously officially oh ok okay only overall perhaps permanently please plus possibly precisely
        presently presumably pretty probably quite really recently relax remember right roughly sadly seriously simply
        sorta still strictly supposedly sure surely technically thankfully there though today too totally typically
        unfortunately usually very well yeah yep yes yet yup afaik iirc fyi alright anyhow besides meanwhile cool great
        ideally hopefully locally originally previously initially formerly eventually soon tomorrow tonight yesterday
        earlier later sometimes occasionally often rarely temporarily briefly almost nearly hypothetically listen
        everywhere reportedly allegedly altogether apiece flat tops deliberately correct true ugh huh wow
    """,
    BE: "is are am be been was were",
    AND: "and or nor",
    DETERMINER: "the a an our my your their his her each every all any both some these those another",
    GLUE: """
        default defaults max maximum limit limits cap ceiling count number total setting settings config configuration
        value size length amount policy budget allowance quota window period duration time level flag feature toggle
        switch option mode support prod production current actual real whole entire full hard fixed main own global
        standard usual normal regular plain good grand separate identical same little short long generous strict job
        jobs request requests call calls message messages task tasks result results response responses entry entries
        item items row rows record records thing things stuff data traffic user users customer customers people everyone
        everybody everything anything column columns field fields failure failures error errors side end service app
        instance instances pod pods container containers process jvm box boxes server servers cluster deployment host
        hosts fleet key keys file files event events failed failing worth place moment
    """,
    HAVE: """
        has have had having got get gets give gives given use uses using run runs running allow allows allowed keep
        keeps kept keeping hold holds held holding store stores stored storing carry carries contain contains include
        includes make makes take takes accept accepts permit permits enforce enforces require requires supports offer
        offers provide provides maintain maintains tolerate tolerates serve serves serving handle handles wait waits
        save saves saved capture captures captured track tracks tracked log logs logged logging recorded recording write
        writes written persist persists send sends sent put puts route routes grant grants allocate allocates allocated
        reserve reserves spin spins pull pulls grab grabs fetch fetches processes collect collects lets respects
        honors
        honours applies adds attaches rejects refuses blocks truncates
    """,
    IT: "it they them this that",
    JOINER: """
        but because cause cos cuz so although whereas while which since if unless until when whenever then otherwise
        whether provided except therefore hence where
    """,
    CHANGED: """
        bumped raised increased lowered reduced decreased cut changed moved switched turned flipped scaled upgraded
        downgraded updated doubled halved upped extended shortened dropped removed deleted added killed stopped went
        rolled migrated introduced dialed dialled
    """,
    LINK: """
        set sets sit sits sitting stand stands stay stays remain remains lasts last lives expire expires equals capped
        caps limited configured pinned hardcoded coded provisioned sized locked maxes tops kicks comes come goes go
        lands land ends spread deployed backed valid defaulted wired hooked fires stuck split sharded divided
    """,
    MODAL: "will would should could can may might must shall ought gonna wanna gotta",
    NOT: "not no never neither without none lacks nobody",
    ASKS: "what how why who whose",
    PREPOSITION: """
        of for on in at to with from by after before across per into inside within over under above below between about
        behind through via as than up down out back onto during against unlike
    """,
    REPAIR: "sorry oops nope nah correction",
    APOSTROPHE: "'s",
    NUMBER: "twice thrice",
    STATE: " ".join((ON | OFF) - {"on", "enable", "disable"}),
    WE: "we i you he she",
    DO: "do does did",
    VERB: """
        think thought know knew say says said tell tells told see saw seen want wants need needs mean means meant guess
        believe reckon suppose assume imagine wonder hope wish bet let check look forget worry ask bump raise increase
        lower reduce change move turn flip scale roll drop add remove try enable disable upgrade took gave ran came made
        lost hit broke found heard ignore
    """,
}
KINDS = {word: kind for kind, text in _WORDS.items() for word in text.split()}

# Several words that act as one. The first takes the kind.
_PHRASES = {
    ASIDE: """
        i think, i believe, i guess, i reckon, i could be wrong, i might be wrong, i may be wrong, i gather, i take it,
        correct me if i am wrong, unless i am mistaken, unless i am wrong, if i am not wrong, if i am right, i know,
        we know, you know, you see, i swear, i promise, i bet, i suspect, i recall, i remember, i seem to remember,
        i seem to recall, i want to say, i wanna say, i would say, i would guess, i feel like, no wonder, doubt it,
        i doubt it, it looks like, looks like, it seems like, seems like, it seems, i have a feeling,
        to the best of my knowledge, unless something changed, unless it changed, at rest, in transit, let me think,
        let me see, what is it called, in parallel, i am telling you, i told you, like i said, as i said, as you know,
        i just checked, last i checked, last time i checked, last i looked, last time i looked, last i saw,
        as far as i know, as far as i can tell,
        from what i can tell, from what i can see, as far as i can see, as i recall, as i understand it, for all i know,
        as far as i remember, as far as i recall, as far as i am aware,
        from what i remember, if i remember right, if i remember correctly, if i remember rightly, if i recall,
        if i recall correctly, if memory serves, if i am not mistaken, from memory, off the top of my head,
        to my knowledge, for the record, my understanding is, the thing is, keep in mind, bear in mind, do not forget,
        do not worry, no worries, trust me, believe me, turns out, it turns out, of course, in fact, by the way,
        for what it is worth, to be fair, to be honest, to be clear, heads up, sort of, kind of, more or less,
        give or take, or so, or something, something like, somewhere around, at most, at the most, up to a maximum of,
        no more than, in total, all told, at the moment, at present, at this point, these days, for now, as of now,
        as of today, by default, at all, out of the box, as well, in general, in practice, in reality, at a time,
        at once, at any time, at all times, on purpose, for sure, for some reason, after all, as usual, in a row,
        believe it or not, right there, do not quote me, just so you know, note that, for reference, in any case,
        either way, you know what, so far
    """,
    REPAIR: """
        i mean, hang on, hold on, scratch that, make that, or rather, i meant, my bad, my mistake, excuse me, i lie,
        tell a lie, no wait, wait no, actually no, no actually, or no, strike that, i take that back, take that back
    """,
    NOT: "no longer",
    PREPOSITION: "in front of, on top of",
    STATE: "rolled out, in place, set up, switched on, turned on, flipped on, switched off, turned off, flipped off",
    HESITATION: "i do not know, i dunno, let us see",
    JOINER: "provided that, as soon as, as long as, in case, even though, given that, now that, that is why",
}
_DEGREES = ["", *words("pretty fairly quite almost reasonably really totally mostly"), "90 percent", "99 percent"]
_HEDGES = [f"i am {like} {degree} {sure}" for like in ("", "like") for degree in _DEGREES for sure in SURE]
_DATES = [
    *(f"{which} {span}" for which in ("last", "next") for span in SPANS.split()),
    *(f"this {part}" for part in words("morning afternoon evening weekend week")),
    *(f"on {day}" for day in DAYS.split()),
    *(f"in {month}" for month in MONTHS.split()),
]
PHRASES = {
    **{tuple(phrase.split()): kind for kind, text in _PHRASES.items() for phrase in phrases(text)},
    **{tuple(phrase.split()): ASIDE for phrase in (*_HEDGES, *_DATES)},
}

CONTRACTIONS = {
    "can't": "can not",
    "cannot": "can not",
    "won't": "will not",
    "ain't": "is not",
    "let's": "let us",
    "its": "it 's",
    "thats": "that is",
    "theres": "there is",
    "whats": "what is",
    "im": "i am",
    "ive": "i have",
    **{f"{verb}nt": f"{verb} not" for verb in words("do does did is are was were has have should would could")},
    **{f"{word}'s": f"{word} is" for word in words("it that there what who how where here he she")},
}
ENDINGS = {"n't": "not", "'s": "'s", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would", "'m": "am"}
IRREGULAR = {"kept": "keep", "held": "hold", "sent": "send", "written": "write", "goes": "go", "has": "have"}

# Other words for the settings that most systems have. A property that lists one of a family is heard by all of it.
FAMILIES = [
    phrases("retry, attempt, try, goes, shot, reattempt, give up"),
    phrases("replica, instance, pod, copy"),
    phrases("timeout, time out, time limit, deadline, give up, bail, kill, abort, cut off"),
    phrases("memory, ram, oom, oom killed"),
    phrases("ttl, time to live, expire, expiry, expiration, lifetime"),
    phrases("retention, retain, keep, go back"),
    phrases("rate limit, throttle"),
    phrases("dead letter queue, dlq, dead letter"),
    phrases("version, release"),
    phrases("cpu, core, vcpu"),
]

# Words that remark on a thing, and so neither name a value nor bring up a new topic.
REMARKS = words("""
    fine good bad wrong broken weird odd strange high low slow fast noisy quiet big small huge tiny old new different
    similar important wild crazy insane nuts silly stupid dumb awful terrible nice better worse best worst hard easy
    tricky messy flaky unclear unknown key whatever something nothing somewhere way much more less far bit kind next
    empty busy ready done solid mine yours ours theirs expensive cheap overkill garbage rubbish enough dead healthy okay
    ok right correct great cool true down stable happy sad annoying interesting surprising rough ugly fun sense
""")

# A thing of this sort that the registry does not name takes over "it".
COMPONENTS = words("""
    service worker api server database db table queue cluster gateway proxy balancer app client sender consumer producer
    library sdk script cron lambda function pipeline bucket topic index frontend backend provider vendor laptop phone
    machine box sidecar agent daemon broker scheduler
""")


def kind_of(word: str) -> str:
    if kind := KINDS.get(word):
        return kind
    if len(word) > 4 and word.endswith("ed") and not word.endswith("eed"):
        return PAST
    if len(word) > 5 and word.endswith("ing"):
        return ONGOING
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        return PLURAL
    return UNKNOWN
