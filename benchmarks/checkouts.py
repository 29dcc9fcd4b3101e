"""This checkout and the last release's, for the benchmarks that measure one beside the other."""

from __future__ import annotations

import io
import os
import subprocess
import sys
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parents[1]
#: The commit of the last release.
RELEASE = "c08f214"


def released() -> Path:
    """A checkout of the last release, which is made and compiled the first time."""
    folder = HERE / "build" / RELEASE
    if not any(folder.glob("src/woodpile/_rules*")):
        print(f"Compiling commit {RELEASE}. This takes about two minutes, once.", flush=True)
        source = subprocess.run(["git", "archive", "--format=zip", RELEASE], cwd=HERE, capture_output=True)
        if source.returncode:
            sys.exit(f"This clone lacks commit {RELEASE}. Fetch it, or give a built checkout with --against.")
        zipfile.ZipFile(io.BytesIO(source.stdout)).extractall(folder)
        build = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
        subprocess.run(build, cwd=folder, env=os.environ | {"PYTHONPATH": ""}, check=True)
    return folder


def environment_of(checkout: Path) -> dict[str, str]:
    """The environment in which Python imports the checkout's Woodpile, which must be compiled."""
    environment = os.environ | {"PYTHONPATH": str(checkout.resolve() / "src")}
    probe = "import sys, woodpile as w; sys.exit(not (w.COMPILED and w.__file__.startswith(sys.argv[1])))"
    if subprocess.run([sys.executable, "-c", probe, environment["PYTHONPATH"]], env=environment).returncode:
        sys.exit(f"{checkout} has no compiled Woodpile. Run make build there.")
    return environment
