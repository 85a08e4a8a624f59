"""The peers. They are installed under build/ on first use, and are no dependency of the product."""

import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
INSTALLED = HERE.parents[1] / "build" / "peers"
FROM_NPM = ["boardgame.io@0.50.2", "bgio-postgres@1.0.16", "socket.io-client@4"]
FROM_PYPI = ["eventsourcing==9.4.*", "open_spiel==1.6.*"]


def node_environment() -> dict[str, str]:
    folder = INSTALLED / "node"
    if not (folder / "node_modules").exists():
        install = [
            "npm",
            "install",
            "--prefix",
            folder,
            "--no-audit",
            "--no-fund",
            "--no-package-lock",
            "--silent",
        ]
        subprocess.run([*install, *FROM_NPM], check=True, stdout=sys.stderr)
    return os.environ | {"NODE_PATH": str(folder / "node_modules"), "NODE_ENV": "production"}


def run_python(script: str, *arguments: object) -> float:
    """The number that the script prints last."""
    folder = INSTALLED / "python"
    if not folder.exists():
        install = [
            sys.executable,
            "-m",
            "pip",
            "install",
            "--quiet",
            "--disable-pip-version-check",
            "--target",
            folder,
        ]
        subprocess.run([*install, *FROM_PYPI], check=True, stdout=sys.stderr)
    command = [sys.executable, HERE / script, *map(str, arguments)]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(folder)})
    return float(printed.splitlines()[-1])
