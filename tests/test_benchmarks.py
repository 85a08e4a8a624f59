"""The benchmarks fill their servers by scripts that are strings, which no linter reads."""

import subprocess
import sys
from collections import defaultdict

import pytest

from benchmarks import growth, long_match, spectators


@pytest.mark.parametrize(
    "script",
    [
        growth.RUNNING.format_map(defaultdict(int)),
        long_match.PAD.format_map(defaultdict(int)),
        spectators.TOKENS,
    ],
    ids=["growth", "long_match", "spectators"],
)
def test_a_script_imports_just_what_it_uses(script):
    lint = [sys.executable, "-m", "ruff", "check", "--isolated", "--select", "F", "-"]
    done = subprocess.run(lint, input=script, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout
