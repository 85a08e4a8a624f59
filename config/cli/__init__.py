"""The `menagerie` command. It runs the offline commands itself, and hands all others to Django."""

import argparse
import ast
import gc
import os
import pkgutil
import sys
from importlib import import_module, metadata
from pathlib import Path

from config.cli import commands
from config.cli.failure import CommandFailed
from config.cli.terminal import spell_out_what_cannot_be_encoded

_OFFLINE = [module.name for module in pkgutil.iter_modules(commands.__path__)]
_PACKAGES = ("api", "config", "events")


def _management_summaries() -> dict[str, str]:
    """Reads each management command's docstring from its source, since importing it takes the settings."""
    root = Path(__file__).parents[2]
    files = [
        file for package in _PACKAGES for file in (root / package).glob("**/management/commands/[!_]*.py")
    ]
    docs = {file.stem: ast.get_docstring(ast.parse(file.read_bytes())) for file in files}
    return {name: doc.partition("\n")[0] for name, doc in sorted(docs.items()) if doc}


def _parser(offline: list[str], others: dict[str, str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="menagerie",
        description="A referee for tabletop games, on a log that anyone can verify.",
        epilog="Django's own commands, such as createsuperuser and check, work too.",
    )
    parser.add_argument("--version", action="version", version=metadata.version("menagerie"))
    subcommands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in others.items():
        subcommands.add_parser(name, help=summary)
    for name in offline:
        module = import_module(f"{commands.__name__}.{name}")
        summary = (module.__doc__ or "").partition("\n")[0]
        subcommand = subcommands.add_parser(name, help=summary, description=module.__doc__)
        subcommand.set_defaults(run=module.run)
        module.add_arguments(subcommand)
    return parser


def _run_in_django(program: str, words: list[str]) -> None:
    from django.core.management import execute_from_command_line, handle_default_options

    from config.startup import load_settings

    early = argparse.ArgumentParser(program, add_help=False, allow_abbrev=False)
    early.add_argument("--settings", default=os.environ.get("DJANGO_SETTINGS_MODULE") or "config.settings")
    early.add_argument("--pythonpath")
    options = early.parse_known_args(words)[0]
    handle_default_options(options)
    if options.settings != "config.settings":
        # As under manage.py, gunicorn and celery, it may be in this folder. Last, so that it hides no other module.
        sys.path.append(os.getcwd())
    load_settings()
    execute_from_command_line([program, *words])


def _run(program: str, words: list[str]) -> int:
    name = words[0] if words else "help"
    if name in _OFFLINE:
        # Django's own options, such as --settings, are for its way of running the command.
        if not any(word.startswith(("--settings", "--pythonpath")) for word in words):
            arguments = _parser([name], {}).parse_args(words)
            return int(arguments.run(arguments))
    elif name in ("help", "--help", "-h") and program == "manage.py":
        words = words if name == "help" else ["help"]
    elif name == "help" and words[1:] and words[1] in _OFFLINE:
        return _run(program, [words[1], "--help"])
    elif name.startswith("-") or words in ([], ["help"]):
        _parser(_OFFLINE, _management_summaries()).parse_args([name if name != "help" else "--help"])
    _run_in_django(program, words)
    return 0


def main(program: str = "menagerie") -> None:
    # By default, searching the imports for garbage would take a good part of a command's start.
    gc.set_threshold(50_000)
    spell_out_what_cannot_be_encoded()
    try:
        sys.exit(_run(program, sys.argv[1:]))
    except CommandFailed as failure:
        print(f"menagerie: {failure}", file=sys.stderr)
        sys.exit(failure.status)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # A pager was closed. Python flushes standard output once more at exit, so give it somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
