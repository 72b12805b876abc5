"""What a label means in plain words. The model knows that "I eat no meat" is not "I eat steak", but not its name."""

import re

# Each pattern is a whole claim, after its "I". Whoever says one of the glosses has said the claim.
GLOSSES = {
    "am (?:a )?vegetarian|follow a vegetarian diet": ("do not eat meat",),
    "am (?:a )?vegan|follow a (?:vegan|plant based) diet": ("do not eat animal products", "only eat plants"),
    "am (?:a )?pescatarian": ("eat fish but no meat",),
    "am (?:a )?(?:teetotal\\w*|sober|non drinker)": ("do not drink alcohol",),
    "am a non smoker": ("do not smoke",),
    "am lactose intolerant": ("get ill from milk", "can not have dairy"),
    "am (?:gluten intolerant|co?eliac)|have co?eliac disease": ("get ill from gluten", "can not eat wheat"),
    "am allergic to (.+)|have an? (.+) allergy": ("get a rash from {}", "swell up from {}", "sneeze because of {}"),
    "have hay ?fever": ("sneeze because of pollen", "suffer from pollen"),
    "have diabetes|am (?:a )?diabetic": ("take insulin",),
    "have asthma|am asthmatic": ("use an inhaler",),
    "have insomnia|have (?:trouble|difficulty) sleeping": ("can not sleep most nights",),
    "am (?:short|near) ?sighted": ("can not see things far away",),
    "am (?:long|far) ?sighted": ("can not see things up close",),
    "am colou?r ?blind": ("can not tell colours apart",),
    "am hard of hearing|have hearing loss": ("can not hear well", "wear a hearing aid"),
    "am (left|right) handed": ("write with my {} hand",),
    "(?:get|am prone to|suffer from) (?:sea|car|travel|motion) ?sick\\w*": ("feel sick when I travel",),
    "am (?:afraid|scared|frightened) of heights|have a fear of heights": ("panic when I am high up", "get vertigo"),
    "am (?:afraid|scared|frightened) of (.+)|have a (?:fear|phobia) of (.+)": ("panic because of {}",),
    "am claustrophobic": ("panic in small spaces",),
    "am an? (?:early riser|morning person|early bird)": ("always get up early", "am at my best in the morning"),
    "am a night owl": ("usually stay up late",),
    "am a light sleeper": ("wake up at any noise",),
    "am (?:an )?introvert\\w*": ("get tired from being with people", "prefer to be alone"),
    "am (?:an )?extr[ao]vert\\w*": ("get energy from being with people",),
    "am punctual|value punctuality": ("am never late",),
    "am frugal|am thrifty": ("do not like to spend money",),
    "have a sweet tooth": ("love sweet food",),
    "am an? (?:avid|keen|big) reader|(?:love|enjoy|like) reading": ("read a lot of books", "read every day"),
    "am an only child": ("have no brothers or sisters",),
    "am single": ("have no partner", "am not seeing anyone"),
    "am engaged|(?:recently )?got engaged": ("am getting married",),
    "am (?:a )?widow\\w*": ("lost my husband", "lost my wife"),
    "am a homeowner|own (?:my|a) (?:own )?(?:home|house|flat|apartment)": ("bought my home", "pay a mortgage"),
    "rent (?:my|an?) (?:home|house|flat|apartment)|am a renter": ("am a tenant", "pay rent", "have a landlord"),
    "live alone": ("have my home to myself",),
    "am self employed": ("am my own boss", "am freelance"),
    "am retired": ("live on my pension", "have stopped working for good"),
    "am unemployed": ("have no job",),
    "work (?:remotely|from home)|am a remote worker": ("do my job at home", "never go to the office"),
    "am a (?:school ?)?teacher|work as a teacher": ("teach at a school", "have pupils"),
    "work night ?shifts?|work nights": ("work at night",),
    "am (?:looking|searching) for (?:a (?:new )?job|work)|am job hunting": ("am applying for jobs",),
    "(?:do not like|dislike|avoid) spicy food": ("can not handle heat", "can not eat chilli"),
    "am fluent in (\\w+)|speak (\\w+) fluently": ("speak {} as my first language", "grew up speaking {}"),
    "(?:have|suffer from) (\\w+)$": ("was diagnosed with {}",),
    "am bilingual": ("speak two languages",),
    "am an atheist": ("do not believe in god",),
    "(?:drive|own|have) an electric (?:car|vehicle)": ("plug in my car", "charge my car"),
    "(?:use|take|commute by) public transport(?:ation)?(?: to work)?": (
        "take the bus to work",
        "take the train to work",
    ),
    "volunteer (.+)": ("help out {} unpaid",),
    "(?:prefer|like) texting (?:to|over) (?:phone )?call\\w+": ("would rather get a message than a call",),
}
_PATTERNS = {re.compile(f"i (?:{pattern})"): glosses for pattern, glosses in GLOSSES.items()}


def glosses_of(claimed: str) -> tuple[str, ...]:
    """`claimed` is a claim's `plain` words."""
    for pattern, glosses in _PATTERNS.items():
        if hit := pattern.fullmatch(claimed):
            return tuple(f"I {gloss}.".format(*filter(None, hit.groups())) for gloss in glosses)
    return ()
