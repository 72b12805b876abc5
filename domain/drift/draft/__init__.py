"""A registry from a repository's own files.

kubernetes, helm, compose     each finds the settings of one kind of file, and whose they are
terraform, cloudformation     likewise, through `cloud`, which knows the kinds of resource
plain                         any other configuration
meanings, describe            what a setting is: its name, type, unit and words, or that it is left out
names                         what people call each system
assemble                      one property for each setting, with every file that states it as a source
"""

from collections.abc import Iterator, Sequence

from domain.drift.draft import cloudformation, compose, helm, kubernetes, plain, terraform
from domain.drift.draft.assemble import Draft, assemble
from domain.drift.draft.setting import File, Setting
from domain.drift.manifests import manifests
from domain.drift.variables.cloudformation import is_template
from domain.drift.variables.compose import is_compose

__all__ = ["Draft", "File", "assemble", "settings_in"]


def settings_in(files: Sequence[File]) -> Iterator[Setting]:
    """Those of deployments come first, so that they are the ones kept where there are too many."""
    yield from kubernetes.settings(files)
    rest = []
    for file in files:
        if file.name.lower().endswith(".tf"):
            yield from terraform.settings(file)
        elif is_template(file.document):
            yield from cloudformation.settings(file)
        elif is_compose(file.name, file.document):
            yield from compose.settings(file)
        elif helm.is_values(file):
            yield from helm.settings(file)
        elif not manifests(file.document) and not kubernetes.is_kustomization(file):
            rest.append(file)
    for file in rest:
        if file.wanted:
            yield from plain.settings(file)
