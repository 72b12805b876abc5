"""A registry from a repository's own files.

keys, setting                 what the readers below are given, and what they find
kubernetes, helm, compose     each finds the settings of one kind of file, and whose they are; `pods` and `containers`
terraform, cloudformation     likewise, through `cloud`, which knows the `kinds` of resource and their `attributes`
stacks                        their variables, parameters and tables
charts, ecs                   what a chart's templates state outright, and the containers of an ECS task
state_machines                the steps of one
plain                         any other configuration
addresses                     the port in an address and the options in a list, whichever file gives them
meanings, describe            what a setting is: its name, type and unit, or that it is left out
choices                       the values that a text takes
names, wording                what people call each system, and each property
standing                      which files count, where several state one setting; the others may be `variants`
assemble                      one property for each setting, with those files as its sources
"""

from collections.abc import Iterator, Sequence

from domain.drift.draft import (
    charts,
    cloud,
    cloudformation,
    compose,
    ecs,
    helm,
    kubernetes,
    plain,
    state_machines,
    terraform,
)
from domain.drift.draft.addresses import with_options, with_ports
from domain.drift.draft.assemble import Draft, assemble
from domain.drift.draft.keys import at
from domain.drift.draft.setting import File, Setting, documented, outright
from domain.drift.manifests import manifests
from domain.drift.variables.cloudformation import is_template
from domain.drift.variables.compose import is_compose

__all__ = ["Draft", "File", "assemble", "settings_in"]


def settings_in(files: Sequence[File]) -> Iterator[Setting]:
    """Those of deployments come first, so that they are the ones kept where there are too many."""
    return with_ports(with_options(_stated_in(files)))


def _stated_in(files: Sequence[File]) -> Iterator[Setting]:
    yield from documented(kubernetes.settings([x for x in files if not x.is_a_template and not x.environment]))
    yield from documented(terraform.settings([file for file in files if file.is_terraform]))
    rest = []
    for file in (each for each in files if not each.is_terraform):
        if file.name.endswith(".hcl") and (at(file.document, "inputs") or file.stem == "terragrunt"):
            yield from terraform.inputs(file, files)
        elif file.name.endswith(".tfvars"):
            yield from terraform.undeclared(file, files)
        elif is_template(file.document):
            yield from documented(cloudformation.settings(file))
        elif is_compose(file.name, file.document):
            yield from documented(compose.settings(file))
        elif at(file.document, "containerDefinitions"):
            yield from documented(cloud.resource(file, "ecs task", "", file.document, ()))
        elif ecs.is_a_list_of_containers(file.document):
            yield from documented(outright(ecs.listed_in(file)))
        elif state_machines.is_a_state_machine(file.document):
            yield from state_machines.settings(file)
        elif file.is_a_template:
            continue
        elif helm.is_values(file) and not manifests(file.document):
            yield from helm.settings(file, files)
        elif not manifests(file.document) and not kubernetes.is_kustomization(file):
            rest.append(file)
    yield from documented(outright(charts.settings([file for file in files if file.is_a_template])))
    for file in rest:
        if file.wanted:
            yield from plain.settings(file)
