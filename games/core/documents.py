"""Reads JSON and TOML as people save them, within limits. Requests, packs and archives all come this way."""

import codecs
import json
import re
import tomllib
from typing import Any

import msgspec

from games.core.convert import pointer_step
from games.core.faults import Fault, Invalid

MAX_DEPTH = 32
MAX_INTEGER = 2**53 - 1
MAX_PACK_BYTES = 1024 * 1024

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# tomllib's time grows with the square of a dotted key's parts, so a long one must not reach it.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:[ \t]*+{_KEY_PART}[ \t]*+\.){{{MAX_DEPTH}}}", re.MULTILINE)


def decode_text(raw: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if raw.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and 0 in raw[:2] and len(raw) > 1:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Invalid(Fault("", f"Line {line} is neither UTF-8 nor UTF-16 text. Save it as UTF-8.")) from None


def _check(value: Any, depth: int) -> None:
    """Refuses what the log could not hold, or a database would choke on."""
    if isinstance(value, str):
        if "\0" in value:
            raise Invalid(Fault("", "Text may not contain the NUL character."))
    elif isinstance(value, dict | list):
        if depth >= MAX_DEPTH:
            raise Invalid(Fault("", f"It is nested more than {MAX_DEPTH} levels deep."))
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            try:
                if isinstance(key, str) and not key.isascii():
                    raise Invalid(Fault("", f"The key `{key[:60]}` is not plain ASCII."))
                _check(key, depth)
                _check(item, depth + 1)
            except Invalid as invalid:
                raise invalid.under(pointer_step(key)) from None
    elif isinstance(value, int):
        if abs(value) > MAX_INTEGER:
            raise Invalid(Fault("", f"The number is too large: the most is {MAX_INTEGER}."))
    elif value is not None:
        raise Invalid(Fault("", f"Expected a whole number or text, got {value}."))


def _why_not_json(text: str, error: Exception) -> str:
    """The standard parser is slower, but names the line."""
    try:
        json.dumps(json.loads(text), ensure_ascii=False).encode()
    except json.JSONDecodeError as placed:
        cause = placed.msg.removesuffix(" at")
        return f"It is not JSON: {cause} at line {placed.lineno}, column {placed.colno}."
    except UnicodeEncodeError:
        return "Text may not contain a lone surrogate."
    except ValueError:
        return "A number is too large."
    except RecursionError:
        return f"It is nested more than {MAX_DEPTH} levels deep."
    return f"It is not JSON that can be stored: {error}."


def read_json(raw: bytes) -> Any:
    text = decode_text(raw)
    try:
        data = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Invalid(Fault("", _why_not_json(text, error))) from None
    _check(data, 0)
    return data


def read_toml(raw: bytes) -> Any:
    text = re.sub("\r\n?", "\n", decode_text(raw))
    if _DEEP_KEY.search(text):
        raise Invalid(Fault("", f"A key is nested more than {MAX_DEPTH} levels deep."))
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise Invalid(Fault("", f"It is nested more than {MAX_DEPTH} levels deep.")) from None
    except ValueError as error:
        raise Invalid(Fault("", f"It is not TOML: {error}.")) from None
    _check(data, 0)
    return data


def whole_number(text: str) -> int | None:
    """Plain digits, and few enough for any database. `int` would take signs, spaces and other scripts too."""
    return int(text) if re.fullmatch("[0-9]{1,18}", text) else None


def read_json_or_toml(raw: bytes) -> Any:
    return read_json(raw) if decode_text(raw).lstrip().startswith("{") else read_toml(raw)
