"""The small word classes of English that stand in for a part-of-speech tagger."""


def table(words: str) -> frozenset[str]:
    return frozenset(words.split())


def variants(rows: str) -> dict[str, str]:
    """Each comma-separated row is a word, then the forms that mean it."""
    return {form: row.split()[0] for row in rows.split(",") for form in row.split()[1:]}


FIRST_PERSON = table("i me my mine myself we us our ours ourselves")
SECOND_PERSON = table("you your yours yourself")
THIRD_PERSON = table("he him his himself she her hers herself they them their theirs themselves")
SUBJECT_PRONOUNS = table("i we you he she they")
POSSESSIVES = table("my our your his her their")
DETERMINERS = POSSESSIVES | table("a an the this that these those some any another each every both all")
BE = table("am is are was were be been being")
MODALS = table("can could will would shall should may might must")
AUXILIARIES = BE | MODALS | table("have has had do does did")
NEGATORS = table("not no never neither nor none nothing nobody without hardly barely rarely seldom")
PREPOSITIONS = table(
    "about above across after against along among around as at before behind below beside between by down during for "
    "from in inside into like near of off on onto out outside over past per since than through till to towards under "
    "until up upon via with within without"
)
CONJUNCTIONS = table("and but or so because cause cos although though while whereas when whenever if unless then plus")
QUESTION_WORDS = table("what which who whom whose where when why how")
ADVERBS = table(
    "also always usually often sometimes still just really very quite pretty currently now recently already even only "
    "too actually basically honestly literally absolutely totally definitely completely genuinely obviously seriously "
    "mostly mainly generally normally typically regularly ever again anyway here there much more most lot lots bit "
    "super rather well yet longer anymore lately"
)
INTERJECTIONS = table(
    "oh ah ooh wow hey hi hello yeah yes yep yup nope nah okay ok right sure sorry please thanks look listen see "
    "alright"
)
FUNCTION_WORDS = frozenset().union(
    *(FIRST_PERSON, SECOND_PERSON, THIRD_PERSON, DETERMINERS, AUXILIARIES, NEGATORS, PREPOSITIONS - {"like"}),
    *(CONJUNCTIONS, QUESTION_WORDS, ADVERBS, INTERJECTIONS - {"look", "listen", "see", "right"}),
    table(
        "it its itself 's such other others else anything thing things something stuff one ones get got gets getting "
        "having"
    ),
)
TIMES = table(
    "today tonight tomorrow yesterday morning afternoon evening night day week weekend weekday month year daily weekly "
    "monthly last next ago time times hour minute spring summer autumn winter monday tuesday wednesday thursday friday "
    "saturday sunday lunchtime forever nowadays"
)

RELATIONS = table(
    "mother father parent brother sister sibling son daughter child baby toddler wife husband spouse partner "
    "girlfriend "
    "boyfriend fiance fiancee ex aunt uncle cousin niece nephew grandmother grandfather grandparent grandson "
    "granddaughter grandchild stepmother stepfather stepson stepdaughter twin friend neighbour colleague boss "
    "flatmate landlord landlady tenant client teammate mentor eldest youngest"
)
STRANGERS = table(
    "guy man woman lady bloke girl boy person people someone somebody everyone everybody customer patient student "
    "teacher doctor driver caller character host guest author candidate"
)
PETS = table("dog cat puppy kitten rabbit hamster parrot horse")

PAST_FORMS = variants(
    "be was were, have had, do did, go went, get got, make made, take took, see saw, come came, know knew, give gave, "
    "find found, think thought, tell told, say said, become became, leave left, feel felt, bring brought, begin began, "
    "keep kept, hold held, write wrote, stand stood, hear heard, mean meant, meet met, run ran, pay paid, sit sat, "
    "speak spoke, lead led, grow grew, lose lost, fall fell, send sent, build built, draw drew, break broke, "
    "spend spent, drive drove, buy bought, wear wore, choose chose, eat ate, drink drank, sing sang, swim swam, "
    "teach taught, catch caught, fly flew, ride rode, sell sold, win won, sleep slept, wake woke, lend lent, "
    "learn learnt, dream dreamt, throw threw, fight fought, forget forgot, shoot shot, feed fed, beat beat"
)
PARTICIPLES = variants(
    "go gone, do done, take taken, see seen, know known, give given, begin begun, write written, speak spoken, "
    "grow grown, draw drawn, break broken, drive driven, wear worn, choose chosen, eat eaten, sing sung, fly flown, "
    "ride ridden, have has"
)
VERBS = frozenset(PAST_FORMS.values()) | table(
    "like love hate enjoy prefer adore dislike want need hope wish plan aim try live work play own use study move "
    "start "
    "stop quit help call ask believe value appreciate admire cook bake walk cycle climb paint read watch listen "
    "collect "
    "volunteer coach manage owe borrow rent smoke travel visit attend join support follow practise practice train save "
    "earn invest commute avoid miss look seem turn finish graduate retire marry hire report share talk stay knit dance "
    "snore suffer struggle swear reckon claim consider encourage offer seek express mention describe put let"
)
