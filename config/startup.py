"""Loads the settings before Django or Celery would, since both show a fault in them as a traceback."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured


def load_settings() -> None:
    """Ends the process with status 2 and one line if a setting is bad, or their module is missing."""
    try:
        settings.INSTALLED_APPS  # noqa: B018
        return
    except ImproperlyConfigured as error:
        fault = str(error)
    except ModuleNotFoundError as error:
        module = os.environ["DJANGO_SETTINGS_MODULE"]
        if not f"{module}.".startswith(f"{error.name}."):
            raise
        fault = f"DJANGO_SETTINGS_MODULE: there is no module {module}."
    print(f"menagerie: {fault}", file=sys.stderr)
    sys.exit(2)
