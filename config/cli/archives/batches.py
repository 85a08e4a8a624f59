"""Works through many archives on all cores, in their order, with a progress bar."""

import argparse
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from config.cli.archives.files import Document, documents_in
from config.cli.archives.progress import archives_bar
from config.cli.arguments import between
from config.cli.processes import cores, processes_in_order

T = TypeVar("T")

#: A few tenths of a second of work.
BATCH_BYTES = 512 * 1024


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        type=Path,
        nargs="+",
        metavar="FILE",
        help="an archive, NDJSON with one a line, either gzipped, or a folder of them",
    )
    parser.add_argument(
        "--jobs", type=between(1, 1024), default=cores(), metavar="N", help="default: one for each core"
    )


def _size(file: Path) -> int:
    return os.path.getsize(file) if os.path.isfile(file) else 0


def documents_of(files: Sequence[Path]) -> Iterator[Document]:
    """Yields each with an `offset` that counts the files before its own too."""
    before = 0
    for file in files:
        size = _size(file)
        yield from (one._replace(offset=before + (one.offset or size)) for one in documents_in(file))
        before += size


def _batched(documents: Iterable[Document]) -> Iterator[list[Document]]:
    batch, size = [], 0
    for document in documents:
        batch.append(document)
        if (size := size + len(document.raw) + len(document.fault)) >= BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _work(function: Callable[[Document], T], batch: list[Document]) -> tuple[list[T], int]:
    return list(map(function, batch)), batch[-1].offset


@contextmanager
def each(
    function: Callable[[Document], T],
    documents: Iterable[Document],
    files: Sequence[Path],
    *,
    jobs: int,
    label: str,
) -> Iterator[Iterator[T]]:
    """Gives the function's result for each document of those files."""
    batches = _batched(documents)
    first = list(islice(batches, jobs))
    with processes_in_order(max(len(first), 1)) as spread, archives_bar(label) as bar:
        task = bar.add_task("", total=sum(map(_size, files)) or None, archives=0)

        def results() -> Iterator[T]:
            done = 0
            for batch, offset in spread(partial(_work, function), chain(first, batches)):
                yield from batch
                done += len(batch)
                bar.update(task, completed=offset, archives=done)

        yield results()
