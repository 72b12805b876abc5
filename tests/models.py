"""The real local models, loaded once for all the tests that need them, and a stand-in for the reader."""

from domain.speech.reader import Answer, Who
from lambdas.adapters.models import LocalModels, assemble, cache_folder

MODELS = LocalModels(cache_folder(), assemble)


class Scripted:
    """Real embeddings, and a reader that gives `answer`, unless the speaker's words hold a key of `unless`."""

    ready = True
    embed, sketch, names = MODELS.embed, MODELS.sketch, MODELS.names

    def __init__(self, answer=Answer.ASSERTS, unless=None, sure=1.0):
        self._answer, self._unless, self._sure, self.asked = answer, unless or {}, sure, []

    def read(self, queries):
        self.asked += queries
        return [{each: self._sure * (each is self._answer_to(query)) for each in Answer} for query in queries]

    def _answer_to(self, query):
        said = " ".join(turn.text for turn in query.window if turn.who in (Who.SAME, Who.WRITTEN))
        return next((answer for words, answer in self._unless.items() if words in said), self._answer)
