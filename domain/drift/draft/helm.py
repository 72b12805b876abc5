"""A Helm chart's values: the chart's own workload, and each section that describes another."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from domain.drift.draft.containers import given, image_name
from domain.drift.draft.keys import Keys, at, listed, mapping, path_to, phrase
from domain.drift.draft.setting import File, Setting, Subject, aside, found, telling
from domain.drift.draft.variants import DEFAULT
from domain.drift.entries import is_unresolved
from domain.speech.vocabulary import table

_OF_A_WORKLOAD = {"image", "resources", "replicaCount", "replicas", "autoscaling", "imageTag"}
_OF_A_SUBCHART = {"primary", "master", "replica", "auth", "persistence", "nodeSets"}
_PLUMBING = re.compile(r"annotations|labels|selector|affinity|tolerations|existing|config map|override|digest|metadata")
_PORT = re.compile(
    r"(?:service |ports )*(?:(?P<side>container|target|node|\w+ probe \w+ \w+) )?ports?(?: (?P<own>\w+))?"
)
DEEPEST = 5
_VAGUE = ("internal", "external", "local", "builtin", "server", "main", "default")  # as a name, without its section's
_ASPECTS = table("image images deployment environment env service autoscaling persistence resources replicas")
FEWEST_ASPECTS = 3  # that name one part
_GROUPS = ("components", "services", "apps")
_LISTS = ("env", "extraEnv", "extraEnvs", "extraEnvVars", "envVars", "environment", "args", "extraArgs", "command")
_WRAPPERS = table(
    "app config configuration settings primary master deployment global spec podTemplate containers nodeSets "
    "container pod statefulset statefulSet daemonSet "
    "securityContext podSecurityContext containerSecurityContext rollingUpdate volumeClaimTemplates"
)


def is_values(file: File) -> bool:
    if not isinstance(file.document, dict) or not file.name.endswith((".yaml", ".yml")):
        return False
    return "values" in phrase(file.stem).split() or "replicaCount" in file.document


def chart_of(file: File) -> Subject:
    named = at(file.beside["Chart.yaml"].document, "name") if "Chart.yaml" in file.beside else None
    name, folder = str(named or telling(file.stem) or file.folder), file.beside.get("Chart.yaml", file).folder
    short = folder if phrase(folder) in phrase(name) else name  # cart, for acme-shop-cart-chart
    return Subject(short, nicknames=(name, "chart"))


def settings(file: File, files: Sequence[File]) -> Iterator[Setting]:
    subject, chart = chart_of(file), file.beside.get("Chart.yaml")
    is_extra = chart is not None and file.stem != "values" and not file.is_production  # values-arm64.yaml
    beside = (each for each in files if each.name.rpartition("/")[0] == file.name.rpartition("/")[0])
    overriding = [each for each in beside if file.stem == "values" and each.is_production and is_values(each)]
    removed = [path for each in overriding if each is not file for path in _replaced(each.document, ())]
    is_a_subchart = "../../Chart.yaml" in file.beside
    for each in aside(of_values(file, subject, file.document, ()), is_off=is_extra):
        is_removed = any(f"{each.source['path']}.".startswith((f"{path}.", f"{path}[")) for path in removed)
        yield replace(each, rank=each.rank - is_extra - is_a_subchart, variant=DEFAULT if is_removed else each.variant)
    if chart and not is_extra and not file.environment:
        yield from _of_chart(chart, subject)


def _replaced(node: Any, where: Keys) -> Iterator[str]:
    """Helm merges mappings. But a null removes what the base has, and a list takes the place of its list."""
    if node is None or isinstance(node, list):
        yield path_to(where)
    for key, value in mapping(node).items():
        yield from _replaced(value, (*where, key))


def _of_chart(chart: File, subject: Subject) -> Iterator[Setting]:
    yield found(chart, subject, "chart version", at(chart.document, "version"), ("version",))
    application = found(chart, subject, "version", at(chart.document, "appVersion"), ("appVersion",))
    yield replace(application, rank=application.rank - 1)  # an image's own tag wins
    for index, each in enumerate(listed(at(chart.document, "dependencies"))):
        part = Subject(_name_of(each), owner=subject.name)
        yield found(chart, part, "subchart version", at(each, "version"), ("dependencies", index, "version"))


def of_values(file: File, whole: Subject, values: dict[str, Any], where: Keys) -> Iterator[Setting]:
    """Some charts go by aspect first, as in `image.auth.tag` and `autoscaling.auth.maxReplicas`."""
    aspects = {key: value for key, value in values.items() if key in _ASPECTS and isinstance(value, dict)}
    names = Counter(name for each in aspects.values() for name, own in each.items() if isinstance(own, dict | list))
    sections = {name for name, own in values.items() if name not in aspects and _is_a_workload(name, own)}
    parts = {name for name, count in names.items() if count >= FEWEST_ASPECTS or name in sections}
    rest = values | {
        key: {name: own for name, own in each.items() if name not in parts} for key, each in aspects.items()
    }
    subcharts = {_name_of(each) for each in _dependencies(file)} & {k for k, v in values.items() if isinstance(v, dict)}
    if values.keys() >= {"image", "ingress"} and "web" not in sections:
        whole = replace(whole, products=image_name(at(values, "image", "repository")), hints=("web",))
    yield from _workload(file, whole, {key: value for key, value in rest.items() if key not in subcharts}, where)
    for name in (each for each in values if each in subcharts):
        yield from _part(file, whole, name, values[name], (*where, name))
    for aspect, name in ((key, name) for key, each in aspects.items() for name in each if name in parts):
        part, own, here = (
            _subject(whole, name, at(aspects, "image", name)),
            aspects[aspect][name],
            (*where, aspect, name),
        )
        if aspect in _LISTS:
            yield from given(file, part, own, path_to(here))
            continue
        said = () if aspect in _WRAPPERS else (aspect.replace("images", "image"),)
        yield from _workload(file, part, mapping(own), here, said)
        if aspect == "deployment":
            yield found(file, whole, f"{phrase(name)} enabled", at(own, "enabled"), (*here, "enabled"))


def _dependencies(file: File) -> list[Any]:
    return listed(at(file.beside["Chart.yaml"].document, "dependencies")) if "Chart.yaml" in file.beside else []


def _name_of(dependency: Any) -> str:
    return str(at(dependency, "alias") or at(dependency, "name"))


def _workload(file: File, subject: Subject, values: dict[str, Any], where: Keys, said: Keys = ()) -> Iterator[Setting]:
    """`said` are the keys from the workload's own section down to these values."""
    for key, value in values.items():
        here = (*where, key)
        is_wrapper = key in _WRAPPERS or phrase(key).removesuffix(" config") == phrase(subject.name)
        inner = said if is_wrapper else (*said, key)
        name = phrase(*inner)
        if _PLUMBING.search(name) or len(said) > DEEPEST:
            continue
        if key in _LISTS:
            yield from given(file, subject, value, path_to(here))
        elif isinstance(value, list):
            yield from _items(file, subject, value, here, said if _is_a_pool(key, value) else inner)
        elif not isinstance(value, dict) or is_unresolved(value):
            if name not in ("enabled", "create", "name") and value is not None:
                yield from (found(file, subject, each, value, here) for each in _called(name))
        elif is_wrapper or key in _GROUPS:
            yield from _workload(file, subject, value, here, said)
        elif not _is_a_workload(key, value) and not (where and where[-1] in _GROUPS):
            yield from _workload(file, subject, value, here, inner)
        else:
            yield from _part(file, subject, f"{said[-1]} {key}" if said and key in _VAGUE else key, value, here)


def _items(file: File, subject: Subject, items: list[Any], where: Keys, said: Keys) -> Iterator[Setting]:
    """Of a list: its only item, or each of its ports."""
    if str(where[-1]).lower().endswith("ports"):
        for index, port in enumerate(items):
            for key in ("port", "containerPort"):
                for name in dict.fromkeys(("port", phrase(str(at(port, "name") or ""), "port"))):
                    yield found(file, subject, name, at(port, key), (*where, index, key))
    elif len(items) == 1 and isinstance(items[0], dict):
        yield from _workload(file, subject, items[0], (*where, 0), said)
    elif len(items) == 1 and isinstance(items[0], str):
        yield found(file, subject, phrase(*said), items[0], (*where, 0))


def _is_a_pool(key: str, items: list[Any]) -> bool:
    """A section with one pool of workers is spoken of as that pool."""
    return len(items) == 1 and _is_a_workload(key, items[0])


def _part(file: File, whole: Subject, key: str, values: dict[str, Any], where: Keys) -> Iterator[Setting]:
    part = _subject(whole, key, values.get("image") or values.get("imageName"))
    part = replace(part, hints=() if file.is_terraform else (phrase(*where[:-1]),))
    switch = next((each for each in ("enabled", "create") if isinstance(values.get(each), bool)), None)
    if switch:
        yield found(file, whole, f"{phrase(key)} enabled", values[switch], (*where, switch))
    yield from aside(_workload(file, part, values, where), is_off=bool(switch and not values[switch]))


def _subject(whole: Subject, key: str, image: Any) -> Subject:
    runs = image_name(at(image, "repository") or at(image, "name") or image)
    own = f"{whole.name} {key}" if whole.owner else key
    return Subject(own, owner=whole.owner or whole.name, nicknames=(own, *runs), products=runs)


def _is_a_workload(key: str, value: Any) -> bool:
    if not isinstance(value, dict) or key in _OF_A_WORKLOAD or key == "persistence":
        return False
    if any(_is_a_workload(each, value.get(each)) for each in ("deployment", "container", "statefulset")):
        return True
    is_a_volume = at(value, "resources", "requests", "storage") is not None
    return bool((_OF_A_WORKLOAD | _OF_A_SUBCHART) & value.keys()) and not is_a_volume


def _called(name: str) -> list[str]:
    """A port goes by its side, and by its own name if it has one."""
    if port := _PORT.fullmatch(name):
        side = {"node": "node port", None: "port"}.get(port["side"], "container port")
        own = port["own"] if port["own"] not in ("port", "number") else None
        return list(dict.fromkeys((side, "port" if side == "node port" else side, *([f"{own} port"] if own else []))))
    name = re.sub(r"^(?:persistence )?(.*?)resources requests storage$", r"\1storage", name)
    name = re.sub(r"^persistence (?:persistent volume claim )?(.+) size$", r"\1 storage", name)
    return [re.sub(r" create$", " enabled", name)]
