"""Assets that are built on this machine, with no Docker, and only by the commands that need them."""

from collections.abc import Callable
from pathlib import Path

import jsii
from aws_cdk import BundlingOptions, BundlingOutput, DockerImage, ILocalBundling

from domain.errors import Problem


@jsii.implements(ILocalBundling)
class _Builder:
    def __init__(self, build: Callable[[Path], None]) -> None:
        self._build = build

    def try_bundle(self, output_dir: str, *_: object, **__: object) -> bool:
        try:
            self._build(Path(output_dir))
        except Problem as problem:  # on its way through CDK it would become a page of JavaScript frames
            raise SystemExit(str(problem)) from None
        return True


def built_by(build: Callable[[Path], None]) -> BundlingOptions:
    """CDK insists on an image, which it would use only if the builder declined."""
    return BundlingOptions(
        image=DockerImage.from_registry("unused"), local=_Builder(build), output_type=BundlingOutput.NOT_ARCHIVED
    )
