"""What a setting is. Its key decides, and its value must fit: `300m` is CPU, minutes or megabytes by whose it is."""

import re
from dataclasses import dataclass, field
from typing import Any

from domain.drift.draft.choices import is_a_choice, names_a_choice
from domain.drift.draft.keys import words_of
from domain.drift.draft.meanings import MEANINGS, ending_of, meaning_of
from domain.drift.draft.setting import Setting
from domain.drift.entries import Unresolved, value_of
from domain.drift.privacy import is_plain, is_private
from domain.drift.registry import Property, Value
from domain.drift.sources import Selection
from domain.drift.units import DURATIONS, MOST_CORES, SIZES, SPELLINGS, UNITS_OF
from domain.errors import BadInput

USUAL_TIMEOUT = 120  # a bare time-out up to this is in seconds; a larger one may be in milliseconds


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b")


_TIME = _any_of(
    r"\w*timeout|ttl|interval|period|delay|retention|duration|time|expir\w+|age|lifetime|backoff|wait|window"
    r"|deadline|cooldown|keep ?alive|frequency|lease|every|exp|after|schedule"
)
_SPACE = _any_of(r"size|\w*memory|mem|heap|storage|disk|buffers?|quota|bytes|body|xm[xs]|packet|limit|\w+size")
_IN_BYTES = _any_of(r"(?:request|message|body|upload|file|payload|packet|buffer)(?: max)? size$")
_OF_A_TARGET = _any_of(r"target|threshold|utilization|percent\w*|alarm|scal\w+|high|low|per")
_SWITCH = _any_of(r"enabled?|disabled?|use|is|allow|debug|feature|flag")
_RUN_TOGETHER = re.compile(
    r"\b(health|log|cpu|memory|min|max)(check|level|threshold|pods|replicas|size|length|bytes)\b"
)
_SWITCH_WORDS = ("enable", "enabled", "disable", "disabled", "use", "is", "boolean", "status", "state")
_ON_OR_OFF = re.compile(r"true|false|y|n|yes|no|on|off|(?:en|dis)abled?", re.I)
_TAG = r":([\w.-]+)(?:@|$)"
_ENGINE = r"^(?i:aurora-)?([A-Za-z]+)"


@dataclass(frozen=True)
class Description:
    name: str
    type: str
    unit: str | None = None
    reading: dict[str, Any] = field(default_factory=dict)  # what the source needs to say, to be read so
    value: Value | None = None  # None if it is unresolved


def describe(setting: Setting) -> Description | None:
    """None for a secret, an identifier, free text, and whatever is doubtful."""
    key = _RUN_TOGETHER.sub(r"\1 \2", " ".join(words_of(setting.name)))
    if not key or setting.value is None or (is_private(key, setting.value) and not meaning_of(key)):
        return None
    for guess, by_key in _guesses(key, setting):
        reading = {name: setting.source[name] for name in ("pattern",) if name in setting.source} | guess.reading
        prop = Property(label="?", type=guess.type, unit=guess.unit, words=())
        try:
            value = value_of(setting.value, Selection(**reading), prop)
        except Unresolved:
            if by_key and guess.name not in ("region", "database name"):  # which would only stand in another's way
                return guess
        except BadInput:
            continue
        else:
            if _is_plausible(guess, value, setting):
                return Description(guess.name, guess.type, guess.unit, guess.reading, value)
    return None


def _guesses(key: str, setting: Setting) -> list[tuple[Description, bool]]:
    """The likeliest first, each with whether the key alone is reason enough."""
    name, unit = _without_unit(key, setting.value)
    part = re.search(setting.source["pattern"], str(setting.value)) if "pattern" in setting.source else None
    unit, text = unit or setting.unit, str(part[1] if part else setting.value).strip().lower()
    is_bare = bool(re.fullmatch(r"[-+]?[\d_.]+", text)) and text.count(".") < 3  # and no IP address
    known = meaning_of(name)
    known = None if known == "database name" and is_bare else known  # Redis numbers its databases
    kind = MEANINGS[known].type if known else None
    name = known or name
    if unit is None and is_bare and name.endswith("timeout") and not re.search("session|idle|cache", name):
        unit = "s" if text.isdecimal() and 0 < int(text) <= USUAL_TIMEOUT else None
    if name in ("cpu", "memory") and unit in ("shares", "MiB") and re.fullmatch(r"0?\.\d+|[1-9]|1[0-6]", text):
        unit = {"shares": None, "MiB": "GiB"}[unit]  # nothing runs on so little
    if unit is None and re.search(r"\b(lambda|function) memory( size)?$", name):
        unit = "MiB"
    if unit is None and _IN_BYTES.search(name) and text.isdecimal() and int(text) >= 2**19:
        unit = "B"

    def measure(type: str, usual: str) -> Description:
        own = unit if unit in UNITS_OF[type] else None
        return Description(name, type, own if own and (is_bare or own != "B") else usual, {"unit": own} if own else {})

    if re.fullmatch(r"\d+%", text):
        return [(Description(name, "integer", "%", {"pattern": r"^(\d+)%$"}), False)]
    if text.startswith("rate("):
        return [(Description(name.removesuffix(" expression"), "duration", "s", {"pattern": r"\((.*)\)"}), False)]
    if named := re.fullmatch(r"[a-z]+_\d+_(days?|min|sec)", text):  # AFTER_7_DAYS
        return [(Description(name, "duration", SPELLINGS[named[1]], {"pattern": r"_(\d+)_"}), False)]
    if name.endswith(" millicores"):
        return [(Description(name.removesuffix(" millicores"), "cpu", None, {"unit": "millicores"}), True)]
    if text.startswith("@every "):
        return [(Description(name, "duration", "s", {"pattern": r"@every (.*)"}), False)]
    if re.fullmatch(r"\*/\d+( \*){4}", text):
        return [(Description(name, "duration", "min", {"pattern": r"^\*/(\d+)(?: \*){4}$"}), False)]
    if kind == "cpu" or ((ending_of(name)[1] or "").startswith("cpu") and not _OF_A_TARGET.search(name)):
        is_in_shares = text.isdecimal() and int(text) > MOST_CORES and int(text) % 128 == 0  # as ECS counts
        unit = unit if unit in UNITS_OF["cpu"] else "shares" if is_in_shares else None
        return [(Description(name, "cpu", None, {"unit": unit} if unit else {}), kind == "cpu")]
    if name == "cpu target":
        return [(Description(name, "integer", "%"), True)]
    if kind == "version" and "image" in key:
        return _of_an_image(key.removeprefix("app "))
    if kind and kind not in ("duration", "size"):
        return [
            (Description(name, kind, None, {"pattern": _ENGINE} if key.endswith(("language", "family")) else {}), True)
        ]
    guesses = []
    if unit in DURATIONS or (not is_bare and _TIME.search(name) and not name.endswith("size")):
        guesses.append((measure("duration", "s"), bool(unit)))
    if unit in SIZES or (not is_bare and _SPACE.search(name)):
        guesses.append((measure("size", "MiB"), bool(unit or kind)))
    if not is_bare and not re.fullmatch(r"[\d.]+ ?[mkgtb]", text):  # its unit leaves no doubt
        guesses += [(measure("duration", "s"), False), (measure("size", "MiB"), False)]
    if name.endswith(("version", "image", "tag", "release")) and text not in ("true", "false"):
        return _of_an_image(name)
    states = setting.allowed or [text] * names_a_choice(name)
    if not is_bare and not all(_ON_OR_OFF.fullmatch(each) for each in states):  # `Active` may be one mode of several
        guesses += [(Description(name, "text"), False)] * is_a_choice(name, text, is_documented=True)
    if (not is_bare or _SWITCH.search(name)) and not name.endswith("restart policy"):
        words = name.split()
        plain = " ".join(word for word in words if word not in _SWITCH_WORDS) or "enabled"
        is_inverted = "disable" in words or "disabled" in words
        switch = Description(meaning_of(plain) or plain, "boolean", None, {"invert": True} if is_inverted else {})
        guesses.append((switch, bool(re.search(r"\b(?:en|dis)abled?\b", name))))
    if not is_bare and is_a_choice(name, text, is_documented=setting.is_documented):
        return [*guesses, (Description(name, "text"), False)]
    is_a_count = bool(re.search(r"\b(?:retries|count|concurrency|workers|port|timeout)$", name))
    return [*guesses, (Description(name, "integer"), is_a_count), (Description(name, "number"), False)]


def _of_an_image(name: str) -> list[tuple[Description, bool]]:
    """A version, or else a tag such as `latest`."""
    version = Description(re.sub(r"image( tag| version)?$|tag$", "version", name), "version")
    tag = Description(
        re.sub(r"image$", "image tag", name), "text", None, {"pattern": _TAG} if name.endswith("image") else {}
    )
    return [(version, name.endswith(("version", "image"))), (tag, False)]


def _without_unit(key: str, value: Any) -> tuple[str, str | None]:
    """A rate has no unit of its own, and a letter or "min" is one only after a word for a time or a size."""
    if ahead := re.fullmatch(r"(.* )?(days|hours|minutes|seconds) (?:to|of|before|until) (.+)", key):
        key = f"{ahead[1] or ''}{ahead[3]} {ahead[2]}"
    *rest, last = key.split()
    unit, name = SPELLINGS.get(last), " ".join(rest)
    if not unit or not rest or rest[-1] in ("per", "a", "of") or last in ("day", "hour", "minute", "second"):
        return key, None
    if last == "min" and str(value)[-1:].isalpha():  # the least, as in `time_min: 100ms`
        return key, None
    if (len(last) == 1 or last in ("min", "mi", "gi", "ti")) and not (_SPACE if unit in SIZES else _TIME).search(name):
        return key, None
    name = name.removesuffix(" in")
    if last == "bytes" and not name.endswith("size"):
        name = f"{name} size"
    return name, unit


def _is_plausible(guess: Description, value: Value, setting: Setting) -> bool:
    if guess.type == "text":
        is_a_placeholder = guess.name.endswith("region") and not str(value).islower()
        return is_plain(str(value)) and not is_a_placeholder
    if guess.type == "cpu":
        return 0 < float(value) <= MOST_CORES
    if guess.type in ("duration", "size"):
        return float(value) >= 0  # -1 stands for no limit
    return guess.type != "integer" or (len(str(value)) < 10 and not re.match(r"0\d", str(setting.value)))
