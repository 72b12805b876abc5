"""The folder that every function runs from: our code, its dependencies for Lambda's platform, and the registry."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from importlib.metadata import distributions
from pathlib import Path

from uv import find_uv_bin

from domain.errors import BadInput, Unavailable
from domain.speech.fingerprints import fingerprint
from infrastructure.options import Options

ROOT = Path(__file__).parent.parent
MIB = 2**20
LAMBDA_LIMIT = 250 * MIB  # unzipped
PLATFORMS = {"arm64": "aarch64-manylinux_2_34", "x86_64": "x86_64-manylinux_2_34"}
LAPTOP_ONLY = ("keyring", "markdown-it-py", "rich", "typer")
ASSEMBLY_ONLY = ("huggingface-hub", "onnx", "safetensors")
NEVER_LOADED = (
    "bin/*",
    "numpy/**/tests/**/*",
    "onnxruntime/capi/libonnxruntime.so*",  # for C programs; the Python extension holds its own copy
    "onnxruntime/quantization/**/*",
    "onnxruntime/transformers/**/*",
)


def edition(options: Options, carried: Mapping[str, Path]) -> str:
    """Changes with everything that `build` reads, so that an unchanged bundle is neither built nor uploaded again."""
    files = {**_contents(carried), "recipe": Path(__file__), "dependencies": ROOT / "pyproject.toml"}
    digests = (f"{place} {sha256(file.read_bytes()).hexdigest()}" for place, file in sorted(files.items()))
    return fingerprint(options.python, options.architecture, bool(_interpreter(options.python)), _pinned(), *digests)


def build(options: Options, carried: Mapping[str, Path], folder: Path) -> None:
    _install_dependencies(options, folder)
    copy_code(carried, folder)
    _compile(options.python, folder)
    check_size(folder)


def copy_code(carried: Mapping[str, Path], folder: Path) -> None:
    for place, file in _contents(carried).items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / place)


def check_size(folder: Path) -> None:
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    measured = f"The bundle is {size / MIB:.0f} MiB unzipped, and Lambda allows {LAMBDA_LIMIT // MIB}."
    if size > LAMBDA_LIMIT:
        raise BadInput(f"{measured} Read the registry's large files from GitHub instead.")
    print(measured, file=sys.stderr)


def _contents(carried: Mapping[str, Path]) -> dict[str, Path]:
    """Our own files, by their place in the bundle."""
    paths = (path for package in ("domain", "lambdas") for path in (ROOT / package).rglob("*"))
    found = (path.relative_to(ROOT) for path in paths if path.is_file())
    code = {path.as_posix(): ROOT / path for path in found if {"__pycache__", "graphs"}.isdisjoint(path.parts)}
    return code | dict(carried)


@cache
def _pinned() -> str:
    """The versions that are installed here, which are the ones that the tests ran on."""
    return "\n".join(sorted(f"{each.name}=={each.version}" for each in distributions()))


@cache
def _interpreter(python: str) -> str:
    return _uv("python", "find", "--no-project", python).stdout.strip()


def _install_dependencies(options: Options, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        pinned, excluded = Path(scratch, "pinned.txt"), Path(scratch, "excluded.txt")
        pinned.write_text(_pinned())
        excluded.write_text("\n".join((*LAPTOP_ONLY, *ASSEMBLY_ONLY)))
        wanted = ["-r", "pyproject.toml", "--constraints", str(pinned), "--excludes", str(excluded)]
        platform = ["--python-version", options.python, "--python-platform", PLATFORMS[options.architecture]]
        manner = ["--python", sys.executable, "--only-binary", ":all:", "--link-mode", "copy", "--quiet"]
        installed = _uv("pip", "install", "--target", str(folder), *wanted, *platform, *manner)
    if installed.returncode:
        raise Unavailable(f"The functions' dependencies could not be installed.\n{installed.stderr}")
    for pattern in NEVER_LOADED:
        for path in filter(Path.is_file, folder.glob(pattern)):
            path.unlink()


def _compile(python: str, folder: Path) -> None:
    """Lambda's folder is read-only, so what is not compiled here is compiled at every cold start."""
    if not (interpreter := _interpreter(python)):
        print(
            f"Cold starts will be slower without Python {python} here: `uv python install {python}`.", file=sys.stderr
        )
        return
    # A zip loses file times, so bytecode that depended on them would count as stale.
    manner = ["-q", "-j", "0", "--invalidation-mode", "unchecked-hash", "-s", str(folder), "-p", "/var/task"]
    subprocess.run([interpreter, "-m", "compileall", *manner, str(folder)], stdout=subprocess.DEVNULL)


def _uv(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([find_uv_bin(), "--color", "never", *arguments], cwd=ROOT, capture_output=True, text=True)
