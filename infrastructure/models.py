"""The local models, as an S3 asset: they are too large for a bundle."""

import shutil
from pathlib import Path

from aws_cdk import aws_s3_assets as assets
from constructs import Construct

from infrastructure.bundle import ROOT
from infrastructure.function import Function
from infrastructure.local_asset import built_by
from lambdas.adapters.models import cache_folder, mend


class Models(Construct):
    def __init__(self, scope: Construct, id: str) -> None:
        super().__init__(scope, id)
        source = ROOT / "lambdas" / "adapters" / "models"
        # The folder's name changes with its contents, so they are copied and uploaded only then.
        self._archive = assets.Asset(
            self, "Archive", path=str(source), asset_hash=cache_folder().name, bundling=built_by(_copy)
        )

    def grant_download(self, function: Function) -> None:
        bucket, key = self._archive.bucket, self._archive.s3_object_key
        function.add_environment("EARWITNESS_MODELS_BUCKET", bucket.bucket_name)
        function.add_environment("EARWITNESS_MODELS_KEY", key)
        function.allow(["s3:GetObject"], [bucket.arn_for_objects(key)])


def _copy(folder: Path) -> None:
    mend(cache_folder())
    shutil.copytree(cache_folder(), folder, dirs_exist_ok=True)
