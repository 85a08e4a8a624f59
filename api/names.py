"""The rules for players' names."""

import re
import unicodedata

import precis_i18n
from django.core.exceptions import ValidationError
from precis_i18n.unicode import UnicodeData

MAX_NAME_LENGTH = 40
#: Names of this shape have always been taken, so PRECIS does not get to refuse one that can be seen.
_PLAIN = re.compile(r"\w(?: ?[\w.-])*")
#: Apostrophes, the Catalan and Japanese middle dots, Hebrew's geresh and gershayim, Tibetan's tsheg, and the joiners.
_INNER_SIGNS = "'\u2019\u00b7\u30fb\u05f3\u05f4\u0f0b\u200c\u200d"
#: Over a name in which every mark is written as `+`, and every inner sign as `-`.
_WRITTEN = re.compile(r"\w\+{0,6}(?: ?\w\+{0,6}| ?[.-]\+{0,2})*")
_FREEFORM = precis_i18n.get_profile("FreeFormClass")
_UNICODE = UnicodeData()


def _spaced(name: str) -> str:
    """A phone's keyboard adds a trailing space, and the space bar of a Japanese or Chinese one types a wide space."""
    return name.replace("\u3000", " ").rstrip(" ")


def normalize(name: str) -> str:
    """Returns the name as it is stored and shown."""
    return unicodedata.normalize("NFC", _spaced(name))


def key_of(name: str) -> str:
    """Folds case and compatibility forms away. Two names with one key are the same name."""
    return unicodedata.normalize("NFKC", _spaced(name)).casefold()


def is_invisible(character: str) -> bool:
    return bool(_UNICODE.default_ignorable(ord(character)))


def _is_well_formed(name: str) -> bool:
    if _PLAIN.fullmatch(name):
        return not any(map(is_invisible, name))
    try:
        _FREEFORM.enforce(name)
    except UnicodeError:
        return False
    shape = "".join(
        "+" if unicodedata.category(one) in ("Mn", "Mc") else "-" if one in _INNER_SIGNS else one
        for one in name
    )
    return "+" not in name and bool(_WRITTEN.fullmatch(shape))


def validate_name(name: str) -> None:
    """Raises `ValidationError` unless a new player may have this name."""
    name = normalize(name)
    if len(name) > MAX_NAME_LENGTH or not _is_well_formed(name):
        raise ValidationError(
            f"A name is 1 to {MAX_NAME_LENGTH} letters of any script, digits and underscores, "
            "with dots, hyphens, apostrophes or single spaces after the first, and nothing invisible."
        )
