"""The longest log can be verified, and a text that would fill the memory is turned away unparsed."""

import json
import tracemalloc

import pytest
from msgspec.structs import replace

from config.cli.archives.files import read_archive
from events.log import ed25519, rulebook
from events.log.archive import MAX_ARCHIVE_BYTES, MAX_ARCHIVE_VALUES
from events.log.canonical import canonical
from events.log.commands import Join, Leave
from events.log.format import CommandSignature, Empty, Person
from games import registry
from games.core.documents import MAX_PACK_BYTES, has_more_values
from tests.events.log.desk import KEY, Desk
from tests.harness.client import CRITTERS, ME, match_path


def test_a_full_log_of_the_longest_joins_and_leaves_leaves_room_for_a_pack_and_a_game():
    desk = Desk(registry.get(CRITTERS), start=False, seating=(Person("ada"), Empty()))
    name, longest = "\N{OTTER}" * 40, {"entropy": "\x01" * 64}
    desk.send(1, Join(name), **longest)
    leave = desk.send(1, Leave(), **longest)
    join = desk.send(1, Join(name, ed25519.public_key(KEY)), **longest)
    signed = replace(leave, signature=CommandSignature(rulebook.LONGEST_LOG, "0" * 128))
    pair, pairs = canonical([replace(one, seq=20_000) for one in (join, signed)]), rulebook.LONGEST_LOG // 2
    assert 16 * 2**20 < len(pair) * pairs < MAX_ARCHIVE_BYTES - 8 * MAX_PACK_BYTES
    assert not has_more_values(pair, MAX_ARCHIVE_VALUES // 4 // pairs)


def test_the_server_takes_an_archive_of_that_size_and_the_command_a_larger_one(ada, tmp_path):
    archive = json.dumps(ada.get(f"{match_path(ada.send(ada.create(ME, ME), 0, 'resign'))}/archive"))
    assert ada.post("/archives/verify", content=archive.ljust(MAX_ARCHIVE_BYTES))["ok"]
    (file := tmp_path / "long.json").write_text(archive.ljust(MAX_ARCHIVE_BYTES + 1))
    assert read_archive(file).signature


def test_millions_of_empty_objects_are_refused_before_they_are_parsed(stranger):
    body = b"[" + b"{}," * 1_100_000 + b"{}]"
    stranger.post("/archives/verify", content=b"[]", status=422)
    tracemalloc.start()
    try:
        refused = stranger.post("/archives/verify", content=body, status=413)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert refused["code"] == "too_large"
    assert peak < 3 * len(body)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        ",[{" * 30_000,
        '\\",',
        "\\",
        '",' * 40_000,
        '"' * 70_000 + ",",
        "x" + '"' * 70_000 + ",",
        "\\" * 70_000,
        "x" + "\\" * 70_000,
    ],
    ids=range(8),
)
def test_what_is_inside_a_string_is_no_value(text, encoding):
    raw = json.dumps([text, {"a": text}, [text]]).encode(encoding)
    assert (has_more_values(raw, 4), has_more_values(raw, 5)) == (True, False)
