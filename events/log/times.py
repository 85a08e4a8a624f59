"""The log writes times as RFC 3339 in UTC, to the millisecond. Sums are done in milliseconds since 1970."""

from datetime import UTC, datetime, timedelta
from typing import Annotated, TypeAlias

from msgspec import Meta

Stamp: TypeAlias = Annotated[str, Meta(extra_json_schema={"format": "date-time"})]

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


def stamp(ms: int) -> str:
    return (_EPOCH + ms * _MILLISECOND).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def ms_of(text: str) -> int:
    return (datetime.fromisoformat(text) - _EPOCH) // _MILLISECOND


def is_stamp(text: str) -> bool:
    try:
        return stamp(ms_of(text)) == text
    except (ValueError, TypeError, OverflowError):
        return False
