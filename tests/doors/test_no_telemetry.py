"""No library reports on its use, and `audit` leaves no trace."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from lambdas.adapters.models import assemble, cache_folder
from tests.world import World

ROOT = Path(__file__).parents[2]
OFF = {"ORT_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "HF_XET_TELEMETRY_ENABLED": "0"}
REPORTERS = {"onnxruntime", "huggingface_hub", "hf_xet", "transformers", "peft", "datasets", "sentence_transformers"}

# It stops the command before the deed, so that even a failing run calls nobody.
WATCHED = f"""
import os, sys

def watch(event, args):
    loud = event == "import" and args[0] in {REPORTERS} and not {OFF}.items() <= os.environ.items()
    writes = event == "open" and isinstance(args[0], str) and args[2] & (os.O_WRONLY | os.O_RDWR)
    if loud or writes or event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "subprocess.Popen"):
        print(event, args[:2], file=sys.stderr, flush=True)
        os._exit(9)

sys.addaudithook(watch)
from cli.main import main
main()
"""


def test_importing_our_package_overrides_the_environment():
    code = "import json, os, lambdas; print(json.dumps(dict(os.environ)))"
    ran = subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=dict.fromkeys(OFF, ""), capture_output=True)
    assert OFF.items() <= json.loads(ran.stdout).items()


@pytest.mark.parametrize("folder", ["cli", "domain", "infrastructure", "fixtures", "scripts", "benchmarks", "training"])
def test_no_such_library_is_imported_before_our_package(folder):
    def first_import(file):
        nodes = (
            node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Import | ast.ImportFrom)
        )
        names = (getattr(node, "module", None) or node.names[0].name for node in nodes)
        return next((top for name in names if (top := name.partition(".")[0]) in {"lambdas", *REPORTERS}), None)

    package = ROOT / folder / "__init__.py"
    if not (package.exists() and first_import(package) == "lambdas"):
        assert [file for file in (ROOT / folder).rglob("*.py") if first_import(file) in REPORTERS] == []


def test_cdk_reports_nothing():
    settings = json.loads((ROOT / "cdk.json").read_text())
    assert (settings["versionReporting"], settings["context"]["cli-telemetry"], settings["notices"]) == (False,) * 3


def test_audit_opens_no_connection_and_writes_no_file(tmp_path):
    world, home, export, trace = World(), tmp_path / "home", tmp_path / "export.json", tmp_path / "trace"
    world.hear("Robin enjoys jazz", "Jazz records are all I play, said Maria Garcia.", "I love jazz.")
    export.write_text(json.dumps({name: [*getattr(world.bee, name).values()] for name in ("facts", "conversations")}))
    assemble(cache_folder())
    caches = home / ("Library/Caches" if sys.platform == "darwin" else "") / "earwitness"
    caches.mkdir(parents=True)
    (caches / cache_folder().name).symlink_to(cache_folder())
    places = ("HOME", "TMPDIR", *(f"XDG_{kind}_HOME" for kind in ("CACHE", "CONFIG", "DATA", "STATE")))
    env, before = dict.fromkeys(places, str(home)) | {"PATH": os.defpath}, set(home.rglob("*"))

    # Python's hooks cannot see what compiled libraries do. strace can, where there is one.
    calls = "trace=connect,sendto,sendmsg,openat"
    tracer = [strace, "-f", "--seccomp-bpf", "-o", trace, "-e", calls] if (strace := shutil.which("strace")) else []
    command = [sys.executable, "-B", "-c", WATCHED, "audit", export, "--json", "--wearer", "Robin", "--as", "agent"]
    ran = subprocess.run([*tracer, *command], cwd=ROOT, env=env, capture_output=True, text=True)

    assert ran.returncode == 0 and json.loads(ran.stdout)["receipts"], ran.stderr
    assert set(home.rglob("*")) == before
    if tracer:
        assert re.findall(r".*(?:AF_INET|O_WRONLY|O_RDWR|O_CREAT).*", trace.read_text()) == []
