"""Says who a seat is in sentences, labels and pictures: "Seat 1", or with names in force "ada" or "you".

Only `display` modules use these. Rules, views and stored events never hold a name.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class Names(NamedTuple):
    """What to call each seat, and which of them is being spoken to. A name is a user's text."""

    by_seat: Sequence[str]
    you: int | None = None


_NAMES: ContextVar[Names | None] = ContextVar("names", default=None)
_SAID_TO_YOU = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}


@contextmanager
def using(names: Names | None) -> Iterator[None]:
    """Puts names in force for whatever is told, labelled or drawn inside the block."""
    token = _NAMES.set(names)
    try:
        yield
    finally:
        _NAMES.reset(token)


def has_names() -> bool:
    return _NAMES.get() is not None


def is_you(seat: int) -> bool:
    names = _NAMES.get()
    return names is not None and names.you == seat


def seat_name(seat: int) -> str:
    """Names a seat in the third person, as for a caption or a list. It never says "you"."""
    names = _NAMES.get()
    return names.by_seat[seat] if names and 0 <= seat < len(names.by_seat) else f"Seat {seat}"


def seat_number(seat: int) -> int:
    """Numbers a seat's badge: as in "Seat 0", or from 1 with names in force, where no text says that."""
    return seat + 1 if has_names() else seat


def caption(seat: int) -> str:
    """Names a seat over its part of a picture: "ada", "ada (you)", or with a label "Ben (ada, you)"."""
    name = seat_name(seat)
    if not is_you(seat):
        return name
    return f"{name[:-1]}, you)" if name.endswith(")") else f"{name} (you)"


def who(seat: int, *, opens: bool = False) -> str:
    """Names a seat in a sentence: "ada" or "you", which is "You" if it `opens` the sentence."""
    if is_you(seat):
        return "You" if opens else "you"
    return seat_name(seat)


def whose(seat: int, *, opens: bool = False) -> str:
    """Returns "ada's" or "your"."""
    return f"{who(seat, opens=opens)}r" if is_you(seat) else f"{seat_name(seat)}'s"


def verb(seat: int, third_person: str) -> str:
    """Makes a phrase that starts with a verb agree with `who(seat)`: "passes" becomes "pass" for you."""
    if not is_you(seat):
        return third_person
    word, space, rest = third_person.partition(" ")
    if word in _SAID_TO_YOU:
        word = _SAID_TO_YOU[word]
    elif word.endswith(("sses", "shes", "ches", "xes")):
        word = word[:-2]
    elif word.endswith("ies") and len(word) > 4:
        word = word[:-3] + "y"
    elif not word.endswith("ss"):
        word = word.removesuffix("s")
    return word + space + rest


def does(seat: int, third_person: str, *, opens: bool = True) -> str:
    """Starts a clause: `does(1, "plays a card")` is "ada plays a card" or "You play a card"."""
    return f"{who(seat, opens=opens)} {verb(seat, third_person)}"
