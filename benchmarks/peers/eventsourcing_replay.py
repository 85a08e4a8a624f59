"""Prints the events a second at which `eventsourcing` replays aggregates of the given length from SQLite."""

import sys
import tempfile

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event
from timing import best_rate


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
    print(best_rate(lambda: application.repository.get(board.id).version))
