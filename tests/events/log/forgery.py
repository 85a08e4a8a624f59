"""What a forger can do once the seed is public. It is written from the format, not with the engine's code."""

import hmac
import json
from hashlib import sha256


def canonical(value):
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def rehashed(archive):
    """Numbers the entries and recomputes all hashes. The signature cannot be made again, so it is dropped."""
    seed, previous = bytes.fromhex(archive["server_seed"]), sha256(canonical(archive["header"])).hexdigest()
    for seq, entry in enumerate(archive["entries"], start=1):
        entry["seq"] = seq
        fields = {name: value for name, value in entry.items() if name != "hash"}
        message = f"entry:{previous}:".encode() + canonical(fields)
        previous = entry["hash"] = hmac.new(seed, message, sha256).hexdigest()
    archive["signature"] = None
    return archive
