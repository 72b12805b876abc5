"""Values that do not stand for production, but that a sentence may ask for: "by default", "on OpenShift"."""

from collections import defaultdict

from domain.drift.draft.setting import ASIDE, Setting, is_for_production, telling
from domain.drift.draft.standing import Stated
from domain.speech.vocabulary import FUNCTION_WORDS, table

DEFAULT = "default"
OTHER_WORDS = {"dev": ("development", "local", "locally")}
_OF_NO_VARIANT = FUNCTION_WORDS | table("docker compose yaml yml k8s kubernetes kustomize kustomization manifests")


def variants(stated: Stated, kept: Stated) -> dict[str, Stated]:
    """Of one setting's statements, those that were not kept, by the word that tells each from the kept ones."""
    files = [setting.source.get("file", "") for setting, _ in kept]
    found: dict[str, Stated] = defaultdict(list)
    for statement in stated:
        setting, described = statement
        if statement not in kept and described.value is not None and (word := _word_for(setting, files)):
            found[word].append(statement)
    return found


def _word_for(setting: Setting, standing: list[str]) -> str:
    file = setting.source.get("file", "")
    if setting.variant:
        return setting.variant
    if setting.rank > -ASIDE / 2:
        return DEFAULT * (any(map(is_for_production, standing)) and not is_for_production(file))
    taken = _OF_NO_VARIANT.union(*(telling(each).split() for each in (*standing, setting.subject.name)))
    return next((word for word in reversed(telling(file).split()) if word not in taken), "")
