"""What must be exact, whatever the reader thinks: a fact's numbers and names were really said."""

from collections.abc import Sequence

from domain.receipts.passages import Passage
from domain.receipts.wording import Wording
from domain.speech.windows import REACH
from domain.speech.words import Word, read_words

ROOT = 4  # letters that "Italy" shares with "Italian"
ONE = "#1"  # often said as "a"


def veto(fact: Wording, passages: Sequence[Passage]) -> str | None:
    """A number must be in or beside the passages. A name may be anywhere in the conversation, or be a speaker's."""
    near = [word for passage in passages for each in passage.around(REACH) for word in each.words]
    if numbers(fact.words) - numbers(near):
        return "wrong-number"
    if named := names(fact):
        among = passages[0].among
        labels = read_words(" ".join({line.label for line in among.conversation.lines}))
        if named - {word.text[:ROOT] for word in (*labels, *(word for each in among.all for word in each.words))}:
            return "wrong-name"
    return None


def numbers(words: Sequence[Word]) -> set[str]:
    return {word.stem for word in words if word.is_number} - {ONE}


def names(fact: Wording) -> set[str]:
    opens = fact.statement.startswith(fact.gist)  # then its first capital says nothing
    return {
        word.text[:ROOT]
        for word in fact.words[opens:]
        if fact.gist[word.start : word.end].istitle() and word.is_content and not word.is_number
    }
