"""Lets a command be played out in memory first, so that it can be stored together with others.

While a thread drafts, an append is only noted, and so is whatever should follow its commit. Anything else that
would touch the database ends the draft, which has then changed nothing.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from events.store.appends import Append


class NeedsDatabase(BaseException):
    """Ends a draft. As with asyncio's cancellation, `except Exception` lets it through."""


@dataclass(slots=True)
class Draft:
    append: "Append | None" = None
    #: How lists find the match from now on, if the append ends it.
    filings: Sequence[dict[str, str]] = ()
    #: The digest of the token that was taken on trust. It is checked when the append is stored.
    token: str | None = None
    after_commit: list[Callable[[], object]] = field(default_factory=list)


class _Here(threading.local):
    draft: Draft | None = None


here = _Here()


@contextmanager
def drafting() -> Iterator[Draft]:
    here.draft = draft = Draft()
    try:
        yield draft
    finally:
        here.draft = None


def end_any() -> None:
    """Call it before using the database."""
    if here.draft:
        raise NeedsDatabase
