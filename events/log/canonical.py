"""RFC 8785 for the JSON that we accept: ASCII keys, no floats, and integers below 2**53."""

from hashlib import sha256

import msgspec

_ENCODER = msgspec.json.Encoder(order="sorted")


def canonical(value: object) -> bytes:
    return _ENCODER.encode(value)


def digest(value: object) -> str:
    return sha256(canonical(value)).hexdigest()
