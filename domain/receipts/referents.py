"""Who "she" and "you" are, where the talk leaves no doubt."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile

from domain.receipts.subjects import RELATIONS, STRANGERS, TIMES
from domain.speech import vocabulary as v
from domain.speech.acts import is_question, phrases
from domain.speech.clauses import Clause, body
from domain.speech.lines import Conversation, Whose
from domain.speech.words import Word, plain, read_words, stems

NEVER = {
    "he": stems(v.table("mother sister daughter wife girlfriend aunt niece grandmother granddaughter")),
    "she": stems(v.table("father brother son husband boyfriend uncle nephew grandfather grandson")),
}
NEVER |= {"his": NEVER["he"], "her": NEVER["she"]}
FEELS = r"(?:(?:love|adore|hate|like|stand|eat|drink)s?|allergic to|(?:terrified|scared|afraid) of)"
ATTITUDE = phrases(rf"{FEELS} (?:them|it)$")
FEELING = phrases(rf"{FEELS} (?!them|it|that|this)\w+$")  # "she hates olives", before "but I love them"
MEMORY = 3  # clauses


def with_referents(said: Sequence[Clause], heard: Sequence[Clause]) -> list[Clause]:
    """ "How is your sister", "she is a vet now" reads "my sister is a vet now". `heard` is the turn before."""
    mentions = [_mention(clause, "your") for clause in heard[-MEMORY:]]
    resolved = []
    for clause in said:
        at = len(clause) - len(body(clause))
        person = next((each for each in reversed(mentions[-MEMORY:]) if each is not None), None)
        pronoun = clause[at] if at < len(clause) else None
        if person and pronoun and pronoun.text in NEVER and person[0].stem not in NEVER[pronoun.text]:
            mine = replace(pronoun.reworded("my"), after="")
            owning = [pronoun.reworded("'s")] * (pronoun.text in v.POSSESSIVES)
            clause = (*clause[:at], mine, pronoun.reworded(person[0].text), *owning, *clause[at + 1 :])
        mentions.append(_mention(clause, "my"))
        resolved.append(clause)

    def before(n: int) -> Sequence[Clause]:
        contrast = n and resolved[n][0].text in ("but", "though", "whereas") and FEELING.search(plain(resolved[n - 1]))
        return resolved[:n] if contrast else heard if n < 2 else ()

    return [_with_object(clause, before(n)) for n, clause in enumerate(resolved)]


def _with_object(clause: Clause, heard: Sequence[Clause]) -> Clause:
    """ "Have some olives", "I hate them" reads "I hate olives"."""
    if not heard or not ATTITUDE.search(plain(clause)):
        return clause
    backwards = dropwhile(lambda word: not word.is_content, reversed(heard[-1]))
    thing = list(takewhile(lambda word: word.is_content and not word.is_past and word.text != "like", backwards))[:2]
    felt = FEELING.search(plain(heard[-1]))
    thing = thing[:1] if felt else thing
    pronoun = clause[-1]
    # "I love it" is as often about the news as about its last noun.
    fits = thing and (thing[0].text.endswith("s") if pronoun.text == "them" else felt or is_question(heard[-1]))
    if not fits or thing[0].stem in TIMES:
        return clause
    named = [replace(pronoun.reworded(word.text), after="") for word in reversed(thing)]
    return (*clause[:-1], *named[:-1], replace(named[-1], after=pronoun.after))


def _mention(clause: Clause, possessive: str) -> tuple[Word, ...] | None:
    """The speaker's relation, if that is the only person mentioned; empty if anyone else is; None if nobody is."""
    people = [
        at
        for at, word in enumerate(clause)
        if word.stem in RELATIONS | STRANGERS
        or (at and _is_name(word) and clause[at - 1].text in ("and", "with", "met"))
    ]
    if not people:
        return () if _is_name(clause[0]) else None
    at = people[0]
    return (clause[at],) if len(people) == 1 and possessive in [w.text for w in clause[max(0, at - 2) : at]] else ()


def _is_name(word: Word) -> bool:
    return bool(word.capital) and word.is_content and word.stem not in TIMES


def listener_of(conversation: Conversation, turns: Sequence[Sequence[Word]]) -> Word | None:
    """The one other person in a conversation, by Bee's label or by what the wearer keeps calling them."""
    named = {person for line in conversation.lines for person in line.voice.people if line.voice.whose is Whose.OTHER}
    if named:
        return next(iter(read_words(named.pop())), None) if len(named) == 1 else None
    called = Counter(
        word.text[:3]
        for turn in turns
        if conversation.lines[turn[0].line].voice.whose is Whose.WEARER
        for before, word in pairwise(turn)
        if _is_name(word) and word.after and (before.after == "," or before.text in v.INTERJECTIONS)
    )
    return next((Word(name, name) for name, times in called.most_common(1) if times > 1), None)


def same_name(word: Word, listener: Word) -> bool:
    return bool(word.capital) and word.text.startswith(listener.text)


def addressing(name: Word, said: Sequence[Word]) -> Iterator[Word]:
    """The words with the listener's name for "you"."""
    for at, word in enumerate(said):
        named = replace(word, text=name.text, stem=name.stem, capital=name.capital)
        if word.text == "your":
            yield from (named, word.reworded("'s"))
        elif word.text == "are" and at and said[at - 1].text == "you":
            yield word.reworded("is")
        else:
            yield named if word.text == "you" else word
