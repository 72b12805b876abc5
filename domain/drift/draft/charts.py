"""The Kubernetes objects in Helm templates. Their names are mostly filled in, so they go by what is left of them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from domain.drift.draft import kubernetes
from domain.drift.draft.helm import chart_of
from domain.drift.draft.keys import phrase
from domain.drift.draft.pods import PODS_AT, name_of
from domain.drift.draft.setting import File, Setting
from domain.drift.manifests import manifests

_KINDS = (*PODS_AT, "Service", "HorizontalPodAutoscaler", "ConfigMap", "PersistentVolumeClaim")
_OF_NO_NAME = re.compile(
    r"\b(templated|templates|deploy(ment)?|dpl|stateful ?set|sts|ss|daemon ?set|service|svc|headless|hpa|pvc"
    r"|config ?map|cm|config|envs?|ya?ml)\b"
)


def settings(files: Sequence[File]) -> Iterator[Setting]:
    for file in (each for each in files if "Chart.yaml" in each.beside):
        chart = chart_of(file)
        for manifest in (each for each in manifests(file.document) if each["kind"] in _KINDS):
            names = (name_of(manifest), file.stem, file.folders[-1])
            name = next(filter(None, (" ".join(_OF_NO_NAME.sub("", phrase(each)).split()) for each in names)), "")
            for each in kubernetes.of_object(file, manifest, name or chart.name):
                owner = "" if each.subject.name == chart.name else chart.name
                yield replace(each, subject=replace(each.subject, owner=owner))
