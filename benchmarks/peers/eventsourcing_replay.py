"""Prints the events a second at which `eventsourcing` replays aggregates of the given length from SQLite."""

import sys
import tempfile
import time

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event


class Board(Aggregate):
    def __init__(self) -> None:
        self.cells = [None] * 9

    @event("Marked")
    def mark(self, cell: int, seat: int) -> None:
        self.cells[cell] = seat


with tempfile.TemporaryDirectory() as folder:
    length = int(sys.argv[1])
    application = Application(
        env={"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": f"{folder}/db"}
    )
    board = Board()
    for number in range(length - 1):
        board.mark(number % 9, number % 2)
    application.save(board)
    events, started = 0, time.process_time()
    while time.process_time() - started < 1:
        events += application.repository.get(board.id).version
    print(events / (time.process_time() - started))
