"""What we cannot read, we withhold and do not judge."""

import pytest

from domain.consent.language import foreign_lines, is_foreign
from lambdas.services.reminders.records import Reminder

FOREIGN = [
    "Ich habe gestern mit Frau Schneider gesprochen",
    "Mi número es seis uno dos tres cuatro cinco",
    "昨天我和Priya吃饭了",
    "I had lunch with सुनीता शर्मा today",
    "mera naam sunita hai",
    "I told her vivo en la calle mayor cinco cerca del parque and she laughed",
]


@pytest.mark.parametrize("text", FOREIGN)
def test_other_languages_are_told_from_english(text):
    assert is_foreign(text)


@pytest.mark.parametrize(
    "text",
    [
        "metformin",
        "yep",
        "Kwame Nkrumah",
        "kubectl rollout restart",
        "they've gone to oksana kovalenko or giuseppe esposito",
        "it takes 5 μs",
        "José loves his crème brûlée",
        "",
    ],
)
def test_names_jargon_and_short_answers_are_english(text):
    assert not is_foreign(text)


def test_a_short_line_follows_the_same_speakers_foreign_ones():
    said = [("A", "Wir haben gestern mit dem Arzt gesprochen"), ("A", "Anna hat Krebs"), ("A", "I am so sorry")]
    assert foreign_lines(said) == [True, True, False]


def test_an_agent_gets_a_marker_and_no_summary(world):
    id = world.talk(*FOREIGN[:3], "That was all of it.", summary="Robin spoke with Frau Schneider.")
    transcript = world.agent.get(f"conversations/{id}")
    assert [line["text"] for line in transcript["lines"]] == [
        *["[withheld: not in English]"] * 3,
        "That was all of it.",
    ]
    assert transcript["summary"] is None
    assert world.agent.get(f"conversations/{id}/summary")["refusal"]["code"] == "REFUSAL_NOT_ENGLISH"
    assert world.api.get(f"conversations/{id}")["lines"][0]["text"] == FOREIGN[0]


@pytest.mark.parametrize("fact", ["Robin is allergic to peanuts", "Robin es alérgico a los cacahuetes"])
def test_a_fact_from_such_talk_is_not_judged_and_does_not_ring(world, fact):
    id = world.hear(fact, "Soy alérgico a los cacahuetes")
    world.settle()
    receipt = world.receipt(id)
    assert "not in English" in receipt["reason"] and receipt["evidence"] is None
    assert not list(world.engine.records.all(Reminder)), "it would use up one of the day's reminders"
    assert not world.bee.todos and world.agent.get(f"receipts/{id}")["fact"] is None
    assert [(group["key"], group["suggested"]) for group in world.api.get("backlog")["groups"]] == [
        ("not-english", None)
    ]


def test_scrub_withholds_such_lines_and_says_so(earwitness):
    ran = earwitness("scrub", stdin=f"{FOREIGN[0]}\nHello there.\n".encode())
    assert (ran.code, ran.out) == (0, "[withheld: not in English]\nHello there.\n")
    assert "1 line not in English" in ran.err
