import os

from hypothesis import settings

# Before anything imports boto3: no test may reach AWS or a metadata address.
os.environ.update(
    AWS_ACCESS_KEY_ID="testing",
    AWS_SECRET_ACCESS_KEY="testing",
    AWS_DEFAULT_REGION="us-east-1",
    AWS_EC2_METADATA_DISABLED="true",
    AWS_ENDPOINT_URL="http://127.0.0.1:9",
    BEE_API_URL="http://127.0.0.1:9",
    CDK_DISABLE_CLI_TELEMETRY="true",
    CDK_DISABLE_VERSION_CHECK="true",
    PYTHON_KEYRING_BACKEND="keyring.backends.null.Keyring",
)
for name in [name for name in os.environ if name.startswith("EARWITNESS_") or name in ("BEE_TOKEN", "AWS_PROFILE")]:
    del os.environ[name]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

pytest_plugins = ["tests.stage"]
