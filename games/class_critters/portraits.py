"""Element icons and critters' faces."""

from games.class_critters.board import Placed
from games.core import art
from games.core.svg import Svg, circle, group


def element_colour(element: str) -> str:
    return art.GREY


def element_icon(x: float, y: float, element: str, radius: float) -> Svg:
    return art.badge(x, y, element[0].upper(), element_colour(element), radius)


def portrait(x: float, y: float, radius: float, critter: Placed) -> Svg:
    return group(circle(x, y, radius, element_colour(critter.element)))
