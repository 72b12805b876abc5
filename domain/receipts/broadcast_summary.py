"""Whether Bee's summary says that something was playing, as against being talked about."""

import re

_MEDIUM = r"""(?:television|tv|telly|radio|podcast|audio\s?book|film|movie|sitcom|documentary|drama|soap\sopera|vlog
    |programme|episode|broadcast|newscast|news|advert(?:isement)?|ad|commercial|trailer|cartoon|youtube|netflix
    |(?:quiz|game|talk|cooking|reality|comedy|chat|a|the)\sshow|video(?!\s(?:call|chat|conference|meeting))|song|music)s?"""
_GAP = r"(?:[\w'’-]+\s+){0,5}?"

_PLAYING = re.compile(
    rf"""\b(?:watch(?:es|ed|ing)?|listen(?:s|ed|ing)?\sto|overheard?|stream(?:s|ed|ing))\s+{_GAP}{_MEDIUM}\b
    | \b{_MEDIUM}\s+{_GAP}(?:play(?:s|ed|ing)|airs|aired|airing|in\sthe\sbackground)\b
    | \b(?:television|tv|telly|radio)\s(?:(?:is|was)\s)?on\b
    | \bon\s(?:the\s)?(?:television|tv|telly|radio)\b
    | \b(?:background|(?:audio|dialogue|scene|clip|excerpt|segment|recording)s?\s(?:from|of)
        |(?:appears|seems)\sto\sbe|sounds\slike|consist(?:s|ed)\sof)\s+{_GAP}{_MEDIUM}\b
    | ^\W*(?:an?\s+{_GAP})?{_MEDIUM}\s+(?:[\w-]+\s+)?(?:about|on|for|featuring|in\swhich|covering|discussing)\b
    | \b{_MEDIUM}\s(?:hosts?|presenters?|narrators?|anchors?)\b""",
    re.VERBOSE,
)
_TALKED_OF = re.compile(
    r"""\b(?:talk(?:s|ed|ing)?(?!\sshow)|chat(?:s|ted|ting)?(?!\sshow)|discuss\w*|conversation\s(?:about|on)|debat\w+
    |argu\w+|recommend\w*|mention\w*|plan(?:s|ned|ning)?|decid\w+|agree[ds]?|suggest\w*|recall\w*|remember\w*|describ\w+
    |reminisc\w+|shar(?:es?|ed|ing)|t(?:ells?|old)|sa(?:ys?|id)|ask\w*|want\w*|likes?\sto|enjoys|loves|review(?:s|ed)
    |prepar\w+|edit\w*|recorded|will)\b""",
    re.VERBOSE,
)
_CLAUSE_END = re.compile(r"[.;!?\n]|\b(?:while|whilst|meanwhile|with(?=\s(?:the|a)\s))\b")


def says_playing(summary: str) -> bool:
    """A medium is playing in some clause, and no verb of talking or planning comes before it there."""
    for clause in _CLAUSE_END.split(summary.lower()):
        playing = _PLAYING.search(clause)
        if playing and not _TALKED_OF.search(clause, 0, playing.start()):
            return True
    return False
