"""A bot of your own, to copy and improve. From the project's root:

    menagerie simulate class-critters --bots examples.my_bot:choose,random --matches 200

`view` and `legal` are plain JSON, just as in a match that is read over HTTP.
"""

import random
from typing import Any

IDLE = ("pass", "skip", "decline", "end_")


def choose(view: dict[str, Any], legal: list[dict[str, Any]]) -> dict[str, Any]:
    """Plays any game: does something whenever it can, and passes only when it must."""
    active = [move for move in legal if not move["command"]["type"].startswith(IDLE)]
    return random.choice(active or legal)
