"""Audit archives, with no server or database.

The exit status is 0 if all are good, 1 if one is bad, and otherwise 2 if one cannot be read. It is 3 if nothing
failed, but this release lacks a game or its version, so that the rules went unchecked.
"""

import argparse
import os
import re
import sys
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path

import msgspec

from config.cli.archives import batches
from config.cli.archives.auditing import Finding, Summary, examine
from config.cli.archives.files import Document, files_in, read_archive
from config.cli.arguments import public_key
from config.cli.failure import CommandFailed
from config.cli.signed_files import inclusion_proof, signed_receipt
from events.log.audit import Audit, Evidence, audit
from events.log.checkpoints import Inclusion
from events.log.receipts import Receipt
from games.core.words import printable

_MARKS = {"passed": "ok", "failed": "FAILED", "unverified": "?"}


def _receipt(text: str) -> tuple[int, str] | Receipt:
    if os.path.exists(text):
        return signed_receipt(text)
    if not (found := re.fullmatch("([0-9]{1,9}):([0-9a-fA-F]{64})", text)):
        raise argparse.ArgumentTypeError(
            "a receipt is a file, or a version, a colon, and a hash of 64 hex digits"
        )
    return int(found[1]), found[2].lower()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    batches.add_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the audit as JSON; of many, one a line")
    parser.add_argument(
        "--key", type=public_key, metavar="HEX", help="the public key that must have signed it"
    )
    parser.add_argument(
        "--receipt",
        type=_receipt,
        action="append",
        default=[],
        metavar="FILE|SEQ:HASH",
        help="a signed receipt, or a hash that you kept during play; may be given several times",
    )
    parser.add_argument(
        "--proof",
        type=inclusion_proof,
        action="append",
        default=[],
        metavar="FILE",
        help="a saved answer of /ledger/inclusion; may be given several times",
    )
    parser.add_argument("--source", type=Path, metavar="FILE", help="the archive that this one is a fork of")


def _verdict(report: Audit) -> str:
    if not report.ok:
        place = "" if report.first_bad_seq is None else f" The first bad entry is {report.first_bad_seq}."
        return f"The archive is BAD.{place}"
    unchecked = "The play is UNVERIFIED: this release lacks its rules. Nothing else failed."
    if not report.signer:
        rest = "It is consistent in itself." if report.rules_checked else unchecked
        return f"The archive's origin is unproven: it is not signed, so anyone could have made it. {rest}"
    if not report.rules_checked:
        return f"{unchecked} It is signed by {report.signer}."
    return f"The archive is good, and signed by {report.signer}."


def _audit_one(arguments: argparse.Namespace, document: Document, evidence: Evidence) -> int:
    report = audit(document.archive(), evidence)
    if arguments.json:
        print(msgspec.json.format(msgspec.json.encode(report).decode()))
    else:
        for check in report.checks:
            print(printable(f"{_MARKS[check.status]:<7}{check.name:<12}{check.detail}"))
        print(_verdict(report))
    if not report.ok:
        return 1
    return 0 if report.rules_checked else 3


def _as_json(finding: Finding) -> str:
    found = {"ok": False, "error": finding.fault}
    if finding.report:
        found = {"match": finding.match, **msgspec.structs.asdict(finding.report)}
    return msgspec.json.encode(finding.place._asdict() | found).decode()


def _tell(finding: Finding) -> None:
    """Prints what is wrong, and how each receipt and proof fared."""
    if (report := finding.report) is None:
        print(finding.fault)
        return
    for check in report.checks:
        is_unchecked = check.name == "rules" and report.ok and not report.rules_checked
        if not check.ok or is_unchecked or check.name in ("receipt", "ledger"):
            where = f"{finding.place}, match {finding.match}"
            print(printable(f"{_MARKS[check.status]:<7}{where}: {check.detail}"))


def _audit_many(
    arguments: argparse.Namespace, documents: Iterable[Document], files: Sequence[Path], evidence: Evidence
) -> int:
    if evidence.receipts or evidence.source:
        raise CommandFailed("--source and --receipt SEQ:HASH are for one archive, in a file of its own.")
    summary, examined = Summary(), partial(examine, evidence.signer, evidence.signed)
    with batches.each(examined, documents, files, jobs=arguments.jobs, label="Verifying") as findings:
        for finding in map(summary.add, findings):
            print(_as_json(finding)) if arguments.json else _tell(finding)
    if not summary.total:
        raise CommandFailed("There is no archive to verify.")
    unused = [one for number, one in enumerate(evidence.signed) if number not in summary.used_evidence]
    notes = [f"None of the archives is the match of {_named(one)}." for one in unused]
    for line in chain(summary.lines(), notes):
        print(printable(line), file=sys.stderr if arguments.json else sys.stdout)
    if summary.bad or unused:
        return 1
    return 2 if summary.unreadable else 3 if summary.unchecked else 0


def _named(signed: Receipt | Inclusion) -> str:
    if isinstance(signed, Receipt):
        return f"the receipt for {signed.match}"
    return f"the proof of leaf {signed.proofs[-1].index}" if signed.proofs else "a proof without leaves"


def run(arguments: argparse.Namespace) -> int:
    evidence = Evidence(
        signer=arguments.key,
        receipts=[one for one in arguments.receipt if isinstance(one, tuple)],
        signed=[one for one in (*arguments.receipt, *arguments.proof) if not isinstance(one, tuple)],
        source=arguments.source and read_archive(arguments.source),
    )
    files = files_in(arguments.files)
    documents = batches.documents_of(files)
    first = list(islice(documents, 1))
    if first and first[0].place.line is None and files == arguments.files and len(files) == 1:
        return _audit_one(arguments, first[0], evidence)
    return _audit_many(arguments, chain(first, documents), files, evidence)
