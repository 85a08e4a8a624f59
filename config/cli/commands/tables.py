"""Write archives as CSV tables for analysis, with no server or database.

It does not audit them, so run verify first. The tables appear only once all are whole. The exit status is 0 if they
were written, and otherwise 2.
"""

import argparse
import codecs
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO, NamedTuple

from config.cli.archives import batches
from config.cli.archives.csv_text import csv_of
from config.cli.archives.files import Document, Place, Unreadable, files_in
from config.cli.archives.rows import COLUMNS, rows_of
from config.cli.failure import CommandFailed
from events.log.reexecution import Mismatch
from games.core.faults import Invalid
from games.core.words import counted, printable


class _Part(NamedTuple):
    """One archive's share of each table, as a count of rows and their text; or else the `fault` that it has."""

    place: Place
    fault: str = ""
    match: str = ""
    last_hash: str = ""
    tables: Mapping[str, tuple[int, bytes]] = {}
    has_rules: bool = True


def add_arguments(parser: argparse.ArgumentParser) -> None:
    batches.add_arguments(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder for the tables")
    parser.add_argument(
        "--skip-bad", action="store_true", help="name an archive that cannot be used, and go on without it"
    )


def _part_of(document: Document) -> _Part:
    place = document.place
    try:
        archive = document.archive()
        match, rows = archive.header.match, rows_of(archive)
    except Unreadable as unreadable:
        return _Part(place, str(unreadable))
    except (Invalid, Mismatch) as fault:
        return _Part(place, f"{place} is damaged. {fault}")
    except Exception:
        # The reducers may raise anything on a log that was tampered with.
        return _Part(place, f"{place} cannot be replayed. `menagerie verify` says why.")
    tables = {name: (len(own), csv_of((match, *row) for row in own)) for name, own in rows.tables.items()}
    return _Part(place, "", match, archive.entries[-1]["hash"], tables, rows.has_rules)


def _write(parts: Iterable[_Part], files: Mapping[str, BinaryIO], *, skip_bad: bool) -> list[str]:
    """Returns what there is to report."""
    rows, notes = Counter[str](), Counter[str]()
    seen: dict[str, tuple[str, Place]] = {}
    for part in parts:
        fault, earlier = part.fault, seen.get(part.match)
        if earlier and earlier[0] != part.last_hash:
            fault = f"{part.place} and {earlier[1]} are different logs of match {part.match}."
        if fault and not skip_bad:
            raise CommandFailed(printable(f"{fault} No table was written. --skip-bad goes on without it."))
        if fault:
            print(printable(fault), file=sys.stderr)
            notes["Left out as bad"] += 1
        elif earlier:
            notes["Left out as copies of an earlier archive"] += 1
        else:
            seen[part.match] = (part.last_hash, part.place)
            notes["Without features or text, since this release lacks their rules"] += not part.has_rules
            for name, (count, text) in part.tables.items():
                files[name].write(text)
                rows[name] += count
    if not seen:
        raise CommandFailed("There is no archive to make tables of.")
    return [
        *(f"{name}.csv: {counted(rows[name], 'row')}" for name in COLUMNS),
        *(f"{note}: {count}." for note, count in notes.items() if count),
    ]


def run(arguments: argparse.Namespace) -> int:
    sources, out = files_in(arguments.files), arguments.out
    try:
        out.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".draft-", dir=out) as draft:
            with ExitStack() as stack:
                files = {name: stack.enter_context(Path(draft, name).open("wb")) for name in COLUMNS}
                for name, file in files.items():
                    # Without the mark, Excel takes UTF-8 for the local code page.
                    file.write(codecs.BOM_UTF8 + csv_of([COLUMNS[name]]))
                documents = batches.documents_of(sources)
                parts = batches.each(_part_of, documents, sources, jobs=arguments.jobs, label="Reading")
                report = _write(stack.enter_context(parts), files, skip_bad=arguments.skip_bad)
            for name in COLUMNS:
                Path(draft, name).replace(out / f"{name}.csv")
    except OSError as error:
        raise CommandFailed(printable(f"Cannot write the tables in {out}: {error.strerror}.")) from None
    print(printable(f"Wrote the tables in {out}."), *report, sep="\n")
    return 0
