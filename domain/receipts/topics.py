"""Everyday topics, and the words that touch them.

Stored facts are indexed by them, so that "is a vegetarian" is compared with "loves bacon" though they share no word.
A topic only earns two facts a reading. It is never evidence.
"""

from collections import defaultdict
from collections.abc import Iterable

from domain.speech.words import Word, stem

TOPICS = {
    "home": "live reside home house flat move based rent mortgage landlord tenant lease homeowner own bought "
    "property address",
    "origin": "born raised grew native hometown originally childhood birthplace nationality citizen passport "
    "upbringing",
    "job": "work job employed employer employee career profession company firm office shift boss freelance business "
    "hired promoted retired pension unemployed redundant salary remote remotely colleague manager founder",
    "teaching": "teach teacher tutor lecturer professor pupil classroom class lesson school marking",
    "study": "study student degree university college course exam graduate phd doctorate thesis masters learn revise",
    "care": "nurse doctor surgeon physician hospital ward patient clinic midwife paramedic ambulance dentist vet",
    "software": "software developer programmer engineer code coding program python java laptop computer linux editor",
    "trades": "lawyer solicitor barrister court attorney accountant plumber electrician carpenter builder mechanic "
    "chef",
    "diet": "vegan vegetarian pescatarian meat beef pork chicken steak bacon lamb burger fish plant animal halal "
    "kosher diet",
    "allergy": "allergy intolerant intolerance coeliac celiac gluten wheat lactose dairy milk cheese nut peanut "
    "shellfish "
    "prawn rash hives swell throat epipen sneeze pollen hay reaction",
    "food": "eat food meal breakfast lunch dinner snack restaurant cuisine takeaway skip fasting",
    "spice": "spicy spice hot chilli chili curry mild heat pepper",
    "sweets": "sweet dessert pudding cake chocolate sugar candy tooth biscuit",
    "cooking": "cook bake kitchen recipe oven bread sourdough loaf homemade scratch",
    "coffee": "coffee espresso latte cappuccino americano caffeine decaf tea brew cuppa",
    "alcohol": "alcohol drink beer wine whisky gin pint booze sober teetotal teetotaller pub",
    "smoking": "smoke smoker cigarette vape nicotine tobacco pack",
    "health": "diabetes diabetic insulin asthma inhaler migraine headache medication pill tablet pressure arthritis "
    "pain",
    "senses": "glasses spectacles specs lenses contacts sighted eyesight vision blind deaf hearing",
    "sleep": "sleep insomnia awake wake early riser morning dawn night owl late bed alarm midnight nap",
    "fear": "afraid fear scared terrify phobia frighten petrified anxious nervous panic dread freak",
    "heights": "heights high ladder vertigo cliff",
    "marriage": "married wife husband spouse wedding single divorced engaged fiance fiancee proposed partner "
    "girlfriend "
    "boyfriend dating widow widowed relationship anniversary",
    "children": "child son daughter parent mother father baby toddler twin boy girl pregnant expecting due childless",
    "siblings": "sibling brother sister twin eldest youngest child",
    "grandchildren": "grandparent grandmother grandfather grandchild grandson granddaughter",
    "pets": "pet dog puppy pup cat kitten labrador spaniel terrier retriever collie beagle poodle greyhound tabby "
    "rabbit",
    "commute": "commute cycle cyclist bike pedal ride walk foot bus train tube metro subway tram transport transit",
    "driving": "drive car vehicle licence license van truck electric ev petrol charge motorbike motorcycle wheel",
    "travel": "travel trip fly flight plane holiday abroad visit airport aisle seasick",
    "running": "run runner jog marathon parkrun mile race",
    "fitness": "gym exercise workout fitness lift weights train yoga pilates swim swimmer pool laps lengths",
    "outdoors": "hike hiking trail hill mountain camp tent climb boulder outdoors nature trek ramble ski",
    "sport": "football soccer rugby cricket tennis golf basketball netball hockey team match season supporter sport "
    "league",
    "music": "music musician instrument guitar piano violin cello drums bass band sing singer choir song jazz rock "
    "gig album",
    "reading": "read reader book novel fiction library paperback kindle audiobook author write writer poetry",
    "screen": "film cinema television series watch horror comedy documentary podcast",
    "games": "game gamer gaming console xbox playstation chess puzzle crossword sudoku poker",
    "craft": "art artist paint draw sketch canvas pottery clay knit crochet sew wool photo photography camera woodwork",
    "garden": "garden gardener allotment grow plant vegetable tomato flower weed greenhouse",
    "language": "language speak fluent bilingual tongue french spanish german italian portuguese mandarin japanese "
    "arabic",
    "faith": "religion religious church mosque synagogue temple pray god faith christian catholic muslim jewish "
    "atheist mass",
    "money": "money save savings invest debt loan owe borrow lend budget frugal bank shares stocks pay earn",
    "giving": "volunteer charity donate unpaid shelter fundraise donor",
    "contact": "text message call phone ring email voicemail iphone android",
    "company": "introvert extrovert shy sociable outgoing crowd party alone quiet social",
    "order": "tidy messy neat organised clutter punctual late",
    "age": "old age birthday turned born",
    "hands": "handed hand lefty southpaw",
    "weather": "cold winter snow heat summer warm rain weather freezing",
}

_TOPICS_OF_STEM: defaultdict[str, set[str]] = defaultdict(set)
for _topic, _words in TOPICS.items():
    for _word in _words.split():
        _TOPICS_OF_STEM[stem(_word)].add(f"@{_topic}")


def topics_of(words: Iterable[Word]) -> frozenset[str]:
    """Each begins with @, so topics and stems can share an index."""
    return frozenset(topic for word in words for topic in _TOPICS_OF_STEM.get(word.stem, ()))
