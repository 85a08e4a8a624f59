"""Checks an archive without trusting whoever made it."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from msgspec import Meta

from events.log import disputes, seat_keys
from events.log.archive import Archive, is_signed
from events.log.canonical import digest
from events.log.chain import LoggedChance, commitment, entry_hash
from events.log.checkpoints import Inclusion
from events.log.decoding import decoder_for
from events.log.discrepancies import faults_in, wrong_draw
from events.log.fold import game_events
from events.log.format import LogEntry, LogHeader, Person
from events.log.receipts import Receipt
from events.log.reexecution import Mismatch, Reexecution, terms_of
from events.log.table import UnknownRules, game_of
from games.core.convert import convert
from games.core.faults import Invalid
from games.core.pacing import paced
from games.core.records import Record

#: The checks that go by a replay, and so stop where it does.
_OF_THE_REPLAY = ("draws", "rules", "clocks", "result")
#: The checks that go by the stored hashes, which stand for the file only if it is whole.
_OF_THE_HASHES = ("seat_keys", "signature", "receipt", "ledger", "server_copy")
#: For each fault of the file: the checks that it makes meaningless, and why.
_VOIDED_BY = {
    "format": (("chain", *_OF_THE_REPLAY, *_OF_THE_HASHES), "part of the log cannot be read"),
    "commitment": ((*_OF_THE_REPLAY, *_OF_THE_HASHES), "the file does not have the match's seed"),
    "pack": ((*_OF_THE_REPLAY, *_OF_THE_HASHES), "the file does not have the match's pack"),
    "chain": (_OF_THE_HASHES, "the file was changed after its hashes were made"),
}


class Check(Record, frozen=True):
    """One check of an audit. `ok` is false only if it failed. `seq` is the entry at fault, if one is."""

    name: str
    ok: bool
    status: Literal["passed", "failed", "unverified"]
    detail: str
    seq: int | None = None


class Audit(Record, frozen=True):
    """The verdict on a log. `signer` is the key that has signed this very file; without one, the origin is unproven."""

    ok: bool
    checks: tuple[Check, ...]
    first_bad_seq: int | None
    signer: str | None
    rules_checked: Annotated[
        bool,
        Meta(
            description="False if this release lacks the game or its version. `ok` then says nothing of the play."
        ),
    ]


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """What the auditor knows or demands, besides the archive."""

    #: The public key that must have signed it.
    signer: str | None = None
    #: The public key of the server that is auditing, if one is.
    own_key: str | None = None
    #: Hashes that a client kept during play, each with its `seq`.
    receipts: Sequence[tuple[int, str]] = ()
    #: Signed receipts, and proofs from the ledger.
    signed: Sequence[Receipt | Inclusion] = ()
    #: All the hashes of the auditor's own copy of the match.
    held: Sequence[str] | None = None
    #: The match that this one is a fork of.
    source: Archive | None = None
    #: The match is not over, so it has no end or signature yet, and its secrets must be kept.
    running: bool = False


def _passed(name: str, detail: str) -> Check:
    return Check(name, True, "passed", detail)


def _failed(name: str, detail: str, seq: int | None = None) -> Check:
    return Check(name, False, "failed", detail, seq)


def _unverified(name: str, detail: str) -> Check:
    return Check(name, True, "unverified", detail)


def _not_judged(name: str, reason: str) -> Check:
    return _unverified(name, f"This cannot be judged, since {reason}.")


def _entries(archive: Archive) -> tuple[list[LogEntry[Any]], Check]:
    """The entries before the first that is malformed."""
    entries: list[LogEntry[Any]] = []
    for seq, raw in enumerate(paced(archive.entries), start=1):
        try:
            entries.append(convert(raw, LogEntry))
        except Invalid as invalid:
            return entries, _failed(
                "format", f"Entry {seq} cannot be read. {faults_in('the entry', invalid)}", seq
            )
    return entries, _passed("format", "Every entry has the fields of format 1.")


def _commitment(archive: Archive, seed: bytes) -> Check:
    if commitment(seed) != archive.header.commitment:
        return _failed(
            "commitment",
            "The seed of the dice and shuffles is not the one that was fixed before play.",
        )
    return _passed("commitment", "The seed of the dice and shuffles is the one that the header commits to.")


def _pack(archive: Archive) -> Check:
    if digest(archive.pack) != archive.header.pack:
        return _failed("pack", "The pack of cards and numbers is not the one that the match began with.")
    return _passed("pack", "The pack of cards and numbers is the one that the header names.")


def _chain(archive: Archive, seed: bytes, entries: Sequence[LogEntry[Any]]) -> Check:
    previous = digest(archive.header)
    for seq, entry in enumerate(paced(entries), start=1):
        if entry.seq != seq:
            detail = f"Entry {seq} is numbered {entry.seq}: one was dropped, added or moved."
            return _failed("chain", detail, seq)
        if entry.hash != entry_hash(seed, previous, entry):
            changed = "Entry 1, the header or the seed" if seq == 1 else f"Entry {seq}"
            return _failed(
                "chain", f"{changed} was changed after it was recorded: the hash does not fit.", seq
            )
        previous = entry.hash
    return _passed("chain", "Each hash follows from its entry and the hash before.")


def _draws(seed: bytes, entries: Sequence[LogEntry[Any]]) -> Check:
    for seq, entry in enumerate(paced(entries), start=1):
        chance = LoggedChance(seed, seq, entry.entropy)
        for number, (n, result) in enumerate(entry.draws, start=1):
            due = (n, chance.below(n)) if 0 < n <= 2**32 else None
            if due != (n, result):
                return _failed("draws", wrong_draw(seq, number, (n, result), due), seq)
    return _passed("draws", "Every roll and draw comes from the seed.")


def _fork(rerun: Reexecution, source: Archive | None) -> Check:
    origin, ours = rerun.tables[-1].forked_from, rerun.terms.header
    assert origin
    place = f"entry {origin.seq} of match {origin.source}"
    if source is None:
        return _unverified("fork", f"The starting position is unverified without its source, {place}.")
    entries = _entries(source)[0][: max(origin.seq, 0)]
    try:
        events = game_events([decoder_for(rerun.terms.game).typed(entry) for entry in paced(entries)])
    except (Invalid, IndexError):
        return _failed("fork", "The source cannot be read as a match of this game.", 1)
    fixed = ("game", "rules_version", "pack", "options", "seats")
    if (
        all(getattr(source.header, name) == getattr(ours, name) for name in fixed)
        and _chain(source, bytes.fromhex(source.server_seed), entries).ok
        and (len(entries), entries[-1].hash if entries else digest(source.header))
        == (origin.seq, origin.hash)
        and events == list(rerun.entries[0].events[1:])
    ):
        return _passed("fork", f"The starting position is that after {place}.")
    return _failed("fork", f"The starting position is not that after {place}.", 1)


def _cut_off(entries: Sequence[LogEntry[Any]]) -> Check:
    missing = len(entries) + 1
    return _failed(
        "result", f"The log is cut off: the match goes on, but entry {missing} is missing.", missing
    )


def _has_keys(header: LogHeader, entries: Sequence[LogEntry[Any]]) -> bool:
    seated = any(isinstance(held, Person) and held.public_key for held in header.seating)
    return seated or any(entry.signature for entry in paced(entries))


def _without_rules(
    unknown: UnknownRules, entries: Sequence[LogEntry[Any]], evidence: Evidence
) -> Iterator[Check]:
    """Yields what can be said of the play when this release cannot referee it."""
    yield _unverified("rules", f"{unknown} So the play is unchecked.")
    yield _unverified("clocks", "The clocks cannot be checked without the rules.")
    match entries[-1].events[-1:] if entries else ():
        case [{"type": "match_ended"}]:
            yield _unverified("result", "The log reaches its end, but its result is unchecked.")
        case _ if evidence.running:
            yield _unverified("result", "The match is not over yet.")
        case _:
            yield _cut_off(entries)


def _play(archive: Archive, entries: Sequence[LogEntry[Any]], evidence: Evidence) -> Iterator[Check]:
    try:
        rerun = Reexecution(terms_of(archive))
        for entry in paced(entries):
            rerun.judge(entry)
    except UnknownRules as unknown:
        yield from _without_rules(unknown, entries, evidence)
        return
    except Mismatch as mismatch:
        yield _failed(mismatch.check, mismatch.detail, mismatch.seq)
        where = f"stops at entry {mismatch.seq}" if mismatch.seq else "cannot start"
        yield from (_not_judged(name, f"the replay {where}") for name in _OF_THE_REPLAY)
        return
    yield _passed("rules", "Each command was legal, and the rules give exactly its events.")
    yield _passed("clocks", "Times run forwards, and agree with the clocks and any timeout.")
    if signed := seat_keys.summary(rerun.tables):
        yield _passed("seat_keys", signed)
    if rerun.tables[-1].over:
        yield _passed("result", "The log ends with the result that the rules give.")
    elif evidence.running:
        yield _unverified("result", "The match is not over yet.")
    else:
        yield _cut_off(entries)
    if rerun.tables[-1].forked_from:
        yield _fork(rerun, evidence.source)


def _signature(archive: Archive, signer: str | None, evidence: Evidence) -> Check:
    if archive.signature and not signer:
        return _failed("signature", "The signature was made for another log, or for a longer one.")
    if evidence.signer and signer != evidence.signer:
        return _failed("signature", f"It is signed by {signer or 'nobody'}, not by {evidence.signer}.")
    if evidence.running:
        return _unverified("signature", "A match is signed once it is over.")
    if not signer:
        return _unverified("signature", "It is not signed, so its origin is unproven.")
    if evidence.own_key is None:
        return _passed("signature", f"It is signed by {signer}.")
    whose = "this server's key" if signer == evidence.own_key else "which is not this server's key"
    return _passed("signature", f"It is signed by {signer}, {whose}.")


def _known_hashes(hashes: Mapping[int, str], evidence: Evidence) -> Iterator[Check]:
    for seq, kept in sorted(evidence.receipts):
        if hashes.get(seq) == kept:
            yield _passed("receipt", f"Entry {seq} has the hash that was kept.")
        else:
            yield _failed("receipt", f"The log has no entry {seq} with the hash that was kept.", seq)
    if evidence.held is not None:
        held = dict(enumerate(evidence.held, start=1))
        differing = [seq for seq in {*held, *hashes} - {0} if held.get(seq) != hashes.get(seq)]
        if first := min(differing, default=None):
            yield _failed("server_copy", f"From entry {first} on, it differs from this server's copy.", first)
        else:
            yield _passed("server_copy", "It is the same as this server's copy.")


def _discreet(check: Check) -> Check:
    place = f" at entry {check.seq}" if check.seq else ""
    return check if check.ok else _failed(check.name, f"It fails{place}. More is told at the end.", check.seq)


def _one_of_each(checks: Iterable[Check]) -> list[Check]:
    """Keeps the worst of each name: the earliest failure, and of two at one entry the later, which is the replay's."""
    kept: dict[str, Check] = {}
    for check in checks:
        rivals = (check, kept.get(check.name, check))
        kept[check.name] = min(rivals, key=lambda one: (one.ok, one.status == "passed", one.seq or 0))
    return list(kept.values())


def _voided(check: Check, faults: Sequence[Check]) -> Check:
    """Takes back a pass that a fault makes meaningless, and a failure that only comes of an unreadable entry."""
    for fault in faults:
        names, reason = _VOIDED_BY[fault.name]
        is_echo = fault.name == "format" and not check.ok and (check.seq or math.inf) >= (fault.seq or 0)
        if check.name in names and (check.status == "passed" or is_echo):
            return _not_judged(check.name, reason)
    return check


def _has_rules(header: LogHeader) -> bool:
    try:
        game_of(header)
    except UnknownRules:
        return False
    return True


def audit(archive: Archive, evidence: Evidence | None = None) -> Audit:
    evidence = evidence or Evidence()
    seed = bytes.fromhex(archive.server_seed)
    entries, well_formed = _entries(archive)
    hashes = dict(enumerate([digest(archive.header), *(entry.hash for entry in paced(entries))]))
    committed, pack = _commitment(archive, seed), _pack(archive)
    of_file = [well_formed, committed, pack, _chain(archive, seed, entries)]
    faults = [check for check in of_file if not check.ok]
    if unfit := next((check for check in (committed, pack) if not check.ok), None):
        of_play = [_not_judged(name, _VOIDED_BY[unfit.name][1]) for name in _OF_THE_REPLAY]
    else:
        of_play = _one_of_each([_draws(seed, entries), *_play(archive, entries, evidence)])
    if _has_keys(archive.header, entries) and all(check.name != "seat_keys" for check in of_play):
        of_play.append(_not_judged("seat_keys", "the log could not be replayed to its end"))
    signature = archive.signature
    key = signature.public_key if signature and is_signed(signature, hashes[len(entries)]) else None
    signer = None if faults else key
    checks = [*of_file, *of_play, _signature(archive, key, evidence), *_known_hashes(hashes, evidence)]
    subject = disputes.Subject(archive.header.match, hashes, signer, evidence.signer or key)
    for name, ok, detail, seq in disputes.findings(evidence.signed, subject):
        checks.append(_passed(name, detail) if ok else _failed(name, detail, seq))
    checks = [_voided(check, faults) for check in checks]
    return Audit(
        ok=all(check.ok for check in checks),
        checks=tuple(map(_discreet, checks) if evidence.running else checks),
        first_bad_seq=min((check.seq for check in checks if check.seq is not None), default=None),
        signer=signer,
        rules_checked=_has_rules(archive.header),
    )
