"""Whether Bee's summary says that something was playing, as against being talked about."""

import re

_SHOW = r"(?:tv|television|radio|quiz|game|talk|cooking|reality|comedy|chat|dating|talent|a|the)\sshow"
_NEWS = r"news\s(?:report|bulletin|segment|program|show|channel|coverage) | the\s(?:\w+\s)?news(?!\s(?:that|of|about))"
_SPEECH = rf"""(?:television|tv|telly|radio|podcast|audio\s?book|film|movie|sitcom|documentary|drama|soap\sopera|vlog
    |programme|episode|broadcast|newscast|advert(?:isement)?|ad|commercial|trailer|cartoon|youtube|netflix|commentary
    |video(?!\s(?:call|chat|conference|meeting|game))|{_SHOW}|{_NEWS})s?"""
_MUSIC = r"(?:songs?|music|lyrics)"
_GAP = r"(?:[\w'’-]+\s+){0,5}?"


def _playing(medium: str) -> re.Pattern[str]:
    return re.compile(
        rf"""\b(?:watch(?:es|ed|ing)?|listen(?:s|ed|ing)?\sto|overheard?|stream(?:s|ed|ing))\s+{_GAP}{medium}\b
        | \b{medium}\s+{_GAP}(?:play(?:s|ed|ing)|airs|aired|airing|in\sthe\sbackground)\b
        | \b(?:background|(?:audio|dialogue|scene|clip|excerpt|segment|recording)s?\s(?:from|of)
            |(?:appears|seems)\sto\sbe|sounds\slike|consist(?:s|ed)\sof)\s+{_GAP}{medium}\b
        | ^\W*(?:an?\s+{_GAP})?{medium}\s+(?:[\w-]+\s+)?(?:about|for|featuring|in\swhich|covering|discussing)\b
        | \b{medium}\s(?:hosts?|presenters?|narrat\w+|anchors?)\b""",
        re.VERBOSE,
    )


_SET = "(?:television|tv|telly|radio)"
_SWITCHED_ON = re.compile(rf"\b(?:{_SET}\s(?:(?:is|was)\s)?on\b(?!\sthe\swall)|on\s(?:the\s)?{_SET}\b)")
_CUES = (
    ("summary-says-playing", _playing(_SPEECH)),
    ("summary-says-playing", _SWITCHED_ON),
    ("summary-says-music", _playing(_MUSIC)),
)
_TALKED_OF = re.compile(
    r"""\b(?:talk(?:s|ed|ing)?(?!\sshow)|chat(?:s|ted|ting)?(?!\sshow)|discuss\w*|conversation\s(?:about|on)|debat\w+
    |argu\w+|recommend\w*|mention\w*|plan(?:s|ned|ning)?|decid\w+|agree[ds]?|suggest\w*|recall\w*|remember\w*|describ\w+
    |reminisc\w+|shar(?:es?|ed|ing)|t(?:ells?|old)|sa(?:ys?|id)|ask\w*|want\w*|likes|enjoys|loves|review(?:s|ed)
    |prepar\w+|edit\w*|recorded|will|had|should)\b""",
    re.VERBOSE,
)
_ANOTHER_TIME = re.compile(r"\b(?:(?:last|next)\s(?:night|week|weekend|month|year)|yesterday|tomorrow|recently)\b")
_CLAUSE_END = re.compile(r"[.;!?\n]|\b(?:while|whilst|meanwhile|with(?=\s(?:the|a)\s))\b")


def summary_cues(summary: str) -> set[str]:
    """A medium is playing in some clause, at the time, with no verb of talking or planning before it."""
    return {
        cue
        for clause in _CLAUSE_END.split(summary.lower())
        for cue, pattern in _CUES
        if (found := pattern.search(clause))
        and not (_TALKED_OF.search(clause, 0, found.start()) or _ANOTHER_TIME.search(clause))
    }
