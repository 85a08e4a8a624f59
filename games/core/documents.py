"""Reads JSON and TOML as people save them, within limits. Requests, packs and archives all come this way."""

import codecs
import json
import re
import tomllib
from collections.abc import Iterable
from decimal import Decimal, InvalidOperation
from typing import Any, NoReturn

from games.core.convert import pointer_step
from games.core.faults import Fault, Invalid
from games.core.pacing import paced

MAX_DEPTH = 32
MAX_INTEGER = 2**53 - 1
MAX_PACK_BYTES = 1024 * 1024

_SLICE = 64 * 1024
_BEYOND_DECIMAL = "A number's exponent is too large."
_TOO_DEEP = f"It is nested more than {MAX_DEPTH} levels deep."
_SURROGATE = re.compile("[\ud800-\udfff]")
# tomllib's time grows with the square of a dotted key's parts, so a long one must not reach it.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:[ \t]*+{_KEY_PART}[ \t]*+\.){{{MAX_DEPTH}}}", re.MULTILINE)


def decode_text(raw: bytes) -> str:
    """Decodes UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Invalid(Fault("", f"Line {line} is neither UTF-8 nor UTF-16 text. Save it as UTF-8.")) from None


def _refuse_surrogates(text: str) -> None:
    if _SURROGATE.search(text):
        raise Invalid(Fault("", "Text may not contain a lone surrogate."))


def _storable(value: Any, depth: int) -> Any:
    """Returns the value with `6.0` as 6, and refuses what the log or a database could not hold."""
    if isinstance(value, str):
        if "\0" in value:
            raise Invalid(Fault("", "Text may not contain the NUL character."))
        if not value.isascii():
            _refuse_surrogates(value)
    elif isinstance(value, dict | list):
        if depth >= MAX_DEPTH:
            raise Invalid(Fault("", _TOO_DEEP))
        items: Iterable[tuple[Any, Any]] = value.items() if isinstance(value, dict) else enumerate(value)
        for key, item in paced(items) if depth < 2 else items:
            if isinstance(key, str) and not key.isascii():
                _refuse_surrogates(key)
                raise Invalid(Fault(pointer_step(key), f"The key `{key[:60]}` is not plain ASCII."))
            try:
                _storable(key, depth)
                value[key] = _storable(item, depth + 1)
            except Invalid as invalid:
                raise invalid.under(pointer_step(key)) from None
    elif isinstance(value, int) or _is_whole(value):
        if not -MAX_INTEGER <= value <= MAX_INTEGER:
            raise Invalid(Fault("", f"The number is too large: the most is {MAX_INTEGER}."))
        return int(value) if isinstance(value, Decimal) else value
    elif value is not None:
        raise Invalid(Fault("", f"Expected a whole number or text, got {str(value)[:60]}."))
    return value


def _is_whole(value: object) -> bool:
    return isinstance(value, Decimal) and value.is_finite() and value == value.to_integral_value()


def _refuse_constant(name: str) -> NoReturn:
    raise Invalid(Fault("", f"It is not JSON: {name} is not a whole number."))


# Decimals are exact, where a float would round 6.00000000000000001 to a whole number. The hook changes nothing, but
# other threads can run whenever the parser calls it.
_JSON = json.JSONDecoder(parse_float=Decimal, parse_constant=_refuse_constant, object_hook=lambda read: read)


def has_more_values(raw: bytes, most: int) -> bool:
    """Whether JSON has more commas and opening brackets outside its strings, which is about one for each value.

    It parses nothing, so it can turn away a text that would take too much memory.
    """
    slices = (raw[start : start + _SLICE] for start in paced(range(0, len(raw), _SLICE)))
    found, is_in_string, open_escape = 0, False, ""
    for text in codecs.iterdecode(slices, json.detect_encoding(raw), "replace"):
        unescaped = (open_escape + text).replace("\\\\", "").replace('\\"', "")
        open_escape = "\\" if unescaped.endswith("\\") else ""
        parts = unescaped.split('"')
        if (found := found + sum(map("".join(parts[is_in_string::2]).count, ",[{"))) > most:
            return True
        is_in_string ^= len(parts) % 2 == 0
    return False


def read_json(raw: bytes) -> Any:
    text = decode_text(raw)
    try:
        data = _JSON.decode(text)
    except InvalidOperation:
        raise Invalid(Fault("", _BEYOND_DECIMAL)) from None
    except RecursionError:
        raise Invalid(Fault("", _TOO_DEEP)) from None
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
        raise Invalid(Fault("", f"It is not JSON: {cause}.")) from None
    except ValueError:
        raise Invalid(Fault("", "A number is too large.")) from None
    return _storable(data, 0)


def read_toml(raw: bytes) -> Any:
    text = re.sub("\r\n?", "\n", decode_text(raw))
    if _DEEP_KEY.search(text):
        raise Invalid(Fault("", f"A key is nested more than {MAX_DEPTH} levels deep."))
    try:
        data = tomllib.loads(text, parse_float=Decimal)
    except InvalidOperation:
        raise Invalid(Fault("", _BEYOND_DECIMAL)) from None
    except RecursionError:
        raise Invalid(Fault("", _TOO_DEEP)) from None
    except ValueError as error:
        raise Invalid(Fault("", f"It is not TOML: {error}.")) from None
    return _storable(data, 0)


def whole_number(text: str) -> int | None:
    """Parses up to 18 plain digits, or returns None. `int` would take signs, spaces and other scripts too."""
    return int(text) if re.fullmatch("[0-9]{1,18}", text) else None


def read_json_or_toml(raw: bytes) -> Any:
    return read_json(raw) if decode_text(raw).lstrip().startswith("{") else read_toml(raw)
