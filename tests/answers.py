"""The models' answers, kept in pytest's cache folder under a digest of the models and of the code that runs them."""

import hashlib
import os
import pickle
import sqlite3
import threading
from functools import cache
from pathlib import Path

from lambdas.adapters import models

FOLDER = Path(os.environ.get("MODEL_ANSWERS", Path(__file__).parents[1] / ".pytest_cache"))
_known, _lock = {}, threading.Lock()


@cache
def _database():
    code = b"".join(file.read_bytes() for file in sorted(Path(models.__file__).parent.glob("*.py")))
    FOLDER.mkdir(exist_ok=True)
    file = FOLDER / f"answers-{models.cache_folder().name}-{hashlib.sha256(code).hexdigest()[:8]}.db"
    database = sqlite3.connect(file, timeout=60, isolation_level=None, check_same_thread=False)
    database.executescript("PRAGMA synchronous = OFF; CREATE TABLE IF NOT EXISTS answers (key PRIMARY KEY, answer)")
    return database


def remembered(ask, questions):
    keys = {
        question: hashlib.sha256(f"{ask.__name__} {_plain(question)}".encode()).hexdigest() for question in questions
    }
    with _lock:
        for key in set(keys.values()) - _known.keys():
            for (answer,) in _database().execute("SELECT answer FROM answers WHERE key = ?", [key]).fetchall():
                _known[key] = pickle.loads(answer)
    if new := [question for question, key in keys.items() if key not in _known]:
        answers = dict(zip(map(keys.get, new), ask(new), strict=True))
        with _lock:
            _known.update(answers)
            rows = [(key, pickle.dumps(answer)) for key, answer in answers.items()]
            _database().executemany("INSERT OR REPLACE INTO answers VALUES (?, ?)", rows)
    return [_known[keys[question]] for question in questions]


def _plain(question):
    """A query's own repr hides its words."""
    if isinstance(question, str):
        return ascii(question)
    return ascii((question.statement, [(turn.who, turn.text) for turn in question.window]))
