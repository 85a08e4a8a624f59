"""Save a server's archives as NDJSON, one a line, with no database.

It takes the public matches that are over, and with MENAGERIE_TOKEN set, that player's own too. The file appears only
once it is whole. If the export is stopped, run the same command again, and it goes on from there.

The exit status is 0 if the file is whole, 1 if a match is damaged on the server, 2 if the arguments are wrong or the
file cannot be written, and 3 if the server cannot be reached or keeps breaking off.
"""

import argparse
import gzip
import os
import re
import shutil
import sys
import time
from pathlib import Path
from typing import BinaryIO

import httpx

from config.cli.archives.download import Cut, Download
from config.cli.archives.progress import archives_bar
from config.cli.arguments import between
from config.cli.failure import CommandFailed
from config.cli.server_url import TIMEOUT_SECONDS, api_url
from events.log.canonical import digest
from games.core.words import counted, listed, printable

_FILTERS = {
    "game": ("GAME", "of this game"),
    "status": ("STATUS", "finished, or aborted"),
    "since": ("TIME", "created on this date or at this RFC 3339 time, or later"),
    "until": ("TIME", "created by the end of this date, or before this time"),
    "player": ("NAME", "with this player"),
    "opponent": ("NAME", "with this player as well as --player"),
    "winner": ("NAME", "won by this player"),
    "level": ("LEVEL", "with a bot of this level"),
    "tournament": ("ID", "of this tournament"),
}
_LONGEST_PAUSE_SECONDS = 30


def _text(text: str) -> str:
    if not text or not text.isprintable():
        raise argparse.ArgumentTypeError(f"expected some text, not {text!a}")
    return text


def _metadata(text: str) -> tuple[str, str]:
    key, equals, value = _text(text).partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"expected KEY=TEXT, not {text!r}")
    return f"metadata.{key}", value


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("url", type=api_url, metavar="URL")
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("archives.ndjson"),
        metavar="FILE",
        help="default: archives.ndjson; one that ends in .gz is compressed",
    )
    parser.add_argument(
        "--skip", action="append", default=[], metavar="MATCH", help="go on without this damaged match"
    )
    parser.add_argument(
        "--retries",
        type=between(0, 1000),
        default=5,
        metavar="N",
        help="how often in a row to try again after a cut; default: 5",
    )
    # Each may be repeated here, so that the server refuses it and the last does not silently win.
    filters = parser.add_argument_group("filters", "Only the matches that are")
    for name, (metavar, meaning) in _FILTERS.items():
        filters.add_argument(f"--{name}", type=_text, action="append", metavar=metavar, help=meaning)
    filters.add_argument("--rated", action="append_const", const="true", help="rated")
    filters.add_argument("--unrated", action="append_const", const="false", dest="rated", help="not rated")
    filters.add_argument(
        "--metadata", type=_metadata, action="append", metavar="KEY=TEXT", help="yours, with this metadata"
    )


def _authorization() -> dict[str, str]:
    token = os.environ.get("MENAGERIE_TOKEN", "").strip()
    if not re.fullmatch("[!-~]*", token):
        raise CommandFailed("MENAGERIE_TOKEN is no token: it has a space or a character that is not ASCII.")
    return {"Authorization": f"Bearer {token}"} if token else {}


def _persist(download: Download, retries: int) -> None:
    failures, most_saved = 0, download.saved
    while True:
        try:
            return download.finish()
        except Cut as cut:
            failures = 1 if download.saved > most_saved else failures + 1
            most_saved = max(most_saved, download.saved)
            if failures > retries:
                advice = f"Run it again to go on from {counted(download.saved, 'archive')}."
                raise CommandFailed(printable(f"The export is incomplete. {advice} {cut}"), 3) from None
            print(printable(f"Trying again. {cut}"), file=sys.stderr)
            time.sleep(max(cut.wait_seconds, min(2 ** (failures - 1), _LONGEST_PAUSE_SECONDS)))


def _sync(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())


def _publish(part: Path, out: Path) -> None:
    if out.suffix.lower() != ".gz":
        part.replace(out)
        return
    draft = part.with_suffix(".gz-part")
    with part.open("rb") as plain, draft.open("wb") as file:
        with gzip.GzipFile(out.name, "wb", 6, file) as packed:
            shutil.copyfileobj(plain, packed)
        _sync(file)
    draft.replace(out)
    part.unlink()


def _download(arguments: argparse.Namespace, out: Path) -> Download:
    filters = [(name, value) for name in (*_FILTERS, "rated") for value in getattr(arguments, name) or ()]
    filters, headers = sorted([*filters, *(arguments.metadata or ())]), _authorization()
    # Its name keeps a run from going on with what another server, token or filter began.
    part = out.with_name(f"{out.name}.{digest([arguments.url, headers, filters])[:8]}.part")
    try:
        with (
            part.open("a+b") as file,
            httpx.Client(base_url=arguments.url, headers=headers, timeout=TIMEOUT_SECONDS) as http,
            archives_bar("Exporting") as bar,
        ):
            task = bar.add_task("", total=None, archives=0)
            download = Download(
                http,
                filters,
                file,
                skip=arguments.skip,
                on_progress=lambda saved, due: bar.update(task, completed=saved, total=due, archives=saved),
            )
            if download.saved:
                print(f"Going on from {counted(download.saved, 'archive')}.", file=sys.stderr)
            _persist(download, arguments.retries)
            _sync(file)
    finally:
        if part.exists() and not part.stat().st_size:
            part.unlink()
    if not download.saved:
        part.touch()
    if part.stat().st_size != download.size:
        part.unlink()
        raise CommandFailed("Another run was writing the same export. Run one at a time.")
    _publish(part, out)
    return download


def run(arguments: argparse.Namespace) -> int:
    try:
        if (out := arguments.out.resolve()).exists() and not out.is_file():
            raise CommandFailed(printable(f"Cannot write {arguments.out}: it is not a plain file."))
        download = _download(arguments, out)
    except OSError as error:
        raise CommandFailed(printable(f"Cannot write {arguments.out}: {error.strerror}.")) from None
    print(printable(f"Saved {counted(download.saved, 'archive')} to {arguments.out}."))
    if download.skipped:
        print(printable(f"Left out as damaged: {listed(sorted(download.skipped))}."))
    return 0
