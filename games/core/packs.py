"""A pack is a game's cards, maps and numbers, as data."""

import tomllib
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import TypeVar

from games.core.convert import convert
from games.core.records import Id, Name, Prose, Record


class GamePack(Record, frozen=True, kw_only=True, dict=True):
    """`dict=True` lets a pack keep look-up tables in a `functools.cached_property`."""

    game: Id
    name: Name
    credits: Prose = ""


P = TypeVar("P", bound=GamePack)


def shipped(package: str, kind: type[P], file: str = "default_pack.toml") -> Callable[[], P]:
    """A loader that reads the pack shipped in `package` on first use."""

    @cache
    def load() -> P:
        pack: P = convert(tomllib.loads((files(package) / file).read_text(encoding="utf-8")), kind)
        return pack

    return load
