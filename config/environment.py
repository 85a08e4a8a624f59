"""Reads settings from environment variables, and keeps the data folder."""

import os
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from games.core.documents import whole_number

_CHECKOUT = Path(__file__).resolve().parent.parent
_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")


def text(name: str, default: str = "") -> str:
    return os.environ.get(f"MENAGERIE_{name}", "").strip() or default


def words(name: str, default: str = "") -> list[str]:
    return text(name, default).replace(",", " ").split()


def number(name: str, default: int, least: int = 0) -> int:
    value = text(name, str(default))
    if (found := whole_number(value)) is None or found < least:
        raise ImproperlyConfigured(f"MENAGERIE_{name} must be a whole number from {least} up, not {value!r}.")
    return found


def flag(name: str, default: bool) -> bool:
    value = text(name, str(default)).lower()
    if value not in _YES + _NO:
        raise ImproperlyConfigured(f"MENAGERIE_{name} must be true or false, not {value!r}.")
    return value in _YES


def data_dir() -> Path:
    """`data` in a checkout, and otherwise the user's own data folder. It is made if it is missing."""
    if (_CHECKOUT / "pyproject.toml").exists() and (_CHECKOUT / "manage.py").exists():
        default = _CHECKOUT / "data"
    else:
        default = Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share") / "menagerie"
    folder = Path(text("DATA_DIR", str(default))).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"MENAGERIE_DATA_DIR: cannot make {folder}: {error.strerror}.") from None
    return folder


def secret_in(file: Path) -> str:
    """The secret in that file. The first process to need it makes it, and it appears whole or not at all."""
    try:
        if not file.exists():
            draft = file.with_suffix(f".{os.getpid()}")
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_hex(32))
            try:
                os.link(draft, file)
            except FileExistsError:
                pass  # Another process made it first.
            finally:
                draft.unlink()
        return file.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"MENAGERIE_DATA_DIR: cannot keep {file}: {error.strerror}.") from None
