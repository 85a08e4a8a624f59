"""Snapshots spare a process that has not seen a match from folding all of it."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

import games
from events import log
from events.log.table import Table

EVERY = 25


@cache
def build() -> str:
    """A digest of the rules and the engine. Any change to them makes older snapshots unusable, never wrong."""
    source = sha256()
    for package in (games, log):
        for file in sorted(Path(package.__path__[0]).rglob("*.py")):
            source.update(file.read_bytes())
    return source.hexdigest()


def encode(table: Table[Any]) -> bytes:
    return msgspec.msgpack.encode(table)


@cache
def _decoder(state_type: Any) -> msgspec.msgpack.Decoder[Table[Any]]:
    return msgspec.msgpack.Decoder(Table[state_type])


def decode(data: bytes, opening: Table[Any]) -> Table[Any]:
    """The snapshot's table, or the opening one if it cannot be read."""
    state_type: Any = type(opening.state)
    try:
        return _decoder(state_type).decode(data)
    except msgspec.DecodeError:
        return opening
