"""The turns of bots and automas. Only workers run this."""

import logging
import time
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from events.log import clocks, referee, revisions
from events.log.chain import bot_seed
from events.log.fold import game_events
from events.log.format import Bot
from events.log.refusals import Refused
from events.now import now_ms
from events.own_bots import timing
from events.services import installed_turns, recording
from events.store import leads, matches
from events.store.matches import LoadedMatch
from games.bots.levels import choose
from games.core.chance import FastChance
from games.core.decision import USUAL_SECONDS, Decision
from games.core.interrupts import interrupted_after

logger = logging.getLogger(__name__)

#: A search is told that it is out of time after `USUAL_SECONDS` of CPU time, which a busy machine does not use up
#: any faster. It is also told so after this long, or sooner if its clock runs low.
DECISION_SECONDS = 17.0
#: One that does not listen is interrupted.
INTERRUPT_SECONDS = 20.0
#: A task plays further turns for this long, and then lets other matches have the worker.
RUN_SECONDS = 0.02


def thinking_seconds(match: LoadedMatch, seat: int, now: int) -> float:
    """Returns how long a bot may think: half of a move's allowance, or a thirtieth of a bank and half its increment.

    In a rated match it takes no notice of its clock, so that its rating stands for one strength.
    """
    header, clock = match.terms.header, match.terms.header.clock
    is_unhurried = header.rated and header.table_version >= revisions.RATED_BOTS_DO_NOT_HURRY
    if clock is None or is_unhurried or match.table.quits[seat]:
        return DECISION_SECONDS
    now += leads.of_match(match.id, match.table, now)
    return min(DECISION_SECONDS, timing.share_of(clock, clocks.remaining_at(match.table, now)[seat]))


@lru_cache(maxsize=256)
def _memory(match_id: str, seat: int) -> dict[str, Any]:
    return {}


def _decision(match: LoadedMatch, seat: int) -> Decision[Any, Any, Any]:
    terms, table, game = match.terms, match.table, match.terms.game
    seconds = thinking_seconds(match, seat, now_ms())
    stop_at = time.monotonic() + seconds
    cpu_stop_at = time.thread_time() + USUAL_SECONDS
    # Searches poll often, and reading the CPU time is a system call. It cannot have run out before this.
    cpu_safe_until = time.monotonic() + USUAL_SECONDS

    def out_of_time() -> bool:
        now = time.monotonic()
        return now > stop_at or (now > cpu_safe_until and time.thread_time() > cpu_stop_at)

    return Decision(
        game,
        seat,
        game.view(table.state, seat),
        game.legal(table.state, seat),
        terms.pack,
        FastChance(bot_seed(terms.seed, table.open_since[seat], seat)),
        out_of_time,
        log=lambda: [game.redact(event, seat) for event in game_events(match.entries_after(0))],
        memory=_memory(match.id, seat),
        seconds=min(seconds, USUAL_SECONDS),
    )


def _installed_at(match: LoadedMatch, seat: int) -> str | None:
    held = match.table.seating[seat]
    return held.name if isinstance(held, Bot) else None


def _bots_choice(match: LoadedMatch, seat: int) -> Any:
    decision, name, level = _decision(match, seat), _installed_at(match, seat), match.table.bot_at(seat)
    legal, chance = decision.legal, decision.chance
    assert level
    try:
        if name:
            return installed_turns.choose(name, decision)
        with interrupted_after(INTERRUPT_SECONDS):
            command = choose(level, decision)
        if command not in legal:
            raise ValueError(f"{command} is not legal.")
    except Exception:
        logger.exception("The %s bot failed in match %s, and plays at random", name or level, match.id)
        return chance.pick(legal)
    return command


def _play_turn(seen: LoadedMatch, seat: int | None) -> LoadedMatch | None:
    """Plays one turn. Returns None if another worker played it, or it was taken away, in the meantime."""
    with matches.contained(seen.id):
        command = (
            seen.terms.game.server_command(seen.table.state) if seat is None else _bots_choice(seen, seat)
        )

    def attempt(match: LoadedMatch) -> LoadedMatch:
        now = now_ms()
        match = recording.settle_clocks(match, now)
        if seat is not None:
            referee.check_version(match.table, seat, seen.table.seq)
        return recording.record(match, seat=seat, command=command, now=now).match

    try:
        return recording.on_latest(seen.id, attempt)
    except Refused as refusal:
        if refusal.code == "unavailable":
            raise
        return None


def play_turns(match_id: str, seq: int, then: Callable[..., object] = lambda has_failed: None) -> bool:
    """Plays what is owed after entry `seq`: one decision, or a few quick ones.

    Returns whether it left an installed bot's turn to a thread, which calls `then` when that is over.
    """
    stop_at = time.monotonic() + RUN_SECONDS
    match: LoadedMatch | None = matches.load(match_id)
    if match is None or match.table.seq != seq:
        return False
    while match and match.table.awaits_server and (match.table.seq == seq or time.monotonic() < stop_at):
        due = [seat for seat in match.table.to_act if match.table.bot_at(seat)]
        installed = {seat: name for seat in due if (name := _installed_at(match, seat))}
        own = [seat for seat in due if seat not in installed] if due else [None]
        if not own:
            return any(
                installed_turns.hand_over(name, partial(_play_turn, match, seat), then)
                for seat, name in installed.items()
            )
        match = _play_turn(match, own[0])
    return False
