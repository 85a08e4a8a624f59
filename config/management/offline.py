"""Offers the commands that need no settings to `call_command` and `django-admin` too."""

import argparse
import sys
from contextlib import redirect_stderr, redirect_stdout
from types import ModuleType
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from config.cli.failure import CommandFailed
from config.cli.terminal import spell_out_what_cannot_be_encoded


class OfflineCommand(BaseCommand):
    requires_system_checks = ()
    module: ModuleType

    def add_arguments(self, parser: CommandParser) -> None:
        parser.description = self.module.__doc__
        self.module.add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            with (
                redirect_stdout(options.get("stdout") or sys.stdout),
                redirect_stderr(options.get("stderr") or sys.stderr),
            ):
                spell_out_what_cannot_be_encoded()
                status = self.module.run(argparse.Namespace(**options))
        except CommandFailed as failure:
            raise CommandError(str(failure), returncode=failure.status) from None
        if status:
            raise CommandError(f"It ended with status {status}.", returncode=status)
