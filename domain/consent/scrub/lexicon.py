"""What kind of word a word is, whatever its case. `scripts/build_lexicon.py` makes the list, and NOTICE credits it."""

import gzip
import json
import unicodedata
from enum import StrEnum
from functools import cache
from pathlib import Path

LEXICON = Path(__file__).parent / "words" / "lexicon.json.gz"


class Kind(StrEnum):
    GIVEN = "given"  # priya, john
    FAMILY = "family"  # okafor
    GIVEN_OR_WORD = "given-or-word"  # mark, grace
    FAMILY_OR_WORD = "family-or-word"  # baker
    SELDOM_A_NAME = "seldom-a-name"  # goldsmith, and any rare word
    WORD = "word"
    PROPER = "proper"  # a place, a people, a brand or somebody famous
    PRODUCT = "product"  # software that is named like a person
    UNLISTED = "unlisted"

    @property
    def is_name(self) -> bool:
        return self in (Kind.GIVEN, Kind.FAMILY)

    @property
    def is_word(self) -> bool:
        return self in (Kind.GIVEN_OR_WORD, Kind.FAMILY_OR_WORD, Kind.SELDOM_A_NAME, Kind.WORD)


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


def either(phrases: str) -> str:
    """A pattern for any of the phrases. White space parts them, and `_` is the space inside one."""
    return "(?:" + "|".join(phrases.split()).replace("_", r"\s") + ")"


DETERMINERS = vocabulary("a an the my your his her its our their this that these those some any no every each another")
PRONOUNS = vocabulary("i you he she it we they me him us them who what which there")
PREPOSITIONS = vocabulary(
    """to of in on at by for from with without about into onto over under up down off out via per before after until
    till since near past behind opposite between through against during"""
)
GLUE = (DETERMINERS | PRONOUNS | PREPOSITIONS) | vocabulary(
    """and or but so if as than then when where why how because while not is are was were be been am do does did have
    has had would can could shall should must might just also too very yes yeah ok okay oh um uh er well please here
    now again more all both 's 't 'd 'm 'll 're 've"""
)
TITLES = vocabulary(
    """mr mrs ms miss mx dr doctor prof professor sir dame rev reverend aunt auntie aunty uncle grandma grandpa granny
    nurse officer judge justice captain sergeant senator president coach pastor rabbi imam councillor
    chief speaker chairman mayor governor secretary honor honour"""
)
PARTICLES = vocabulary("van von der den de del della di da dos du la le al el bin ibn ben ter st mc mac")
UNITS = vocabulary(
    """dollars pounds euros bucks quid yen rupees cents percent thousand million billion k people users customers rows
    records requests messages events items views bytes kb mb gb ms milliseconds seconds minutes hours days weeks months
    years miles km kilometres kilometers metres meters feet times points steps words lines tokens am pm o'clock"""
)
CALENDAR = vocabulary("january february march april may june july august september october november december")

# What the sources get wrong about speech.
_CORRECTIONS = {
    Kind.GIVEN: """aline amir barney beau beryl cal deb dirk felicity homer lea myrtle patsy rhea sonny waldo matt ken
        hank phoebe jasper mickey noel lily meg mo colleen derrick cooper jenny molly shah khan ed al""",
    Kind.GIVEN_OR_WORD: """abbey aria belle charity chandler curt dolly eddy eve gale harmony mercy opal patience
        prudence rusty sage sawyer tucker viola woody will may april june august hope pat rob nick rich art chuck cliff
        rod ivy iris pearl dick poppy violet olive fern willow wren laurel basil ginger kit kitty miles wade clay heath
        chip cam bud buddy drake jean christian harper carter piper scarlet sky skye river reed norm herb sandy maxim
        marina flora raven max jade sierra savannah tanner roger mason frank daisy holly heather mac don val""",
    Kind.FAMILY_OR_WORD: "black white young",
    Kind.SELDOM_A_NAME: """guy dev tikka masala lassi korma biryani paneer dal naan chai miso ramen pho feta gouda
        rioja""",
    Kind.WORD: """ok gonna wanna gotta kinda sorta dunno lotta outta lemme gimme gotcha cos cuz em ya yah yay yep nah
        nope huh hmm mm mhm uh um er erm ah aha aw aww woah woohoo ceo ooh oof ugh eh ha haha whoa alright anyways didn
        doesn isn wasn aren weren haven hasn hadn won wouldn couldn shouldn ain mum mam mama papa nana nan gran dada bro
        sis hun ciao ta app apps admin devs ops config repo auth async infra prod env api cli ui sim sync demo beta meta
        info wifi vlog emoji sudo regex cron json yaml eta asap vat min sec mic lat lon sys lib var del temp inbox
        online offline pm ai""",
    Kind.PROPER: """monday tuesday wednesday thursday friday saturday sunday january february september october november
        december christmas easter santa english french german irish welsh dutch spanish italian american america asia
        africa india china kenya israel france england ireland scotland holland london paris berlin boston texas tesco
        costa ikea amazon google nike disney tesla honda toyota nissan mercedes ferrari lego pilates covid muslim hindu
        arab phd""",
    Kind.PRODUCT: """kafka jenkins django redis postgres kubernetes grafana kibana jira ansible terraform nginx linux
        ubuntu debian mongo mongodb mariadb cassandra hadoop hugo jekyll gatsby travis julia ada pascal haskell erlang
        perl java kotlin scala lua deno alexa siri cortana claude gemini watson athena aurora presto trino kinesis
        fargate lambda sentry datadog splunk prometheus loki jaeger istio argo vercel heroku netlify figma asana trello
        okta twilio gradle maven mocha selenium cypress puppeteer lerna babel vite vue svelte laravel symfony tomcat
        apache solr lucene flink luigi keras numpy pandas jupyter celery sidekiq nagios zabbix github gitlab hasura
        prisma sinatra jinja pydantic ruby pytest mypy kubectl eslint webpack pulumi traefik bee twitter reddit tiktok
        linkedin instagram docker stripe cloudflare fastly azure sqlite postgresql mysql aws snowflake logstash circleci
        rollbar linode elixir devops imac""",
}


def fold(word: str) -> str:
    """Without case or accents, since a transcript may spell one name several ways."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _kinds() -> dict[str, Kind]:
    listed = json.loads(gzip.decompress(LEXICON.read_bytes()))
    kinds = {word: kind for kind in Kind for word in listed.get(kind, ())}
    kinds |= {word: kind for kind, words in _CORRECTIONS.items() for word in words.split()}
    return kinds | dict.fromkeys(GLUE | TITLES, Kind.WORD)


def kind_of(folded: str) -> Kind:
    if folded.startswith(("o'", "d'", "mc")) and len(folded) > 4 and folded != "o'clock":
        return Kind.FAMILY
    if len(folded) < 2 or folded.isdigit() or "'" in folded:
        return Kind.WORD
    return _kinds().get(folded, Kind.UNLISTED)
