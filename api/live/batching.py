"""The short way for a command on PostgreSQL: its view runs on the event loop as a draft, and is stored in a batch.

The answer is held back until the commit. A command that is refused, needs the database, or is not stored is run again
the ordinary way, so the short way decides nothing that the ordinary one would not.
"""

import asyncio
import logging
import re
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from django.db import connection

from api.accounts.callers import TOKEN_IS_GOOD
from api.http.problems import DATABASE_AWAY
from api.live.hold import Hold
from api.live.polls import Answer
from events.log.refusals import Refused
from events.store import batches, connections, drafts, matches, room
from events.store.batches import Verdict
from events.store.drafts import Draft, NeedsDatabase
from games import registry

logger = logging.getLogger(__name__)

_COMMANDS = re.compile(r"/matches/([^/]+)/commands/?$")
#: A match with a command that took more CPU time on the loop is left to the threads, which take turns.
LONGEST_DRAFT_SECONDS = 0.05
_MOST_LEFT_ALONE = 10_000


def _store(batch: Sequence[Draft]) -> Sequence[Verdict | None]:
    """Returns None for each draft if it is not known whether they are stored."""
    try:
        connections.renew_if_lost()
        return batches.store(batch, TOKEN_IS_GOOD)
    except Exception as error:
        logger.warning("The database is away: %s", error)
        connections.report_loss()
        if room.is_lacking(error):
            room.report_full()
        return [None] * len(batch)


class Batching:
    """One batch is being stored at a time, and the commands that arrive meanwhile make the next."""

    def __init__(self) -> None:
        self._is_possible = connection.vendor == "postgresql"
        self._thread = ThreadPoolExecutor(1, "batch")
        self._waiting: list[tuple[Draft, asyncio.Future[Verdict | None]]] = []
        self._storing: asyncio.Task[None] | None = None
        self._left_alone: OrderedDict[str, None] = OrderedDict()

    def match_to_draft(self, path: str) -> str | None:
        """Returns the id of the match that a POST is a command for, if a draft is likely to be stored."""
        found = _COMMANDS.search(path) if self._is_possible else None
        match = found and found[1] not in self._left_alone and matches.remembered(found[1])
        # An installed game's code is kept off the loop, where one that hangs would stop the process.
        return match.id if match and match.terms.game.id in registry.MODULES else None

    def _leave_alone(self, match_id: str) -> None:
        self._left_alone[match_id] = None
        if len(self._left_alone) > _MOST_LEFT_ALONE:
            self._left_alone.popitem(last=False)

    async def _store_all(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := self._waiting:
            self._waiting = []
            verdicts = await loop.run_in_executor(self._thread, _store, [draft for draft, _ in batch])
            for (_, waiter), verdict in zip(batch, verdicts, strict=True):
                if not waiter.done():
                    waiter.set_result(verdict)
        self._storing = None

    async def answer(self, match_id: str, hold: Hold, run_view: Callable[[], Answer]) -> Answer | None:
        """Returns the command's answer, or None if it is to be run the ordinary way."""
        answer, began = None, time.thread_time()
        with suppress(NeedsDatabase), drafts.drafting() as draft:
            answer = run_view()
        if time.thread_time() - began > LONGEST_DRAFT_SECONDS:
            self._leave_alone(match_id)
        if answer and hold.refusal:
            return answer
        if answer is None or answer.status != 200 or not (draft.append and draft.token):
            return None
        waiter: asyncio.Future[Verdict | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((draft, waiter))
        self._storing = self._storing or asyncio.create_task(self._store_all())
        match await waiter:
            case "stored":
                return answer
            case "annotated":
                self._leave_alone(match_id)
            case None:
                # It may be stored, so it must not be played again. The view is run only to word the refusal.
                hold.refusal = Refused("unavailable", DATABASE_AWAY, retry_after=1)
                return await self.answer(match_id, hold, run_view)
        return None
