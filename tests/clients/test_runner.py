"""The bot runner, against a real server: in a thread, and as the command `menagerie-bot`."""

import os
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from menagerie_client.bots import Accept, Runner

from tests.harness.client import CRITTERS, ME, bot, invite
from tests.harness.jobs import ended, hold_tournament
from tests.harness.services import eventually

pytestmark = pytest.mark.one_stack

COMMAND = Path(sys.executable).with_name("menagerie-bot")


def first(view, legal):
    return legal[0]


@contextmanager
def running(client, choose=first, **options):
    runner = Runner(client, choose, **options)
    thread = threading.Thread(target=runner.run, daemon=True)
    thread.start()
    try:
        yield runner
    finally:
        runner.stop()
        thread.join(30)


def move_on(player, match):
    """Plays until it is the opponent's turn."""
    while match["legal"]:
        match = player.move(match)
    return match


def answer(host, match):
    """The match, once its invitation has been accepted or declined."""
    return eventually(
        lambda: ((now := host.read(match))["status"] != "open" or "declined_by" in now["seats"][1]) and now
    )


@pytest.mark.parametrize(
    ("accept", "terms", "reason"),
    [
        (Accept(), {}, None),
        (Accept(players=["Ada"], games=[CRITTERS], rated=False), {}, None),
        (Accept(players=["bob"]), {}, "I play only against certain players."),
        (Accept(games=["acorns"]), {}, "I play only acorns."),
        (Accept(rated=True), {}, "I play only rated matches."),
        (Accept(), {"seeded": True}, "I play no seeded matches, since their creator can know the dice."),
        (Accept(seconds_a_move=5), {"clock": {"seconds_per_move": 4}}, "I need 5 seconds a move."),
        (Accept(seconds_a_move=5), {"clock": {"initial_seconds": 120, "increment_seconds": 3}}, None),
        (
            Accept(seconds_a_move=5),
            {"clock": {"initial_seconds": 60, "increment_seconds": 3}},
            "I need 5 seconds a move.",
        ),
    ],
)
def test_the_filter(accept, terms, reason):
    assert accept({"creator": "ada", "game": CRITTERS, "rated": False, "clock": None} | terms) == reason


def test_it_accepts_by_its_filter_while_it_has_room_and_says_why_not(server, connect):
    ada, robot = server.player(), server.player()
    with running(connect(robot), accept=Accept(games=[CRITTERS]), at_once=2):
        other_game = answer(ada, ada.create(ME, invite(robot), game="creature-college"))
        assert other_game["seats"][1]["decline_reason"] == "I play only class-critters."
        both = [answer(ada, ada.create(ME, invite(robot))) for _ in range(2)]
        assert [match["status"] for match in both] == ["playing", "playing"]
        third = answer(ada, ada.create(ME, invite(robot)))
        assert third["seats"][1]["decline_reason"] == "I am playing all the matches that I can."
        for match in both:
            moved = move_on(ada, ada.read(match, wait=30))
            assert ada.read(match, wait=30, after=moved["version"])["version"] > moved["version"]


def on_its_turn(robot, other):
    return move_on(other, other.join(robot.create(ME, invite(other)), 1))


def test_a_slow_decision_holds_up_no_other_match(server, connect):
    robot, both_asked = server.player(), threading.Barrier(2, timeout=30)

    def waits_for_the_other(view, legal):
        both_asked.wait()
        return legal[0]

    other = server.player()
    started = [on_its_turn(robot, other) for _ in range(2)]
    with running(connect(robot), waits_for_the_other):
        for match in started:
            assert other.read(match, wait=40, after=match["version"])["version"] > match["version"]
        assert not both_asked.broken
        both_asked.abort()


@pytest.mark.parametrize("broken", [lambda view, legal: 1 / 0, lambda view, legal: {"type": "fly"}])
def test_a_bot_that_fails_is_reported_and_keeps_nobody_waiting(server, connect, caplog, broken):
    ada, robot = server.player(), server.player()
    match = on_its_turn(robot, ada)
    with running(connect(robot), broken):
        assert ada.read(match, wait=30)["to_act"] == [1]
    assert f"The bot failed in match {match['id']}" in caplog.text


def test_it_declines_a_takeback(server, connect):
    ada, robot = server.player(), server.player()
    with running(connect(robot)):
        match = ada.move(ada.read(ada.create(ME, invite(robot)), wait=30))
        ada.send(ada.read(match, wait=30), 0, "offer_takeback")
        eventually(lambda: ada.log(match)[-1]["events"][0]["type"] == "takeback_declined")


@pytest.mark.slow
def test_it_enters_a_tournament_and_plays_it_out(server, connect):
    ada, robot = server.player(), server.player()
    with running(connect(robot)) as runner:
        tournament = ended(ada, hold_tournament(ada, invite(robot), bot(), rounds=2))
        eventually(lambda: runner.finished == 2)
    assert [row["played"] for row in tournament["standings"]] == [2, 2]


def start(folder, player, *words):
    (folder / "mine.py").write_text(
        "def choose(view, legal):\n    return legal[-1]['command']\n\nnumber = 3\n"
    )
    environ = os.environ | {"MENAGERIE_URL": player.url, "MENAGERIE_TOKEN": player.token}
    return subprocess.Popen([COMMAND, *words], cwd=folder, env=environ, stderr=subprocess.PIPE, text=True)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["mine.py"], "write mine:choose"),
        (["yours:choose"], "There is no module yours"),
        (["mine:number"], "has no function 'number'"),
        (["mine:choose", "--game", "chess"], "The server has no game 'chess'"),
        (["mine:choose", "--seek", '{"game": "class-critters", "seats": 9}'], "/seats"),
        (["mine:choose", "--key", "mine.py"], "mine.py is not an Ed25519 private key"),
    ],
)
def test_the_command_names_what_is_wrong(server, tmp_path, words, said):
    process = start(tmp_path, server.player(), *words)
    errors = process.communicate(timeout=60)[1]
    assert process.returncode and said in errors and "Traceback" not in errors


@pytest.mark.slow
def test_two_runners_meet_by_a_seek_and_play_a_match_and_its_rematch_through_a_crash(
    new_site, tmp_path, key_file
):
    server = new_site().serve("--no-worker")
    ada, bob = server.player(), server.player()
    words = ["mine:choose", "--seek", CRITTERS, "--at-once", "1", "--rematches", "1", "--matches", "2"]

    def played():
        return ada.get("/matches", player=ada.name)["results"]

    with ExitStack() as stack:
        runners = [
            start(tmp_path, ada, *words),
            start(tmp_path, bob, *words, "--key", key_file, "--receipts", "kept"),
        ]
        for runner in runners:
            stack.callback(runner.kill)
        seen = ada.read(eventually(played)[0], wait=30, after=3)
        server.kill()
        assert seen["status"] == "playing"
        server.start()
        said = [runner.communicate(timeout=120)[1] for runner in runners]
    assert [runner.returncode for runner in runners] == [0, 0], said
    assert all("Trying again" in text and "Traceback" not in text for text in said)
    assert all("answers again" in text for text in said)
    rematch, match = played()
    assert (match["rematch"], match["status"], rematch["status"]) == (rematch["id"], "finished", "finished")
    assert rematch["you"] == [1 - match["you"][0]]
    for one in (match, rematch):
        assert ada.get(f"/matches/{one['id']}/audit")["ok"]
        signed = {entry["seq"] for entry in ada.log(one) if "signature" in entry}
        assert signed == {
            int(file.stem.partition("-")[2]) for file in (tmp_path / "kept").glob(f"{one['id']}-*")
        }
        assert signed


def test_a_search_bot_plays_from_afar_with_the_forward_model(server, connect, caplog):
    ada, robot, seen = server.player(), server.player(), []

    def search(decision, depth=1):
        after = decision.play(decision.imagine(), decision.seat, decision.legal[-1])
        seen.append((decision.game.legal(after, decision.seat) != decision.legal, len(decision.log()) > 0))
        return decision.legal[-1]

    match = on_its_turn(robot, ada)
    last = robot.read(match)["legal"][-1]["command"]
    with running(connect(robot), search):
        ada.read(match, wait=30)
    assert robot.log(match, after=match["version"])[0]["command"] == last
    assert seen[0] == (True, True) and "failed" not in caplog.text
