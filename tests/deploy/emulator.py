"""ministack on loopback with IAM on, and the real `cdk` pointed at it. It serves TLS, as the queues accept no less."""

import os
import platform
import signal
import socket
import ssl
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import boto3
import httpx
from botocore.config import Config

ROOT = Path(__file__).parents[2]
MINISTACK, CDK = ROOT / ".venv-emulator/bin/ministack", ROOT / ".venv/bin/cdk"
ACCOUNT, REGION = "000000000000", "us-east-1"
KEY = "test"
# The emulator runs functions on its own interpreter, and its IAM refuses CDK's bootstrap roles.
FOR_THE_EMULATOR = {
    "python": f"{sys.version_info.major}.{sys.version_info.minor}",
    "architecture": "x86_64" if platform.machine() == "x86_64" else "arm64",
    "cliCredentials": "true",
}


def eventually(look, seconds=60, pause=0.5):
    """The first true answer."""
    end = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < end, f"still not so after {seconds} s"
        time.sleep(pause)
    return found


class Emulator:
    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.folder, self.url = folder, f"https://127.0.0.1:{self.port}"
        self.certificate = str(folder / "ministack-tls/server.crt")  # it makes this when it starts
        self.environment = {
            "AWS_ACCESS_KEY_ID": KEY,
            "AWS_SECRET_ACCESS_KEY": KEY,
            "AWS_DEFAULT_REGION": REGION,
            "AWS_REGION": REGION,
            "AWS_ENDPOINT_URL": self.url,
            "AWS_CA_BUNDLE": self.certificate,
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_CONFIG_FILE": os.devnull,
            "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
            "CDK_DISABLE_CLI_TELEMETRY": "true",
            "CDK_DISABLE_VERSION_CHECK": "true",
            "CDK_HOME": str(folder / "cdk-home"),
        }

    @contextmanager
    def running(self, **for_functions):
        settings = {
            **for_functions,
            "AUTH": "true",
            "USE_SSL": "1",
            "SSL_CERT_FILE": self.certificate,
            "BIND_HOST": "127.0.0.1",
            "GATEWAY_PORT": str(self.port),
            "MINISTACK_HOST": "127.0.0.1",
            "IOT_MTLS_ENABLED": "0",
            "SFTP_ENABLED": "0",
            "LAMBDA_EXECUTOR": "local",
            "DOCKER_HOST": f"unix://{self.folder}/no-docker",
            "TMPDIR": str(self.folder),
            "PATH": os.pathsep.join([str(MINISTACK.parent), os.defpath]),
        }
        with (self.folder / "ministack.log").open("w") as log:
            process = subprocess.Popen(
                [MINISTACK], env=self.environment | settings, cwd=self.folder, stdout=log, stderr=log, process_group=0
            )
        try:
            eventually(self._answers)
            yield self
        finally:
            os.killpg(process.pid, signal.SIGKILL)  # its own group: itself and the functions that it started
            process.wait()

    def client(self, service):
        keys = {"aws_access_key_id": KEY, "aws_secret_access_key": KEY}
        config = Config(read_timeout=300, proxies={})
        return boto3.client(service, REGION, endpoint_url=self.url, verify=self.certificate, config=config, **keys)

    def http(self, method, url, **options):
        trust = ssl.create_default_context(cafile=self.certificate)
        return httpx.request(method, url, verify=trust, timeout=60, trust_env=False, **options)

    def bootstrap(self):
        # An empty `--app` keeps this from synthesizing the stack, which it does not need.
        self.cdk("bootstrap", f"aws://{ACCOUNT}/{REGION}", "--app=")

    def cdk(self, *arguments, **context):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("AWS_", "CDK_"))}
        values = [f"--context={key}={value}" for key, value in context.items()]
        command = [CDK, *arguments, *values, "--no-notices", "--output", self.folder / "cdk.out"]
        done = subprocess.run(
            command, env=inherited | self.environment, cwd=ROOT, capture_output=True, text=True, timeout=900
        )
        assert done.returncode == 0, done.stderr[-6000:]
        return done.stderr

    def _answers(self):
        try:
            return self.http("GET", f"{self.url}/_ministack/health").is_success
        except (OSError, httpx.TransportError):
            return False
