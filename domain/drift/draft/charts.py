"""The Kubernetes objects in Helm templates. Their names are mostly filled in, so they go by what is left of them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from domain.drift.draft import kubernetes
from domain.drift.draft.helm import chart_of
from domain.drift.draft.keys import phrase
from domain.drift.draft.pods import PODS_AT, name_of
from domain.drift.draft.setting import File, Setting
from domain.drift.manifests import address, manifests

_KINDS = (*PODS_AT, "Service", "HorizontalPodAutoscaler", "ConfigMap", "PersistentVolumeClaim")
_OF_NO_NAME = re.compile(
    r"\b(values|release|chart|(full)? ?name|common|names|templates|deploy(ment)?|dpl|stateful ?set|sts|ss"
    r"|daemon ?set|service|svc|headless|hpa|pvc|config ?map|cm|config|envs?|ya?ml)\b"
)


def settings(files: Sequence[File]) -> Iterator[Setting]:
    for file in (each for each in files if "Chart.yaml" in each.beside):
        chart = chart_of(file)
        addresses = Counter(address(each).lower() for each in manifests(file.document))
        for manifest in manifests(file.document):
            if manifest["kind"] not in _KINDS or addresses[address(manifest).lower()] > 1:
                continue
            names = (name_of(manifest), file.stem, file.folders[-1])
            name = next(filter(None, (_own(each, chart.name) for each in names)), "")
            for each in kubernetes.of_object(file, manifest, name or chart.name):
                owner = "" if each.subject.name == chart.name else chart.name
                yield replace(each, subject=replace(each.subject, owner=owner))


def _own(name: str, chart: str) -> str:
    words = _OF_NO_NAME.sub("", phrase(name).replace(phrase(chart), "")).split()
    return " ".join(dict.fromkeys(words))
