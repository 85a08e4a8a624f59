"""Tells names that could be taken for each other, by the skeletons of Unicode's UTS 39."""

from collections.abc import Mapping
from functools import cache
from unicodedata import normalize

from confusable_homoglyphs.confusables import confusables_data

from api.names import is_invisible


@cache
def _prototypes() -> dict[int, str]:
    """Maps each confusable character to the one text that stands for all that look like it.

    The library lists each pair both ways, so a prototype is what has several partners. It wraps right-to-left
    characters in direction marks.
    """
    found = {}
    for text, partners in confusables_data.items():
        if len(partners) == 1:
            other = partners[0]["c"]
            is_pair = len(confusables_data[other]) == 1
            text, other = text.strip("\u200e"), other.strip("\u200e")
            if len(text) == 1 and not (is_pair and len(other) == 1 and text < other):
                found[ord(text)] = other
    return found


@cache
def _ascii_prototypes() -> dict[int, str]:
    return {point: prototype for point, prototype in _prototypes().items() if chr(point).isascii()}


def _skeletons(name: str, prototypes: Mapping[int, str]) -> tuple[str, str]:
    def skeleton(text: str) -> str:
        as_seen = normalize("NFD", text).translate(prototypes)
        return normalize("NFD", normalize("NFD", as_seen.casefold()).translate(prototypes))

    # Compatibility forms fold after the first mapping too, since some look like one letter and fold to another.
    written = normalize("NFKC", name.translate(prototypes))
    return skeleton(written), skeleton(normalize("NFKC", name).casefold())


def skeletons(name: str) -> tuple[str, str]:
    """Returns the name's skeleton as it is written, and in lower case: Cyrillic Ve is like B only as a capital."""
    return _skeletons("".join(one for one in name if not is_invisible(one)), _prototypes())


def are_alike(one: str, other: str) -> bool:
    """Whether two names share a skeleton, unless they differ only as `p1` and `pl` do.

    Programs number their players, so one ASCII character never counts as a look-alike of another.
    """
    if set(_skeletons(one, _ascii_prototypes())) & set(_skeletons(other, _ascii_prototypes())):
        return False
    return not (one.isascii() and other.isascii()) and bool(set(skeletons(one)) & set(skeletons(other)))
