"""Words that look like people and are not: those the caller lists, and well-known tools in technical talk."""

import re
from collections.abc import Sequence

from domain.consent.scrub import name_cues, thing_cues
from domain.consent.scrub.lexicon import TITLES, Kind, either, vocabulary
from domain.consent.scrub.passage import Passage

# Each is also somebody's name, so it needs technical talk around it. Other tools are in `corrections`.
_TOOLS = vocabulary(
    """ada airflow alloy apollo arrow athena aurora bamboo beam borg buck caddy calico camel cassandra chef cilium
    consul cortex dart delta diesel druid dynamo eureka envoy falco flask flux glue gin harbor helm hive
    hudi hugo iceberg jest jetty karma kong kuma lambda looker luigi macie marathon mercurial neptune
    nexus nomad octopus packer pascal phoenix pinot poetry pulsar puppet quay rancher ray redshift rook ruby
    ruff rust salt sigma sonar spark sphinx spinnaker swift tableau tempo tekton tiller travis tyk vagrant varnish vault
    vector yarn zeppelin zookeeper zuul"""
)
_OF_OPERATIONS = either(
    r"""charts? gateway ingress proxy routes? routing plugins? releases? rollbacks? roll(?:ed)?_back workgroup
    partitions? buckets? scans? scanned timeouts? tim(?:es|ed|ing)_out requests? traffic rate_limit\w* restart\w*
    crash\w* errors? [45]0\d sql s_3 k_8_s namespace sidecar upstream manifests? values_file jobs?_fail\w*
    terabytes? gigabytes? cpu memory failover throttl\w+ dns tls lint\w* templates? auth"""
)
_OPERATIONS = re.compile(rf"\b{_OF_OPERATIONS}\b")
_BEFORE_A_TOOL = vocabulary("use uses using via through behind run runs running")
_SURNAMES = (Kind.FAMILY, Kind.FAMILY_OR_WORD)


def listed(passage: Passage, things: Sequence[str], known: set[str]) -> set[int]:
    """The words of each listed thing, wherever all of it is said, but for those that a known person shares."""
    phrases = [[word.folded for word in Passage([thing]).words] for thing in things]
    said = {first + step for phrase in phrases for first in passage.find(phrase) for step in range(len(phrase))}
    return {index for index in said if passage[index].folded not in known}


def tools(passage: Passage, known: set[str]) -> set[int]:
    said = (index for tool in _TOOLS - known for index in passage.find([tool]))
    return {index for index in said if _is_used_as_a_tool(passage, index)}


def _is_used_as_a_tool(passage: Passage, index: int) -> bool:
    personal = (
        name_cues.is_addressed,
        name_cues.does_as_people_do,
        name_cues.is_introduced,
        name_cues.is_one_of_a_couple,
    )
    if any(used_so(passage, index) for used_so in personal):
        return False
    if passage.earlier(index) in _BEFORE_A_TOOL or passage.after(index, 2) in ("is down", "was down", "went down"):
        return passage.later(index) != "'s"
    nearby = f"{passage.since(index, 8, 0)} {passage.until(index, 8)}"
    return bool(_OPERATIONS.search(nearby)) or thing_cues.in_technical_talk(passage, index)


def is_a_person_after_all(passage: Passage, index: int, chosen: set[int]) -> bool:
    """As in "Dr Kong", "my sister Athena" and "Athena Papadopoulos". `chosen` holds the names that are no things."""
    word, surname = passage[index], passage[index + 1]
    title = passage[index - 1].folded in TITLES and word.gap in (" ", ". ", "\n")
    if title and (word.capital or name_cues.is_titled(passage, index) or name_cues.is_introduced(passage, index)):
        return not passage[index - 2].text.isdigit()  # "300 ms"
    if name_cues.is_a_relation(passage, index) and passage[index - 2].folded in ("my", "his", "her", "your"):
        return True
    if surname.gap != " " or surname.capital != word.capital:
        return False
    return (index + 1 in chosen and surname.kind in (*_SURNAMES, Kind.UNLISTED)) or surname.kind is Kind.FAMILY
