"""The style that all boards share: parchment cards on dark felt.

Pictures use presentation attributes only, because the page's content security policy bars inline
styles. They bring their own background, so they read the same in light and dark.
"""

import textwrap

from games.core.cues import is_play_on
from games.core.naming import seat_number
from games.core.svg import Child, Svg, circle, element, group, path, rect

FELT = "#1f3b36"
PANEL = "#2b4d46"
LINE = "#4c756b"
PAPER = "#f7efdc"
SHADE = "#e6d9ba"
INK = "#2a241c"
FADED_INK = "#665b49"
CHALK = "#f4f1e6"
FADED_CHALK = "#b5cbc3"
GOLD = "#f0bd4a"
RED = "#c2412f"
GREEN = "#3a7d44"
BLUE = "#2f6db5"
PURPLE = "#7a4fa8"
BROWN = "#8a5f36"
GREY = "#66707a"
SEAT_COLOURS = (BLUE, RED, PURPLE, "#a86400", "#14807a", "#b03a78")

#: The width of an average letter, as a share of the font size, in the widest common sans-serif.
LETTER_WIDTH = 0.58
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
_PAW = (
    "M0 -2C6 -2 12 6 10 10C8 14 4 11 0 11S-8 14 -10 10C-12 6 -6 -2 0 -2Z"
    "M-15 -3a3.3 4.3 0 1 0 .1 0M-5 -13a3.6 4.8 0 1 0 .1 0M5 -13a3.6 4.8 0 1 0 .1 0M15 -3a3.3 4.3 0 1 0 .1 0"
)


def picture(width: float, height: float, title: str, *children: Child) -> str:
    return element(
        "svg",
        element("title", title),
        rect(0, 0, width, height, FELT, rx=14),
        children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        font_family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif",
    )


def text(
    x: float,
    y: float,
    words: object,
    size: float = 14,
    fill: str = INK,
    *,
    anchor: str = "start",
    bold: bool = False,
    width: float | None = None,
) -> Svg:
    """Draws one line of text with its baseline at `y`. Given a `width`, it shrinks and is then cut to fit."""
    line = str(words)
    if width is not None and line:
        letter = LETTER_WIDTH * (1.12 if bold else 1)
        size = round(max(size * 0.75, min(size, width / (len(line) * letter))), 1)
        room = max(1, round(width / (size * letter)))
        line = line if len(line) <= room else line[: room - 1] + "…"
    return element(
        "text",
        line,
        x=x,
        y=y,
        font_size=size,
        fill=fill,
        text_anchor=None if anchor == "start" else anchor,
        font_weight="700" if bold else None,
    )


def paragraph(
    x: float, y: float, words: str, width: float, lines: int, size: float = 11, fill: str = INK
) -> Svg:
    room = max(2, int(width / (size * LETTER_WIDTH)))
    wrapped = textwrap.wrap(words, room, max_lines=lines, placeholder="…")
    return group(text(x, y + row * size * 1.2, line, size, fill) for row, line in enumerate(wrapped))


def panel(x: float, y: float, width: float, height: float, *, active: bool = False) -> Svg:
    active = active and is_play_on()
    return rect(
        x, y, width, height, PANEL, rx=10, stroke=GOLD if active else LINE, stroke_width=3 if active else 1
    )


def card(width: float, height: float, name: str, colour: str) -> Svg:
    """Draws a card at the origin, with its name on a band 24 high."""
    return group(
        rect(0, 0, width, height, PAPER, rx=8, stroke=INK),
        path(f"M0 24V8Q0 0 8 0H{width - 8:g}Q{width:g} 0 {width:g} 8V24Z", colour),
        text(width / 2, 17, name, 13, CHALK, anchor="middle", bold=True, width=width - 8),
    )


def card_back(width: float, height: float) -> Svg:
    return group(
        rect(0, 0, width, height, "#53386b", rx=min(8, width / 6), stroke=PAPER, stroke_width=1.5),
        group(path(_PAW, GOLD), x=width / 2, y=height / 2, scale=min(width, height) / 70),
    )


def empty_slot(width: float, height: float) -> Svg:
    return rect(0, 0, width, height, PANEL, rx=8, stroke=LINE, stroke_width=2, stroke_dasharray="6 5")


def badge(x: float, y: float, words: object, fill: str, radius: float = 12, ink: str = CHALK) -> Svg:
    return group(
        circle(x, y, radius, fill, stroke=PAPER, stroke_width=1.5),
        text(x, y + radius * 0.4, words, radius * 1.15, ink, anchor="middle", bold=True, width=radius * 1.9),
    )


def seat_colour(seat: int) -> str:
    return SEAT_COLOURS[seat % len(SEAT_COLOURS)]


def seat_badge(x: float, y: float, seat: int, radius: float = 12) -> Svg:
    """Draws a seat's number on its colour, so that colour is never the only clue."""
    return badge(x, y, seat_number(seat), seat_colour(seat), radius)


def die(value: int, size: float = 32, fill: str = PAPER) -> Svg:
    """Draws a six-sided die at the origin."""
    step = size / 4
    return group(
        rect(0, 0, size, size, fill, rx=size / 6, stroke=INK),
        (circle(step * (1 + pip % 3), step * (1 + pip // 3), size / 11, INK) for pip in _PIPS[value]),
    )


def empty_table(game_name: str) -> str:
    """Draws the picture of a match that has not started."""
    return picture(
        480,
        240,
        game_name,
        group(card_back(60, 84), x=210, y=36),
        text(240, 164, game_name, 22, CHALK, anchor="middle", bold=True, width=440),
        text(240, 194, "Play has not begun.", 15, FADED_CHALK, anchor="middle"),
    )
