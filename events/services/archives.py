"""Exporting, auditing and importing the archives of stored matches."""

import re
import secrets
from functools import cache
from hashlib import sha256

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from django.conf import settings
from django.db import IntegrityError

from events import models
from events.ids import ID_LENGTH, ID_LETTERS, id_from
from events.log import archive as archive_format
from events.log import ed25519
from events.log.archive import Archive, Signature
from events.log.audit import Audit, Evidence, audit
from events.log.canonical import canonical, digest
from events.log.decoding import decoder_for
from events.log.fold import fold
from events.log.format import OVER, LogHeader
from events.log.reexecution import terms_of
from events.log.refusals import Refused
from events.now import now_ms
from events.store import journal, matches, packs, sql
from events.store.matches import LoadedMatch
from games.core.documents import MAX_PACK_BYTES
from games.core.faults import Fault, Invalid
from games.core.pacing import paced


@cache
def signing_key() -> Ed25519PrivateKey:
    """Returns the key that signs archives: the operator's, or else one that is made on first use."""
    private = settings.SIGNING_KEY
    if not private:
        made = {"private_key": secrets.token_hex(32)}
        private = models.SigningKey.objects.get_or_create(id=1, defaults=made)[0].private_key
    return Ed25519PrivateKey.from_private_bytes(bytes.fromhex(private))


def public_key() -> str:
    return ed25519.public_key(signing_key())


def _hash_of(text: str) -> str:
    return str(msgspec.json.decode(text)["hash"])


def _has_ended(texts: list[str]) -> bool:
    return bool(texts) and msgspec.json.decode(texts[-1])["events"][-1]["type"] == "match_ended"


def signature_for(row: models.Header, texts: list[str]) -> Signature | None:
    """Returns the signature that an import came with, or else ours if the match has ended."""
    if row.signature:
        return msgspec.json.decode(row.signature, type=Signature)
    if _has_ended(texts) and not row.imported_by:
        return archive_format.sign(signing_key(), _hash_of(texts[-1]))
    return None


def _parts(match_id: str) -> tuple[str, str, str, list[str], Signature | None]:
    row = models.Header.objects.filter(id=match_id).first()
    if row is None:
        raise matches.not_found()
    texts = matches.texts(match_id)
    pack = packs.text_of(msgspec.json.decode(row.text, type=LogHeader).pack)
    return row.text, pack, models.Seed.objects.get(pk=match_id).value, texts, signature_for(row, texts)


def export(match_id: str) -> bytes:
    """Exports a match as an archive, signed if the match has ended. It holds the seed, even of a running match."""
    return archive_format.assemble(*_parts(match_id))


def _stored(match_id: str) -> Archive:
    """Decodes entry by entry, since no other thread can run during one decoding."""
    header, pack, seed, texts, signature = _parts(match_id)
    frame = msgspec.json.decode(archive_format.assemble(header, pack, seed, (), signature), type=Archive)
    return msgspec.structs.replace(frame, entries=[msgspec.json.decode(text) for text in paced(texts)])


def _was_played_here(match_id: str) -> bool:
    return models.Header.objects.filter(id=match_id, imported_by=None).exists()


def _source_of(archive: Archive, *, trusted: bool) -> Archive | None:
    """Returns the archive of a fork's source, if it is here.

    A running source is left out unless the fork is `trusted`: a forger could test guesses at its secrets.
    """
    match archive.entries[:1]:
        case [{"command": {"type": "fork", "source": str(source_id), "seq": int(seq), "hash": str(hash)}}]:
            status = models.Match.objects.filter(id=source_id).values_list("status", flat=True).first()
        case _:
            return None
    if status is None or not (trusted or status in OVER):
        return None
    source = _stored(source_id)
    hashes = dict(enumerate([digest(source.header), *(entry["hash"] for entry in paced(source.entries))]))
    # Anyone can import anything under a free id, so an import that differs shows nothing.
    return source if hashes.get(seq) == hash or _was_played_here(source_id) else None


def audit_stored(match_id: str) -> Audit:
    archive = _stored(match_id)
    row = models.Header.objects.get(id=match_id)
    running = archive.signature is None and not row.imported_by
    source = _source_of(archive, trusted=not row.imported_by)
    return audit(archive, Evidence(own_key=public_key(), source=source, running=running))


def verify(archive: Archive) -> Audit:
    """Audits a stranger's archive, and compares it with the match of that id if it was played here."""
    match_id = archive.header.match
    held = [_hash_of(text) for text in paced(matches.texts(match_id))] if _was_played_here(match_id) else None
    return audit(
        archive, Evidence(own_key=public_key(), held=held, source=_source_of(archive, trusted=False))
    )


def needs_an_audit(match: LoadedMatch) -> bool:
    """Whether only an audit can show that the match's position is real."""
    return bool(match.imported_by and match.table.forked_from)


def check_position_is_real(match: LoadedMatch) -> None:
    """Refuses an imported fork whose source is not here. No play may lead to its position, and it may never end."""
    if needs_an_audit(match):
        passed = {check.name for check in audit_stored(match.id).checks if check.status == "passed"}
        if "fork" not in passed:
            raise Refused(
                "forbidden", "This import is a fork of a match that is not here. Import that one too."
            )


def _check_importable(archive: Archive) -> None:
    if len(canonical(archive.pack)) > MAX_PACK_BYTES:
        raise Invalid(Fault("/pack", f"A pack may be at most {MAX_PACK_BYTES} bytes."))
    # Without its rules an archive can be neither trusted nor shown.
    report = verify(archive)
    failures = [
        one for one in report.checks if not one.ok or (one.name == "rules" and not report.rules_checked)
    ]
    if failures:
        raise Invalid(*(Fault(f"/entries/{bad.seq - 1}" if bad.seq else "", bad.detail) for bad in failures))


def _check_quota(player: str, match_id: str) -> None:
    most = settings.MAX_IMPORTS
    sql.lock_quota(player)
    if most and models.Header.objects.filter(imported_by=player).exclude(id=match_id).count() >= most:
        raise Refused("forbidden", f"You have imported {most} archives, which is the most for one player.")


def import_archive(*, archive: Archive, player: str) -> LoadedMatch:
    """Audits an archive and stores it as a read-only match, unless the same one was imported before.

    It keeps its own id if that is free. Otherwise it gets one from its contents, so that a forgery which comes
    first cannot keep the real one out.
    """
    _check_importable(archive)
    terms, texts = terms_of(archive), [canonical(entry).decode() for entry in paced(archive.entries)]
    table = fold(terms, terms.opening(), decoder_for(terms.game).entries(texts))
    signature = canonical(archive.signature).decode() if archive.signature else None
    own_id = re.findall(rf"\A[{ID_LETTERS}]{{{ID_LENGTH}}}\Z", archive.header.match)
    for match_id in [*own_id, id_from(sha256(f"{table.hash}:{signature}".encode()).digest())]:
        if not models.Header.objects.filter(id=match_id).exists():
            try:
                with sql.writing():
                    _check_quota(player, match_id)
                    packs.keep(archive.pack)
                    journal.open_log(LoadedMatch(match_id, terms, table, player), now_ms(), texts, signature)
            except IntegrityError:
                pass  # Another request stored it just now.
        row = models.Header.objects.get(id=match_id)
        if (
            row.imported_by
            and row.signature == signature
            and matches.texts(match_id, table.seq - 1) == texts[-1:]
        ):
            return matches.load(match_id)
    raise Invalid(Fault("/header/match", "Another archive has taken this one's id."))
