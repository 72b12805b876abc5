"""Figures of speech whose words would otherwise read as a pet, a hobby, a job or an illness."""

import re
from collections.abc import Sequence

from domain.speech.acts import phrases
from domain.speech.words import Word, plain, stem

ANY = r"(?:(?:an?|the|my|our|this|that|some|all) )?"
CHORES = (
    rf"{ANY}(?:job|work|desk|phone|laptop|meetings?|mornings?|mondays?|paperwork|admin|emails?|housework|exercise|idea)"
)
IDIOMS = phrases(
    # Animals
    r"(?:night owl|early bird|black sheep|dark horse|cash cow|lone wolf|copy cat|top dog|hot dogs?|scaredy cat)",
    r"(?:an?|the|their) guinea pig for|pet (?:project|peeve|hate|theory|name)s?|(?:sick as|work(?:ing|ed)? like) a dog",
    r"cats and dogs|herding cats|rabbit hole|hold your horses|eat a horse|high horse|bee in my bonnet|cold turkey",
    r"(?:bigger|other) fish|frog in my throat|butterflies in|dog in (?:this|the) fight|horse in (?:this|the) race",
    # Sport and pastimes
    r"runners? up|(?:front|show) runner|run(?:s|ning)? (?:late|behind|out|low|errands|around|on empty|into|for office)",
    r"surf(?:s|ing)? (?:the )?(?:web|net|internet|channels)|(?:sofa|couch|channel) surf\w*|fishing for \w+|poker face",
    r"(?:film|tv|netflix|meeting|coding) marathon|marathon (?:meeting|session|day|of)|(?:plain|smooth) sailing"
    r"|sail\w* through",
    r"(?:same|rock the|missed the) boat|skating on|swimming in (?:work|debt|emails|it)|div(?:e|ing) (?:in|into)",
    r"climb(?:s|ing)? the (?:\w+ )?(?:ladder|walls|ranks)|wrestl\w+ with|danc\w+ around|cook\w* the books|boxing day",
    r"second fiddle|by ear|(?:face the|music to my) (?:music|ears)|(?:own|my own) trumpet|drum\w* up"
    r"|preaching to the choir",
    r"sing\w* (?:\w+ ){1,2}praises|paint\w* (?:a picture|the town|myself into)|draw\w* (?:a blank|the line)"
    r"|garden(?:ing)? leave",
    # Food and drink
    r"cup of tea(?! every| in| with| before)|piece of cake|bread and butter|(?:bring\w* home the|saved my) bacon"
    r"|beef with",
    r"couch potato|spill the (?:beans|tea)|go(?:es|ing)? (?:nuts|bananas)"
    r"|driv\w+ (?:\w+ ){1,2}(?:nuts|mad|crazy|up the wall)",
    # Bodies, families and jobs
    rf"(?:allergic|married|addicted|wedded) to {CHORES}|(?:work|office) (?:wife|husband|mum|mom)"
    r"|(?:fur|plant) bab(?:y|ies)",
    r"(?<!he )(?<!she )(?<!this )(?<!that )(?:is|are) my bab(?:y|ies)",
    r"like an? (?:\w+ )?(?:brother|sister|mother|father|son|daughter) to|(?:sister|parent) (?:company|team|site)",
    r"(?:nearly|almost|gave me|having) (?:had )?a heart attack|(?:tone|selectively) deaf"
    r"|pilot (?:project|scheme|episode|light)",
    r"(?:spin|script) doctor|(?:armchair|backseat|back seat) \w+|devil 's advocate|own worst \w+|fire ?fighting"
    r"|foot the bill",
    r"(?:practically|basically|virtually|may as well|might as well) (?:live|an?) (?:\w+ ?){1,3}"
    r"|(?:all|is) greek to me|my french$",
)


def only_figurative(claimed: Sequence[Word], said: Sequence[Word], keys: frozenset[str]) -> bool:
    """Whether one of `keys` is heard only inside a figure of speech that the claim does not use itself."""
    if IDIOMS.search(plain(claimed)):
        return False
    text = plain(said)
    inside = {
        at
        for hit in IDIOMS.finditer(text)
        for at in range(text.count(" ", 0, hit.start()), text.count(" ", 0, hit.end()) + 1)
    }
    literal = {word.stem for at, word in enumerate(said) if at not in inside}
    doers = {stem(re.sub(r"(.)\1?er$", r"\1", key)) for key in keys - literal}  # a runner runs
    return any(said[at].stem in (keys | doers) - literal for at in inside)
