"""The broadcast signal, on invented talk."""

import pytest

from domain.receipts.broadcast import signal
from domain.receipts.broadcast_phrases import Phrasebook
from domain.speech.lines import Voice, Whose
from tests.talk import talk

ADVERT = "tired of cold feet / order now and get thirty percent off / terms and conditions apply"
SCENE = """hey what are you doing in my kitchen / i'm making you breakfast / why what did you break / nothing /
    you don't know where we keep the eggs / okay i kissed your sister / you what / it was an accident /
    how do you kiss someone by accident / there was a step / oh my god / hi guys / oh no you told him /
    i can't believe you two / look we were gonna tell you / when / at the wedding / there's a wedding / no / not yet /
    honey sit down / don't honey me / come on you love us / i hate you both / do you want toast / yes please /
    thank you / now get out of my house / it's my house / then why is my name on the door / you wrote it there /
    and you never said a word"""
MEETING = """so i think the export is kind of slow / yeah / and it's probably the the index / right /
    i mean we could sort of rebuild it / yeah / but that takes a little bit of planning / mhm / so maybe on thursday /
    okay / and the other thing is the / the migration you mean / yeah i guess that's basically finished / right /
    because we ran it on staging and it was actually fine / sure / so i'll update the ticket / yeah"""
NARRATION = """high in the mountains winter comes early / few mammals are able to survive here /
    but this female has a problem / her calf is only three days old / and a puma has been watching the herd since dawn /
    the hunter must get within twenty metres / this time the calf is lucky / but the puma has cubs of her own /
    and she has not eaten for a week"""


def overheard(*scripts, label="Unknown", **options):
    return talk(*[(label, line.strip()) for script in scripts for line in script.split("/")], **options)


@pytest.mark.parametrize(
    ("cue", "script"),
    [
        ("advert-phrasing", ADVERT),
        ("scripted-cadence", SCENE),
        ("show-phrasing", "Previously on The Long Acre… / You sold the farm!"),
        ("podcast-phrasing", "I’m your host / and this is episode 41"),
        ("video-phrasing", "what's up guys / everything is linked down below"),
        ("presenter-phrasing", "as you can see it fits / and there you have it / let me know in the comments"),
        ("news-phrasing", "our top story / police say nobody was hurt"),
        ("commentary-phrasing", "what a strike / the keeper had no chance / deep into added time"),
        ("drama-phrasing", "objection your honour / overruled"),
        ("third-person-narration", "chapter two / who is there she whispered"),
        ("third-person-narration", NARRATION),
        ("refrain", "hold me till the morning / we can make it through / " * 2),
    ],
)
def test_each_genre_is_known_by_a_named_cue(cue, script):
    found = signal(overheard(script))
    assert (found.likely, found.cues[0]) == (True, cue)
    assert 0.5 <= found.score <= 1


@pytest.mark.parametrize(
    "script",
    [
        MEETING,
        "hey / what do you want / come on tell me",
        "these were twenty percent off / oh nice where",
        "as you can see it's broken / you're going to want to replace that / how much",
        "welcome back how was the holiday / lovely thanks",
        "have you listened to that podcast / the last episode yes / their listeners are so loyal",
    ],
)
def test_real_talk_is_not_flagged(script):
    assert not signal(overheard(script)).likely


def test_narration_that_is_answered_is_someone_telling_a_story():
    assert not signal(overheard(NARRATION, "really / i think you told me that / yeah maybe i did")).likely


def test_fluent_delivery_counts_only_beside_phrasing():
    steps = "/".join(f"then you fold edge number {letter} over" for letter in "abcdefgh")
    assert not signal(overheard(steps)).likely
    assert signal(overheard(steps, "and there you have it")).cues[0] == "uninterrupted-delivery"
    assert signal(overheard(steps, "and there you have it")).likely


def test_what_counts_against_is_named_too():
    assert "real-rambling" in signal(overheard(MEETING, MEETING)).cues


@pytest.mark.parametrize(("label", "likely"), [("Robin", False), ("Priya", False), ("SPEAKER_1", True)])
def test_only_a_voice_that_could_be_a_loudspeaker_fires_a_cue(label, likely):
    assert signal(overheard(ADVERT, label=label)).likely is likely


def test_the_wearer_speaking_over_it_does_not_hide_it():
    assert signal(
        talk(("Unknown", "we'll be right back"), "any crisps left", ("Unknown", "after these messages"))
    ).likely


def test_the_wearers_word_settles_it():
    heard = overheard(MEETING)
    lines = tuple(line.model_copy(update={"voice": Voice(whose=Whose.BROADCAST)}) for line in heard.lines)
    found = signal(heard.model_copy(update={"lines": lines}))
    assert (found.likely, found.cues[0]) == (True, "marked-as-broadcast")


@pytest.mark.parametrize(
    ("summary", "playing"),
    [
        ("A hospital drama is playing on the TV.", True),
        ("Robin listens to a history podcast.", True),
        ("Robin talks about dinner while a quiz show plays.", True),
        ("The audio appears to be from a sitcom.", True),
        ("A podcast about sleep.", True),
        ("Robin tidies up with the radio on.", True),
        ("Robin and Hana talked about a TV show they watched.", False),
        ("They discuss a documentary on television last night.", False),
        ("Robin plans to watch a film.", False),
        ("They catch up. Hana watched a film last night.", False),
        ("Lunch in a cafe, with music playing.", False),
        ("A video call about the budget.", False),
        ("Robin shares good news about the house.", False),
        ("Good news about the house.", False),
        ("They listen to the news that Hana is moving.", False),
        ("Robin watches the children play.", False),
    ],
)
def test_a_summary_counts_only_if_something_was_playing(summary, playing):
    assert signal(overheard("it was not his / then whose", summary=summary)).likely is playing


def test_a_long_day_is_judged_by_a_good_part_of_it():
    assert not signal(overheard(*[MEETING] * 45, ADVERT, SCENE, *[MEETING] * 45)).likely
    assert signal(overheard(*[MEETING] * 40, *[SCENE] * 30)).likely


def test_silence_and_voice_notes_are_no_broadcast():
    assert signal(talk()).cues == ()
    assert not signal(overheard(ADVERT, id="note-1", summary="An advert plays.")).likely


def test_a_phrasebook_spells_out_choices_and_line_ends():
    book = Phrasebook({"greeting": "^ good (morning|evening), bye (now|) $"})
    assert [phrase for _, phrase in book.find(["^", "good", "evening", "good", "morning", "bye", "$"])] == [
        ("^", "good", "evening"),
        ("bye", "$"),
    ]


def test_lively_talk_is_no_broadcast_if_bees_summary_has_nothing_playing():
    assert signal(overheard(SCENE)).likely
    assert not signal(overheard(SCENE, summary="Robin and a friend quarrel about a promise.")).likely
    assert signal(overheard(SCENE, summary="A drama was playing.")).likely
