"""Export a game's cards and maps, or check a pack that you have edited."""

import argparse
import io
import re
import sys
from pathlib import Path
from typing import Any

import msgspec
import tomli_w

from config.cli.failure import CommandFailed
from config.cli.simulator.loading import fault_lines, find_game, pack_or_default, read_pack_file
from events.log.canonical import digest
from games import registry
from games.core.faults import Fault, Invalid
from games.core.game import AnyGame
from games.core.words import counted, listed, printable
from games.workbook.files import PackFile
from games.workbook.writing import write_workbook


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    export = actions.add_parser("export", help="print a game's default pack")
    export.add_argument("game", metavar="GAME", help="a game's id")
    export.add_argument("--format", choices=["json", "toml", "xlsx"], default="json", help="default: json")
    export.add_argument(
        "--pack", type=Path, metavar="FILE", help="convert this pack, in place of the default"
    )
    export.set_defaults(action=_export)
    check = actions.add_parser(
        "check",
        help="list a pack's faults, or print its digest",
        epilog="Exit status: 0 for a good pack, 1 for a faulty one, 2 for a file that cannot be read.",
    )
    check.add_argument("file", type=Path, metavar="FILE", help="a pack in JSON, TOML or .xlsx")
    check.set_defaults(action=_check)


def _without_nulls(data: Any) -> Any:
    """TOML has no null. A field that is left out takes its default, which is null wherever one may be."""
    if isinstance(data, dict):
        return {key: _without_nulls(value) for key, value in data.items() if value is not None}
    return [_without_nulls(item) for item in data] if isinstance(data, list) else data


def _numbers_on_one_line(text: str) -> str:
    """Both writers give each item of a list a line. Neither breaks a line inside a string."""
    return re.sub(r"\[\n([-\d,\s]+)\]", lambda items: f"[{' '.join(items[1].split()).rstrip(',')}]", text)


def _export(arguments: argparse.Namespace) -> int:
    pack = pack_or_default(find_game(arguments.game), arguments.pack)
    if arguments.format == "xlsx":
        if sys.stdout.isatty() or not hasattr(sys.stdout, "buffer"):
            raise CommandFailed("A workbook is not text. Send it to a file: add `> pack.xlsx`.")
        sys.stdout.buffer.write(write_workbook(pack))
        sys.stdout.flush()
        return 0
    encoded = msgspec.json.encode(pack)
    if arguments.format == "toml":
        text = tomli_w.dumps(_without_nulls(msgspec.json.decode(encoded)))
    else:
        text = msgspec.json.format(encoded).decode() + "\n"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    sys.stdout.write(_numbers_on_one_line(text))
    sys.stdout.flush()
    return 0


def _game_of(file: PackFile) -> AnyGame:
    """Only a registered game: a file must not choose a module to import."""
    game = registry.find(file.game_id) if isinstance(file.game_id, str) else None
    if game is None:
        place = f"{file.game_place}: " if file.game_place else ""
        raise Invalid(Fault("/game", f"{place}Name the pack's game: {listed(registry.ids(), 'or')}."))
    return game


def _check(arguments: argparse.Namespace) -> int:
    file = read_pack_file(arguments.file)
    try:
        game = _game_of(file)
        pack = file.pack(game)
    except Invalid as invalid:
        print(f"{printable(str(arguments.file))} has {counted(len(invalid.faults), 'fault')}:")
        print(fault_lines(invalid))
        return 1
    print(f"A good pack for {game.name}: {printable(pack.name)}\n{digest(pack)}")
    return 0


def run(arguments: argparse.Namespace) -> int:
    return int(arguments.action(arguments))
