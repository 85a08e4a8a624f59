#!/usr/bin/env python3
"""Takes invitations and plays any game at random: MENAGERIE_TOKEN=... python3 examples/bot.py"""

import json
import os
import random
import sys
import time
import uuid
from contextlib import suppress
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

API = os.environ.get("MENAGERIE_URL", "http://127.0.0.1:8000") + "/api/v1"
TOKEN = os.environ.get("MENAGERIE_TOKEN") or sys.exit("Set MENAGERIE_TOKEN. POST /api/v1/players gives one.")
HEADERS = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}


def call(path: str, body: dict | None = None) -> dict | None:
    """The answer, or None if refused. Each retry has the same key, so a POST takes effect only once."""
    data = None if body is None else json.dumps(body).encode()
    request = Request(API + path, data, HEADERS | {"Idempotency-Key": str(uuid.uuid4())})
    while True:
        try:
            with urlopen(request, timeout=30) as response:
                return json.load(response)
        except HTTPError as error:
            if error.code < 500 and error.code != 429:
                return print(path, error.read().decode(), flush=True)
            time.sleep(int(error.headers.get("Retry-After", 1)))
        except (OSError, HTTPException):
            time.sleep(1)


def react(news: dict) -> None:
    path, seat = f"/matches/{news.get('match')}", news.get("seat")
    if news["type"] == "tournament_invited":
        call(f"/tournaments/{news['tournament']}/entrants/{news['entrant']}", {})
    elif news["type"] == "invited":
        call(f"{path}/seats/{seat}", {"entropy": uuid.uuid4().hex})
    elif news["type"] == "takeback_offered":
        call(f"{path}/commands", {"seat": seat, "command": {"type": "decline_takeback"}})
    elif news["type"] == "your_turn" and (match := call(f"{path}?seat={seat}")) and match["legal"]:
        move = random.choice(match["legal"])  # A better bot would look at match["view"].
        body = {"seat": seat, "command": move["command"], "expected_version": match["version"]}
        if after := call(f"{path}/commands", body):
            print(match["id"], after["version"], move["label"], flush=True)


# A new stream opens with all that awaits us, so nothing is missed while we are cut off.
while call("/me"):
    request = Request(API + "/me/stream?tournaments=true", headers=HEADERS)
    with suppress(OSError, HTTPException), urlopen(request, timeout=30) as stream:
        for line in stream:
            if line.startswith(b"data:") and line.endswith(b"\n"):
                react(json.loads(line[5:]))
    time.sleep(1)
sys.exit("The token was refused.")
