"""The word lists behind the tokeniser. Stems are stored, so a change to a word's forms makes old ones differ."""


def table(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _forms(rows: str) -> dict[str, str]:
    """Each comma-separated row is a word, then the forms that mean it."""
    return {form: row.split()[0] for row in rows.split(",") for form in row.split()[1:]}


FUNCTION_WORDS = table(
    # Pronouns and determiners
    "i me my mine myself we us our ours ourselves you your yours yourself he him his himself she her hers herself "
    "they them their theirs themselves a an the this that these those some any another each every both all "
    # Auxiliaries and negators
    "am is are was were be been being can could will would shall should may might must have has had do does did not "
    "no never neither nor none nothing nobody without hardly barely rarely seldom "
    # Prepositions, conjunctions and question words
    "about above across after against along among around as at before behind below beside between by down during "
    "for from in inside into near of off on onto out outside over past per since than through till to towards under "
    "until up upon via with within and but or so because cause cos although though while whereas when whenever if "
    "unless then plus what which who whom whose where why how "
    # Adverbs and interjections
    "also always usually often sometimes still just really very quite pretty currently now recently already even "
    "only too actually basically honestly literally absolutely totally definitely completely genuinely obviously "
    "seriously mostly mainly generally normally typically regularly ever again anyway here there much more most lot "
    "lots bit super rather well yet longer anymore lately oh ah ooh wow hey hi hello yeah yes yep yup nope nah okay "
    "ok sure sorry please thanks alright "
    # Words that stand for anything
    "'s anything else get gets getting got having it its itself one ones other others something stuff such thing "
    "things"
)
IRREGULAR_VERBS = _forms(
    "be was were, become became, begin begun began, break broken broke, bring brought, build built, buy bought, "
    "catch caught, choose chosen chose, come came, do done did, draw drawn drew, dream dreamt, drink drank, drive "
    "driven drove, eat eaten ate, fall fell, feed fed, feel felt, fight fought, find found, fly flown flew, forget "
    "forgot, get got, give given gave, go gone went, grow grown grew, have has had, hear heard, hold held, keep "
    "kept, know known knew, lead led, learn learnt, leave left, lend lent, lose lost, make made, mean meant, meet "
    "met, pay paid, ride ridden rode, run ran, say said, see seen saw, sell sold, send sent, shoot shot, sing sung "
    "sang, sit sat, sleep slept, speak spoken spoke, spend spent, stand stood, swim swam, take taken took, teach "
    "taught, tell told, think thought, throw threw, wake woke, wear worn wore, win won, write written wrote"
)
SAME_WORD = _forms(
    "mother mum mom mummy mommy mama mam, father dad daddy papa, child children kid kids kiddo kiddos, grandmother "
    "grandma granny gran nan nana, grandfather grandpa grandad granddad, grandchild grandchildren grandkids, aunt "
    "auntie, husband hubby, sister sis, neighbour neighbor neighbors, favourite favorite favorites fave fav, colour "
    "color colors, flatmate roommate housemate roommates housemates, colleague coworker coworkers, friend buddy "
    "buddies pal pals mate mates, film movie movies, bike bicycle bicycles, flat apartment, holiday vacation, "
    "television tv telly, university uni, photo pic pics picture pictures photograph, man men, woman women, wife "
    "wives, foot feet, tooth teeth, dollar bucks, pound quid, allergy allergic, tuesday tues, thursday thurs, "
    "business biz, vegetarian veggie, practise practice, theatre theater, grey gray, family fam"
)
