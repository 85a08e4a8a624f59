"""Play many bot matches with no server, and report how fair they were.

Seats rotate from match to match. The same seed gives the same report, with any number of jobs.
"""

import argparse
import json
import secrets
import sys
import time
from contextlib import closing, redirect_stdout
from pathlib import Path
from typing import Any

import msgspec

from config.cli.arguments import between, option, printable_text, share
from config.cli.failure import CommandFailed
from config.cli.processes import cores
from config.cli.reports.page import page
from config.cli.reports.sections import Run
from config.cli.reports.tables import print_tables
from config.cli.simulator import own_bots, workers
from config.cli.simulator.loading import check_writable, fault_lines, find_game, load_weights, pack_or_default
from config.cli.simulator.progress import progress_bar
from config.cli.simulator.stopwatch import Stopwatch
from events.log.canonical import digest
from games.core.faults import Invalid
from games.core.game import AnyGame
from games.simulation.plan import Plan, make_plan
from games.simulation.report import report_of
from games.simulation.tally import Tally, merge

_count = between(1, 10**9)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help="a game's id, or the name of a module that has a GAME")
    add(
        "--bots",
        required=True,
        metavar="A,B",
        help="one for each seat: random, easy, medium, hard, an installed bot, or your own as module:function",
    )
    add("--matches", type=_count, default=100, metavar="N", help="how many to play (default: 100)")
    add("--seed", type=printable_text, help="any text (default: a fresh one, which the report names)")
    add("--pack", type=Path, metavar="FILE", help="a JSON or TOML pack in place of the default")
    add(
        "--option",
        type=option,
        action="append",
        default=[],
        metavar="K=V",
        help="a game option, as JSON or plain text; repeat it for several",
    )
    add("--weights", type=Path, metavar="FILE", help="weights from `train`, in place of the shipped ones")
    add("--effort", type=share, default=1.0, metavar="X", help="the share of their usual work that bots do")
    add("--rules-version", type=_count, metavar="N", help="the version of the rules (default: the newest)")
    add("--jobs", type=_count, metavar="N", help="how many processes play (default: one for each core)")
    add("--json", action="store_true", help="print JSON in place of tables")
    add("--html", type=Path, metavar="FILE", help="also write a page with plots")


def _plan(game: AnyGame, pack: Any, arguments: argparse.Namespace) -> Plan:
    bots = [name.strip() for name in arguments.bots.split(",")]
    # Loaded here as well as in the workers, so that a wrong name fails before any match is played.
    with redirect_stdout(sys.stderr):
        own = {name: own_bots.load(name) for name in bots if own_bots.is_own(name)}
    seed = secrets.token_hex(4) if arguments.seed is None else arguments.seed
    options = dict(arguments.option)
    try:
        return make_plan(
            game, pack, bots=bots, matches=arguments.matches, seed=seed, options=options, own_bots=own
        )
    except Invalid as invalid:
        raise CommandFailed(f"That cannot be played:\n{fault_lines(invalid)}") from None


def _play(work: workers.Work, jobs: int) -> tuple[Tally, Stopwatch]:
    tally, stopwatch = Tally(), Stopwatch(work.plan)
    progress = progress_bar("Matches")
    bar = progress.add_task("", total=work.plan.matches)
    with progress, closing(workers.play(work, jobs)) as batches:
        for played, timed in batches:
            tally = merge(tally, played)
            stopwatch.add(timed)
            progress.update(bar, completed=tally.matches, refresh=True)
    return tally, stopwatch


def _print_json(result: Run) -> None:
    extra = {
        "rules_version": result.rules_version,
        "pack": result.pack_digest,
        "seconds": result.seconds,
        "times": result.times,
    }
    print(json.dumps(msgspec.to_builtins(msgspec.structs.asdict(result.report) | extra), indent=2))


def _write_page(result: Run, file: Path) -> None:
    try:
        file.write_text(page(result), encoding="utf-8")
    except OSError as error:
        raise CommandFailed(f"Cannot write {file}: {error.strerror}.") from None


def run(arguments: argparse.Namespace) -> int:
    game = find_game(arguments.game, arguments.rules_version)
    pack = pack_or_default(game, arguments.pack)
    plan = _plan(game, pack, arguments)
    if arguments.html:
        check_writable(arguments.html)
    weights = load_weights(game, arguments.weights) if arguments.weights else None
    pack_json = msgspec.json.encode(pack)
    work = workers.Work(arguments.game, game.rules_version, pack_json, plan, weights, arguments.effort)
    began = time.perf_counter()
    tally, stopwatch = _play(work, arguments.jobs or cores())
    seconds = round(time.perf_counter() - began, 4)
    result = Run(
        report_of(plan, tally),
        game.name,
        game.rules_version,
        pack.name,
        digest(pack),
        seconds,
        stopwatch.times(),
    )
    try:
        (_print_json if arguments.json else print_tables)(result)
    finally:
        if arguments.html:
            _write_page(result, arguments.html)
    return 0
