"""The environment, a settings module of one's own, and Django's ways of running a command."""

import io
import json
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.db import connection

from config import environment
from tests.harness.client import CRITTERS, ME
from tests.harness.site import ROOT

pytestmark = pytest.mark.one_stack

OWN = """
from config.settings import *
CELERY_TASK_ACKS_LATE = False
CELERY_TASK_DEFAULT_QUEUE = "mine"
"""
SHOW = (
    "from celery import current_app as app; from django.conf import settings; "
    "print(settings.DEBUG, app.conf.task_acks_late, app.conf.task_default_queue)"
)


@pytest.fixture
def python(new_site):
    site = new_site(production=False)
    (site.folder / "own.py").write_text(OWN)

    def python(*words, **variables):
        environ = site.environ | {"PYTHONPATH": str(site.folder)} | variables
        return subprocess.run([sys.executable, *words], env=environ, cwd=ROOT, capture_output=True, text=True)

    return python


@pytest.mark.parametrize(
    "words",
    [
        ["manage.py", "shell", "-v0", "-c", SHOW],
        ["-m", "config", "shell", "-v0", "-c", SHOW],
        ["-c", f"import config.asgi; {SHOW}"],
        ["-c", f"import config.wsgi; {SHOW}"],
        ["-c", f"import config.celery; {SHOW}"],
        ["-c", f"import django; django.setup(); {SHOW}"],
    ],
    ids=["manage.py", "menagerie", "asgi", "wsgi", "celery", "setup"],
)
def test_every_entry_point_respects_ones_own_settings(python, words):
    assert python(*words, DJANGO_SETTINGS_MODULE="own", MENAGERIE_DEBUG="on").stdout == "True False mine\n"


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("MENAGERIE_DEBUG", "ture"),
        ("REDIS_URL", "redis://127.0.0.1?colour=red"),
        ("REDIS_URL", "rediss://127.0.0.1?ssl_cert_reqs=maybe"),
        ("DJANGO_SETTINGS_MODULE", "no.such"),
    ],
)
def test_a_bad_value_is_named_in_one_line(python, variable, value):
    run = python("manage.py", "check", **{variable: value})
    assert (run.returncode, variable in run.stderr, run.stderr.count("\n")) == (2, True, 1)


@pytest.mark.parametrize("command", ["worker", "beat"])
def test_celery_names_a_bad_value_in_one_line_too(python, command):
    run = python("-m", "celery", "-A", "config", command, MENAGERIE_DEBUG="ture")
    assert (run.returncode, "MENAGERIE_DEBUG" in run.stderr, run.stderr.count("\n")) == (2, True, 1)


@pytest.mark.parametrize("secret", ["$HOME", r"a\$b$", "x y#z"])
def test_a_secret_is_read_letter_for_letter(monkeypatch, secret):
    monkeypatch.setenv("MENAGERIE_SECRET_KEY", f" {secret} ")
    assert environment.text("SECRET_KEY") == secret


def test_blank_is_unset_and_a_number_is_plain_digits(monkeypatch):
    monkeypatch.setenv("MENAGERIE_RATE_LIMIT", " ")
    assert environment.number("RATE_LIMIT", 5) == 5
    monkeypatch.setenv("MENAGERIE_RATE_LIMIT", "-1")
    with pytest.raises(ImproperlyConfigured, match="MENAGERIE_RATE_LIMIT must be a whole number from 0 up"):
        environment.number("RATE_LIMIT", 5)


def test_help_lists_djangos_commands_and_ours(python):
    ours = {"serve", "worker", "sweeper", "player", "match", "rebuild", "backup", "verify", "simulate"}
    assert ours | {"migrate", "runserver"} <= set(python("manage.py", "help").stdout.split())
    listed = python("-m", "config", "--help", MENAGERIE_RATE_LIMIT="unread").stdout.split()
    assert ours | {"createsuperuser"} <= set(listed)


def called(*words):
    out = io.StringIO()
    call_command(*words, stdout=out)
    return out.getvalue()


def test_call_command_runs_ours(ada, tmp_path):
    match = ada.create(ME, ME)
    assert called("match", "abort", match["id"]) == f"Aborted match {match['id']}.\n"
    (tmp_path / "match.json").write_text(called("match", "export", match["id"]))
    assert "The archive is good" in called("verify", tmp_path / "match.json")
    assert json.loads(called("pack", "export", CRITTERS))["game"] == CRITTERS
    assert called("player", "disable", "ada") == "ada is disabled.\n"
    with pytest.raises(CommandError, match="no player called nobody"):
        called("player", "token", "nobody")


def test_the_command_finds_a_settings_module_in_the_current_folder(new_site):
    site = new_site(production=False)
    (site.folder / "own.py").write_text(OWN)
    command = [Path(sys.executable).with_name("menagerie"), "shell", "--verbosity=0", "--command", SHOW]
    environ = site.environ | {"DJANGO_SETTINGS_MODULE": "own"}
    assert subprocess.check_output(command, env=environ, cwd=site.folder, text=True) == "False False mine\n"


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite is backed up.")
def test_a_backup_that_cannot_be_begun_says_why(db, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CommandError, match=r"Cannot write .*Not a directory"):
        called("backup", str(tmp_path / "file" / "backup.sqlite3"))
