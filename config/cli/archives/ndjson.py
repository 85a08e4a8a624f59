"""Reads a server's export line by line."""

from collections.abc import Iterator

import httpx

from events.log.archive import MAX_FILE_BYTES


class EndlessLine(Exception):
    """The answer stops in the middle of a line, or the line is longer than any archive."""


def lines_of(response: httpx.Response) -> Iterator[bytes]:
    """Yields each line with its newline. `iter_lines` would also break at characters that a JSON string may hold."""
    line = bytearray()
    for chunk in response.iter_bytes():
        *endings, rest = chunk.split(b"\n")
        for ending in endings:
            yield b"".join([line, ending, b"\n"])
            line.clear()
        line += rest
        if len(line) > MAX_FILE_BYTES:
            break
    if line:
        raise EndlessLine
