"""The stored Merkle tree. A root or a proof takes one query, for O(log n) rows."""

from collections.abc import Sequence

from django.db import connection

from events.ledger.models import Leaf
from events.log.merkle import Frontier, Span, root_of
from events.log.refusals import Refused
from events.store import sql

_ADD_NODES = 'INSERT INTO ledger_node ("position", hash)'


def _position(span: Span) -> int:
    return span.start + span.end - 1


def size() -> int:
    ((last,),) = sql.fetch('SELECT max("position") FROM ledger_node')
    return 0 if last is None else int(last) // 2 + 1


def _stored(spans: Sequence[Span]) -> dict[Span, bytes]:
    """Reads the hashes of perfect subtrees."""
    wanted = {_position(span): span for span in spans}
    if not wanted:
        return {}
    with connection.cursor() as cursor:
        marks = ", ".join(["%s"] * len(wanted))
        cursor.execute(
            f'SELECT "position", hash FROM ledger_node WHERE "position" IN ({marks})', list(wanted)
        )
        rows = cursor.fetchall()
    if len(rows) < len(wanted):
        raise Refused("unavailable", "Part of the ledger is missing from the database.", retry_after=60)
    return {wanted[position]: bytes.fromhex(hash) for position, hash in rows}


def hashes(spans: Sequence[Span]) -> dict[Span, bytes]:
    """Returns the hash of each subtree."""
    parts = {span: span.perfect_parts() for span in spans}
    stored = _stored([part for of_span in parts.values() for part in of_span])
    return {span: root_of([stored[part] for part in of_span]) for span, of_span in parts.items()}


def append(leaves: Sequence[Leaf]) -> None:
    """Numbers and stores new leaves. The caller holds the numbering lock."""
    parts = Span(0, old_size := size()).perfect_parts()
    stored = _stored(parts)
    frontier, nodes = Frontier(old_size, [stored[part] for part in parts]), []
    for leaf in leaves:
        leaf.number = frontier.size
        nodes += [(_position(span), hash.hex()) for span, hash in frontier.append(leaf.text.encode())]
    Leaf.objects.bulk_create(leaves)
    sql.insert_rows(_ADD_NODES, nodes)
