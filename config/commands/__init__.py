"""One module for each subcommand, with `add_arguments(parser)` and `run(arguments) -> exit status`."""

import os


class CommandFailed(Exception):
    """Ends a command with a message on standard error."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status


def use_django() -> None:
    """For the commands that need the database. The others never load the settings."""
    import django

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
