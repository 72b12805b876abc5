"""The folder that every function runs from: our code, its dependencies for Lambda's platform, and the registry."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from importlib.metadata import distributions
from pathlib import Path

from uv import find_uv_bin

from domain.errors import BadInput, Unavailable
from infrastructure.options import Options

ROOT = Path(__file__).parent.parent
MIB = 2**20
LAMBDA_LIMIT = 250 * MIB  # unzipped
PLATFORMS = {"arm64": "aarch64-manylinux_2_34", "x86_64": "x86_64-manylinux_2_34"}
LAPTOP_ONLY = ("keyring", "rich", "typer")
ASSEMBLY_ONLY = ("huggingface-hub", "onnx", "safetensors")
NEVER_LOADED = (
    "bin/*",
    "numpy/**/tests/**/*",
    "onnxruntime/capi/libonnxruntime.so*",  # for C programs; the Python extension holds its own copy
    "onnxruntime/quantization/**/*",
    "onnxruntime/transformers/**/*",
)


def build(options: Options, carried: Mapping[str, Path], folder: Path) -> None:
    _install_dependencies(options, folder)
    copy_code(carried, folder)
    _compile(options.python, folder)
    check_size(folder)


def copy_code(carried: Mapping[str, Path], folder: Path) -> None:
    for package in ("domain", "lambdas"):
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns("__pycache__", "graphs"))
    for place, file in carried.items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / place)


def check_size(folder: Path) -> None:
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    measured = f"The bundle is {size / MIB:.0f} MiB unzipped, and Lambda allows {LAMBDA_LIMIT // MIB}."
    if size > LAMBDA_LIMIT:
        raise BadInput(f"{measured} Read the registry's large files from GitHub instead.")
    print(measured, file=sys.stderr)


def _install_dependencies(options: Options, folder: Path) -> None:
    """The versions are those installed here, which are the ones that the tests ran on."""
    with tempfile.TemporaryDirectory() as scratch:
        pinned, excluded = Path(scratch, "pinned.txt"), Path(scratch, "excluded.txt")
        pinned.write_text("\n".join(f"{each.name}=={each.version}" for each in distributions()))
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
    found = _uv("python", "find", "--no-project", python)
    if found.returncode:
        print(
            f"Cold starts will be slower without Python {python} here: `uv python install {python}`.", file=sys.stderr
        )
        return
    # A zip loses file times, so bytecode that depended on them would count as stale.
    manner = ["-q", "-j", "0", "--invalidation-mode", "unchecked-hash", "-s", str(folder), "-p", "/var/task"]
    subprocess.run([found.stdout.strip(), "-m", "compileall", *manner, str(folder)], stdout=subprocess.DEVNULL)


def _uv(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([find_uv_bin(), "--color", "never", *arguments], cwd=ROOT, capture_output=True, text=True)
