"""Stores drafted appends on PostgreSQL: any number in one round trip and one commit, each whole or not at all."""

import logging
from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, TypeAlias

import msgspec
from django.db import DataError, IntegrityError

from events.store import sql
from events.store.drafts import Draft

logger = logging.getLogger(__name__)

#: A draft takes it that its match has no labels or metadata, so it is not stored if the match is `annotated`.
Verdict: TypeAlias = Literal["stored", "annotated", "left"]

# An append is left out if its match has moved on or is locked, its token is no good, or its key has been used. So it is
# if the match's row was written since the statement began, as for new metadata, which the statement cannot see.
# The planner expects 100 rows, so each look-up is written in a way that it cannot turn into a scan.
_STORE = """
    WITH found AS (
        SELECT sent.*, (SELECT true FROM events_annotation WHERE match_id = sent.id LIMIT 1) AS annotated
        FROM json_to_recordset(%s::json) AS sent(
            id text, follows text, token text, seq integer, entry text, notices json, filings json,
            player text, "key" text, fingerprint text, build text, snapshot text, {columns}
        ), LATERAL (
            SELECT FROM events_match
            WHERE id = sent.id AND hash = sent.follows AND xmin = (SELECT xmin FROM events_match WHERE id = sent.id)
            FOR NO KEY UPDATE SKIP LOCKED
        ) locked
        WHERE ({token_is_good}) AND (sent.key IS NULL OR (
            SELECT true FROM events_idempotencykey WHERE player = sent.player AND "key" = sent.key
        ) IS NULL)
    ), moved AS (
        UPDATE events_match SET version = found.seq, {changes}
        FROM found
        WHERE events_match.id = found.id AND found.annotated IS NULL
            AND events_match.id = ANY (ARRAY(SELECT id FROM found))
        RETURNING found.*
    ), entries AS (
        INSERT INTO events_entry (match_id, seq, text) SELECT id, seq, entry FROM moved
    ), notices AS (
        INSERT INTO events_notice (player, kind, at, text)
        SELECT notice ->> 0, notice ->> 1, updated_at, notice ->> 2 FROM moved, json_array_elements(notices) notice
    ), keys AS (
        INSERT INTO events_idempotencykey (player, "key", fingerprint, seq)
        SELECT player, "key", fingerprint, seq FROM moved WHERE "key" IS NOT NULL
    ), snapshots AS (
        INSERT INTO events_snapshot (match_id, seq, build, data)
        SELECT id, seq, build, decode(snapshot, 'base64') FROM moved WHERE snapshot IS NOT NULL
        ON CONFLICT (match_id, seq) DO UPDATE SET build = excluded.build, data = excluded.data
    ){endings}
    SELECT id, 'stored' FROM moved UNION ALL SELECT id, 'annotated' FROM found WHERE annotated
"""
_ENDINGS = """
    , ended AS (
        SELECT id, filings FROM moved WHERE filings IS NOT NULL
    ), involvements AS (
        UPDATE events_involvement SET "over" = true, idle = false WHERE match_id = ANY (ARRAY(SELECT id FROM ended))
    ), filed AS (
        INSERT INTO events_filing (match_id, "key", key_in_game, state, position)
        SELECT id, due.* FROM ended,
            json_to_recordset(filings) AS due("key" text, key_in_game text, state text, position text)
        ON CONFLICT (match_id, "key") DO UPDATE SET state = excluded.state
        RETURNING match_id, "key"
    ), unfiled AS (
        DELETE FROM events_filing
        WHERE match_id = ANY (ARRAY(SELECT id FROM ended)) AND (match_id, "key") NOT IN (SELECT * FROM filed)
    )
"""


@cache
def _statement(token_is_good: str, *, has_endings: bool) -> str:
    return _STORE.format(
        token_is_good=token_is_good,
        columns=", ".join(f"{name} {kind}" for name, kind in sql.CHANGING_COLUMNS.items()),
        changes=", ".join(f"{name} = found.{name}" for name in sql.CHANGING_COLUMNS),
        endings=_ENDINGS if has_endings else "",
    )


def _row(draft: Draft) -> dict[str, Any]:
    append = draft.append
    assert append
    row = {"id": append.match_id, "follows": append.follows, "seq": append.seq, "entry": append.text}
    row.update(append.columns, token=draft.token, notices=append.notices)
    if key := append.key:
        row.update(player=str(key.player), key=key.key, fingerprint=key.fingerprint)
    if append.snapshot:
        row["build"], row["snapshot"] = append.snapshot[1][2:]
    if append.is_last:
        row["filings"] = draft.filings
    return row


def _follow_up(draft: Draft) -> None:
    try:
        for act in draft.after_commit:
            act()
    except Exception:
        logger.exception("A command is stored, but what should follow it failed")


def store(drafts: Sequence[Draft], token_is_good: str) -> list[Verdict]:
    """Returns each draft's verdict. One that is not stored has changed nothing, and can be run the ordinary way.

    `token_is_good` is a query on `sent.token`. If this raises, nobody knows whether the drafts are stored.
    """
    first_of_match: dict[str, Draft] = {}
    for draft in drafts:
        assert draft.append
        first_of_match.setdefault(draft.append.match_id, draft)
    rows = [_row(draft) for draft in first_of_match.values()]
    statement = _statement(token_is_good, has_endings=any("filings" in row for row in rows))
    try:
        found = sql.fetch(statement, msgspec.json.encode(rows).decode())
    except (IntegrityError, DataError):
        found = []
    verdicts: dict[int, Verdict] = {id(first_of_match[match_id]): verdict for match_id, verdict in found}
    for draft in drafts:
        if verdicts.get(id(draft)) == "stored":
            _follow_up(draft)
    return [verdicts.get(id(draft), "left") for draft in drafts]
