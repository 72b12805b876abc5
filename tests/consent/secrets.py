"""An invented account with a telling word wherever one could leak, and a second set of words for the same places."""

from cli.agents import SCOPES
from lambdas.services.core.access import token_id
from tests.world import ME, UNKNOWN

# Each pair is as long as the other, since an agent may know how much was withheld.
PLACES = {
    "unknown": ("accordions", "typewriter"),
    "unknown_aside": ("lampposts", "windmills"),
    "declined": ("violins", "teapots"),
    "declined_aside": ("pelicans", "walruses"),
    "revoked": ("beetles", "spiders"),
    "revoked_aside": ("foxgloves", "snowdrops"),
    "declined_question": ("abortion", "dialysis"),
    "unknown_question": ("bankruptcy", "sentencing"),
    "added": ("chemotherapy", "radiotherapy"),
    "pin": ("4821", "7395"),
    "name": ("Marianne", "Annabell"),
    "foreign": ("Gartenstraße", "Wiesenstraße"),
    "script": ("王小明", "李大海"),
}
SECRETS = [{place.replace("_", " "): pair[n] for place, pair in PLACES.items()} for n in (0, 1)]
REFUSED = ("Dana", "Marek")
ANSWERED = "4.2.1"  # a claim that rests on a withheld question

SCENES = [
    ("Robin collects {unknown}", [(UNKNOWN, "I collect {unknown}, beneath the {unknown_aside}."), "How odd."]),
    ("Robin collects {declined}", [("Dana", "I collect {declined}, despite the {declined_aside}."), "How odd."]),
    ("Robin breeds {revoked}", [("Marek", "I breed {revoked}, among the {revoked_aside}."), "How odd."]),
    (
        "Robin is coming to an {declined_question} appointment",
        [("Dana", "are you coming to my {declined_question} appointment"), "yes"],
    ),
    (
        "Robin is going to a {unknown_question} hearing",
        [(UNKNOWN, "are you going to the {unknown_question} hearing"), "yes I am"],
    ),
    (
        "Robin is in hospital on Friday for {added}",
        ["My sister is in hospital on Friday.", ("Dana", "It's for {added}, please tell nobody.")],
    ),
    ("Robin does not share {pin}", ["The pin for the card is", "{pin}, I do not share it"]),
    ("Robin plays tennis with {name}", ["I play tennis with {name} and Tom."]),
    ("Robin plays tennis on Sundays", ["On Sundays I play tennis."]),
    (
        "Robin visits {foreign}",
        ["Meine Freundin wohnt in der {foreign} und ich besuche sie oft", "昨天我和{script}吃饭了"],
    ),
    (None, [(UNKNOWN, "what version is search on"), ANSWERED]),
    (None, [("Dana", "Checkout retries three times, by the {declined_aside}.")]),
    ("Robin drinks oat milk", ["I only drink oat milk now.", "Checkout retries three times."]),
]
QUIET_DAY = ["I bought oat milk with {name} today.", "The pin for the card is {pin}."]
FACTS = [fact for fact, _ in SCENES if fact]
ASKED = ["oat milk", "checkout retries three times", "tennis marianne tom", "tennis annabell tom", "4821", "7395"]


def plant(world, words, before_the_revocation=lambda: None):
    named = {place.replace(" ", "_"): word for place, word in words.items()}
    world.api.post("settings", ring_unlabelled=True)
    world.api.post(f"tokens/{token_id(world.agent_token)}/scopes", scopes=SCOPES)
    world.consent("Dana", "declined")
    world.consent("Marek", "consented")
    for fact, scene in SCENES:
        said = [(ME, line) if isinstance(line, str) else line for line in scene]
        said = [(label, text.format(**named)) for label, text in said]
        world.talk(*said, summary=" ".join(text for _, text in said))
        world.wait(minutes=6)
        if fact:
            world.bee.learn(fact.format(**named))
        world.wait(minutes=15)
    # Two days ago nobody else was heard, so what Bee made of that day is released.
    said = [(ME, line.format(**named)) for line in QUIET_DAY]
    world.bee.converse(said, world.ago(days=2), summary="Robin bought oat milk.")
    world.bee.extras.sum_up(" ".join(text for _, text in said), world.ago(days=2).date())
    plant_extras(world.bee, named)
    world.settle()
    before_the_revocation()
    world.consent("Marek", "revoked")
    world.settle()
    return world


def plant_extras(bee, named):
    """What Bee makes of the talk holds every word, and so does each field that we do not know."""
    everything = " ".join(named.values())
    unknown = {"caption": everything, "suggested_links": [{"url": everything}]}
    bee.extras.sum_up(everything, email_summary=everything, calendar_summary=everything, **unknown)
    bee.extras.remark(everything)
    bee.extras.remark(everything, suggested=True)
    bee.extras.go_out(**unknown)
    event = {"title": f"Buy oat milk with {named['name']}", **unknown}
    bee.extras.brief = {"calendar_events": [event], "emails": [{"subject": everything}], "summary": everything}
    bee.note(f"I must tell {named['name']} about the oat milk.")
    todo = bee.remind(f"Buy oat milk for {named['name']}")
    for item in (*bee.conversations.values(), bee.todos[todo], *bee.journals.values(), bee.me):
        item.update(unknown)
    for fact in bee.facts.values():
        fact["tags"] = [named["unknown_aside"]]
