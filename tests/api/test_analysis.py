from tests.harness.client import ME, OPEN, bot, invite
from tests.harness.jobs import ended


def analyse(client, match, status=202):
    return client.post(f"/matches/{match['id']}/analysis", status=status)


def moved(client, match, count):
    for _ in range(count):
        match = client.move(match)
    return match


def test_a_match_has_one_analysis_with_odds_for_each_step_and_better_moves_that_were_legal(server, ada, bob):
    match = ada.play_out(ada.create(ME, ME, seed="blunders"))
    server.stranger.get(f"/matches/{match['id']}/analysis", 404)
    job = analyse(bob, match)
    assert analyse(ada, match)["creator"] == bob.name
    job = ended(server.stranger, job)
    assert job["progress"] == {"done": match["version"], "total": match["version"]}
    odds, mistakes = job["result"]["odds"], job["result"]["mistakes"]
    assert [one["seq"] for one in odds] == list(range(1, match["version"] + 1))
    assert odds[-1]["chances"] == [float(seat in match["result"]["winners"]) for seat in (0, 1)]
    assert mistakes
    log = ada.log(match, seat="all")
    for mistake in mistakes:
        entry = log[mistake["seq"] - 1]
        assert (mistake["seat"], mistake["played"]["command"]) == (entry["seat"], entry["command"])
        legal = ada.read(match, at=mistake["seq"] - 1, seat=mistake["seat"])["legal"]
        assert mistake["better"]["command"] in [move["command"] for move in legal]
    assert analyse(ada, match) == job


def test_privacy_is_checked_first_and_then_that_the_match_is_over(server, ada, bob, cyd):
    match = bob.join(ada.create(ME, invite(bob), visibility="private"), 1)
    path = f"/matches/{match['id']}/analysis"
    assert analyse(cyd, match, 404)["code"] == "not_found"
    assert analyse(bob, match, 409)["code"] == "match_not_finished"
    bob.send(match, 1, "resign")
    assert ended(ada, analyse(bob, match))["result"]["odds"][-1] == {"seq": 3, "chances": [1, 0]}
    assert cyd.get(path, 404) == server.stranger.get(path, 404) == cyd.delete(path, 404)
    assert ada.delete(path, 403)["code"] == "forbidden"


def test_a_game_that_nobody_wins_has_no_analysis(ada):
    match = ada.create(ME, OPEN, game="critter-classroom")
    ada.delete(f"/matches/{match['id']}")
    assert "Nobody wins" in analyse(ada, match, 400)["detail"]


def test_a_match_that_never_started_has_an_empty_analysis(ada):
    match = ada.delete(f"/matches/{ada.create(ME, OPEN)['id']}")
    assert ended(ada, analyse(ada, match))["result"] == {"odds": [], "mistakes": []}


def test_a_takeback_returns_to_the_odds_before_it_in_a_match_and_its_fork(ada):
    match = moved(ada, ada.create(ME, ME, seed="undo"), 5)
    seat = ada.log(match)[-1]["seat"]
    ada.send(match, seat, "offer_takeback")
    ada.send(match, 1 - seat, "accept_takeback")
    ada.send(match, 0, "resign")
    result = ended(ada, analyse(ada, match))["result"]
    odds = {one["seq"]: one["chances"] for one in result["odds"]}
    assert odds[8] == odds[5] != odds[6]
    assert 6 not in [mistake["seq"] for mistake in result["mistakes"]]
    fork = ada.post(f"/matches/{match['id']}/forks", {"at": 8, "seats": [ME, ME]}, 201)
    ada.send(fork, 1, "resign")
    assert [one["seq"] for one in ended(ada, analyse(ada, fork))["result"]["odds"]] == [2, 3]


def test_a_seat_that_has_quit_has_no_chance_while_a_bot_plays_on_for_it(ada):
    match = ada.create(ME, ME, bot(), game="creature-college")
    quit = ada.send(match, 0, "resign")["entry"]["seq"]
    ada.send(match, 1, "resign")
    odds = {one["seq"]: one["chances"] for one in ended(ada, analyse(ada, match))["result"]["odds"]}
    assert odds[1][0] > 0 == odds[quit][0]
    assert 0.99 < sum(odds[quit]) < 1.01
