"""The kinds of English words. Each kind is one letter, so that a clause is a short string that patterns can read.

Lower-case kinds come from the tables here. Upper-case kinds come from the registry, or are numbers.
"""

ASIDE = "a"  # hedges and adverbs: cues may read them, the grammar skips them
BE = "b"
AND = "c"
DETERMINER = "d"
PAST = "e"  # an unknown word in -ed
GLUE = "g"  # nouns and adjectives that fit any system and change no topic
GUESS = "v"  # an aside on its own ("could be"), and plain words elsewhere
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

TAKES_A_CLAUSE = words("""
    know knew think thought say says said mean means guess believe reckon bet forget see noticed realised realized
    assuming supposing knowing noting remembering discovered learned learnt remembered forgot heard found swear
""")

ON = words("""
    on enabled enable live active activated launched released shipped available present mandatory required enforced true
    exists
""")
OFF = words("off disabled disable dark inactive deactivated paused unavailable gone missing absent optional false")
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
        everywhere reportedly allegedly altogether apiece flat tops deliberately correct true forever myself ourselves
        ugh huh wow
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
        everybody everything anything nothing something column columns field fields failure failures error errors side
        end service app instance instances pod pods container containers process jvm box boxes server servers cluster
        deployment host hosts fleet key keys file files event events address string header info information failed
        failing worth place moment
    """,
    HAVE: """
        has have had having got get gets give gives given use uses using run runs running allow allows allowed keep
        keeps kept keeping hold holds held holding store stores stored storing carry carries contain contains include
        includes make makes take takes accept accepts permit permits enforce enforces require requires supports offer
        offers provide provides maintain maintains tolerate tolerates serve serves serving handle handles wait waits
        save saves saved capture captures captured track tracks tracked log logs logged logging recorded recording write
        writes written persist persists send sends sent put puts route routes grant grants allocate allocates allocated
        allotted assigned reserve reserves spin spins pull pulls grab grabs fetch fetches processes collect collects
        lets respects honors honours applies adds attaches rejects refuses blocks truncates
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
        lands land ends spread deployed backed valid defaulted wired hooked fires stuck split sharded divided replicated
        distributed
    """,
    MODAL: "will would should could can may might must shall ought gonna wanna gotta",
    NOT: "not no never neither without none lacks omits nobody",
    ASKS: "what how why who whose",
    PREPOSITION: """
        of for on in at to with from by after before across per into inside within over under above below between about
        behind through via as than up down out back onto during against unlike
    """,
    REPAIR: "sorry oops nope nah correction",
    APOSTROPHE: "'s",
    NUMBER: "twice thrice",
    STATE: " ".join((ON | OFF) - {"on", "enable", "disable", "true"}),
    WE: "we i you he she",
    DO: "do does did",
    VERB: """
        think thought know knew say says said tell tells told see saw seen want wants need needs mean means meant guess
        believe reckon suppose assume imagine wonder hope wish bet let check look forget worry ask bump raise increase
        lower reduce change move turn flip scale roll drop add remove try enable disable upgrade took gave ran came made
        wastes leaks eats burns chews consumes loses gains sheds averages peaks idles hovers spikes reaches warrants
        merits likes prefers craves expects demands deserves lost hit broke found heard ignore
    """,
}
KINDS = {word: kind for kind, text in _WORDS.items() for word in text.split()}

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

# Words that remark on a thing, and so neither name a value nor bring up a new topic.
REMARKS = words("""
    fine good bad wrong broken weird odd strange high low slow fast noisy quiet big small huge tiny old new different
    similar important wild crazy insane nuts silly stupid dumb awful terrible nice better worse best worst hard easy
    tricky messy flaky unclear unknown key whatever something nothing somewhere way much more less far bit kind next
    empty busy ready done solid mine yours ours theirs expensive cheap overkill garbage rubbish enough dead healthy okay
    ok right correct great cool true down stable happy sad annoying interesting surprising rough ugly fun sense fair
    grim nasty brutal odd typical classic lovely perfect sweet neat lucky poor mad messed rubbish tough close sorry late
    fishy dodgy wonky worrying concerning confusing shocking yikes ouch
""")

# Nouns of the talk itself, which have no settings for "it" to own.
TALK = words("""
    question questions point idea news problem problems reason issue issues bug bugs ticket tickets alert alerts sec
    second minute day week morning look surprise clue shame pain mess deal answer story case wonder thanks worries
    fails fail dies crashes happens breaks works falls blows hangs stalls comes succeeds declines
    agreed gotcha noted understood cheers damn argh oof yay hello hi shoot bummer please wait impossible doubt news
    me us lot load outage incident code yaml dashboard numbers details scary makes tracks figures sounds looks seems
""")

# A thing of this sort that the registry does not name takes over "it".
COMPONENTS = words("""
    service worker api server database db table queue cluster gateway proxy balancer app client sender consumer producer
    library sdk script cron lambda function pipeline bucket topic index frontend backend provider vendor laptop phone
    machine box sidecar agent daemon broker scheduler
""")


# Other words in -ly are adverbs that leave a claim standing. These are nouns, verbs or periods, or they narrow or deny.
_NOT_ADVERBS = words("""
    family supply multiply anomaly assembly hourly nightly weekly monthly yearly quarterly unlikely hardly barely
    scarcely partly partially mostly wrongly falsely mistakenly incorrectly shortly gradually
""")


def is_remark(word: str) -> bool:
    return word in REMARKS or (len(word) > 5 and word.endswith(("ous", "ful", "less", "able", "ible", "ant", "ly")))


def kind_of(word: str) -> str:
    if kind := KINDS.get(word):
        return kind
    if len(word) > 4 and word.endswith("ed") and not word.endswith("eed"):
        return PAST
    if len(word) > 5 and word.endswith("ly") and word not in _NOT_ADVERBS:
        return ASIDE
    if len(word) > 5 and word.endswith("ing"):
        return ONGOING
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        return PLURAL
    return UNKNOWN
