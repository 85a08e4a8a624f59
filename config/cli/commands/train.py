"""Fit a game's bots to a pack by self-play, and write their weights to a file.

The same seed gives the same file, with any number of jobs. `simulate --weights FILE` plays with it.
"""

import argparse
import shlex
from collections.abc import Sequence
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any

import msgspec

from config.cli.arguments import between, printable_text, share
from config.cli.failure import CommandFailed
from config.cli.processes import cores, processes
from config.cli.simulator.loading import check_writable, find_game, pack_or_default, read_weights_file
from config.cli.simulator.progress import progress_bar
from config.cli.simulator.workers import pack_from
from events.log.canonical import digest
from games.bots.self_play import Lesson, play_lesson
from games.bots.training import count_matches, train
from games.core.convert import convert
from games.core.faults import Invalid
from games.core.game import AnyGame
from games.core.training import TrainedOn, Weights, WeightsFile
from games.core.words import printable

_BATCHES_PER_JOB = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help="a game's id, or the dotted name of a module that has a GAME")
    add("--pack", type=Path, metavar="FILE", help="a JSON or TOML pack in place of the default")
    add("--seed", type=printable_text, default="1", help="any text (default: 1)")
    add("--scale", type=share, default=1.0, metavar="X", help="plays this many times the usual matches")
    add("--jobs", type=between(1, 1024), metavar="N", help="how many processes play (default: one a core)")
    add("--out", type=Path, metavar="FILE", help="where to write the weights (default: GAME.weights.json)")


def _play(game_name: str, pack_json: bytes, lessons: Sequence[Lesson]) -> dict[int, Any]:
    game = find_game(game_name)
    pack = pack_from(game_name, game.rules_version, pack_json)
    return {lesson.number: play_lesson(game, pack, lesson) for lesson in lessons}


def _fit(game: AnyGame, pack: Any, arguments: argparse.Namespace) -> Weights:
    assert game.training
    jobs, progress = arguments.jobs or cores(), progress_bar("Matches")
    bar = progress.add_task("", total=count_matches(game.training, arguments.scale))
    play = partial(_play, arguments.game, msgspec.json.encode(pack))
    with progress, processes(jobs) as spread:

        def teach(lessons: Sequence[Lesson]) -> list[Any]:
            size, results = ceil(len(lessons) / (jobs * _BATCHES_PER_JOB)), {}
            for batch in spread(play, [lessons[at : at + size] for at in range(0, len(lessons), size)]):
                results.update(batch)
                progress.update(bar, advance=len(batch) * len(lessons[0].sides), refresh=True)
            return [results[lesson.number] for lesson in lessons]

        return train(game.training, arguments.seed, teach, arguments.scale)


def _command(arguments: argparse.Namespace) -> str:
    """Writes the command with all that decides its result, and nothing else."""
    words = ["menagerie", "train", arguments.game, f"--seed={arguments.seed}"]
    words += [f"--pack={printable(str(arguments.pack))}"] * bool(arguments.pack)
    words += [f"--scale={arguments.scale!r}"] * (arguments.scale != 1)
    return shlex.join(words)


def _check_replaceable(file: Path) -> None:
    """Refuses to write over anything but earlier weights, such as the pack."""
    check_writable(file)
    if file.is_file() and file.stat().st_size:
        try:
            convert(read_weights_file(file), WeightsFile)
        except (CommandFailed, Invalid):
            raise CommandFailed(f"{file} holds something other than weights. Name another --out.") from None


def run(arguments: argparse.Namespace) -> int:
    game = find_game(arguments.game)
    if game.training is None:
        raise CommandFailed(f"The bots of {game.name} have no weights to train.")
    pack = pack_or_default(game, arguments.pack)
    out = arguments.out or Path(f"{game.id}.weights.json")
    _check_replaceable(out)
    weights = {group: dict(named) for group, named in _fit(game, pack, arguments).items()}
    trained_on = TrainedOn(pack.name, digest(pack))
    file = WeightsFile(game.id, game.rules_version, _command(arguments), trained_on, weights)
    try:
        out.write_bytes(msgspec.json.format(msgspec.json.encode(file)) + b"\n")
    except OSError as error:
        raise CommandFailed(f"Cannot write {out}: {error.strerror}.") from None
    print(f"Wrote {sum(map(len, weights.values()))} weights to {out}.")
    return 0
