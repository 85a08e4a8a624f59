"""The match screen shows nothing false, and does nothing that was not meant."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.client import ME, OPEN, bot, invite
from tests.harness.jobs import hold_tournament, once, path_of
from tests.web.test_play import after_bans


def two_players(ada, bob, **terms):
    """A match of theirs, and the two with the one to act first."""
    match = bob.join(ada.create(ME, OPEN, **terms), 1)
    return (match, ada, bob) if match["to_act"] == [0] else (match, bob, ada)


def test_a_clock_runs_on_through_back_a_reload_and_an_earlier_step(visit, ada):
    match = ada.move(ada.create(ME, ME, clock={"seconds_per_move": 3000}))
    visitor = visit(ada).open_match(match)
    page, clock = visitor.page, visitor.page.locator(".to-act .clock")

    def after_a_tick():
        expect(clock).not_to_have_text(clock.inner_text())
        return clock.inner_text()

    page.keyboard.press("ArrowLeft")
    visitor.sees_step(match["version"] - 1)
    after_a_tick()
    shown = after_a_tick()
    page.goto("about:blank")
    for come_back in (page.go_back, page.reload):
        come_back()
        assert clock.inner_text() <= shown < "50:00"


def test_one_gesture_makes_one_move(visit, ada):
    match = ada.create(ME, game="caravan-automa", options={"dice": "table", "automas": 2})
    visitor = visit(ada).open_match(match)
    page, version = visitor.page, match["version"]

    visitor.moves.first.click()
    visitor.sees_step(version + 1)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    visitor.board.locator("[tabindex='0']").focus()
    page.keyboard.down("Enter")
    visitor.sees_step(version + 2)
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")

    visitor.button("Take back").click()
    visitor.sees_step(version + 3)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    visitor.sees_step(version + 3)
    assert [entry["command"]["type"] for entry in ada.log(match, after=version + 2)] == ["offer_takeback"]


def test_a_double_click_on_the_board_bans_one_card_and_asks_first(visit, ada):
    match = ada.create(ME, ME)
    visitor, ban = visit(ada).open_match(match), match["legal"][0]

    visitor.thing(ban["refs"][0]).dblclick()
    expect(visitor.page.get_by_role("dialog")).to_contain_text(ban["warning"])
    assert ada.read(match)["version"] == match["version"]
    visitor.button("Confirm").dblclick()
    visitor.sees_step(match["version"] + 1)
    expect(visitor.page.get_by_role("dialog")).to_have_count(0)


def test_a_term_does_not_end_on_one_click(visit, ada):
    match = ada.create(ME, bot(), game="critter-classroom")
    visitor = visit(ada).open_match(match)

    visitor.pick("end")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("cannot be undone")
    visitor.button("Cancel").click()
    expect(visitor.board.locator(".halo.picked")).to_have_count(0)
    assert ada.read(match)["version"] == match["version"]


def test_in_a_tournament_abort_says_that_it_loses_and_the_way_on_is_the_tournament(visit, ada, bob):
    tournament = hold_tournament(ada, ME, invite(bob))
    bob.post(f"{path_of(tournament)}/entrants/1", {})
    first = once(ada, tournament, lambda found: found["matches"])["matches"][0]
    visitor = visit(ada).open_match({"id": first})

    visitor.button("Abort").click()
    expect(visitor.page.get_by_role("dialog")).to_contain_text("counts as your loss")
    visitor.button("Abort").click()
    way_on = visitor.page.get_by_role("link", name="Back to the tournament")
    expect(way_on).to_have_attribute("href", f"#/tournaments/{tournament['id']}")
    expect(visitor.page.get_by_role("button", name=re.compile("again|rematch"))).to_have_count(0)
    standings = once(ada, tournament, lambda found: found["standings"][0]["played"])["standings"]
    assert {row["name"]: row["losses"] for row in standings} == {ada.name: 1, bob.name: 0}


def test_after_a_resignation_the_board_asks_for_no_move(visit, ada, bob):
    match, first, second = two_players(ada, bob)
    visitor = visit(first).open_match(match)
    expect(visitor.board).to_contain_text("You ban a card")

    second.send(match, second.read(match)["you"][0], "resign")
    expect(visitor.page.locator(".status")).to_contain_text(f"{second.name} resigned.")
    expect(visitor.board).not_to_contain_text("You ban a card")
    expect(visitor.board.locator(".halo.offered")).to_have_count(0)


def test_a_game_that_is_no_contest_ends_with_no_word_of_winning(visit, ada):
    match = ada.play_out(ada.create(ME, game="caravan-automa", seed="end"))
    visitor = visit(ada).open_match(match)

    expect(visitor.page.get_by_role("region", name="Result")).to_contain_text(match["explanation"]["summary"])
    expect(visitor.page.locator(".match")).not_to_contain_text(re.compile("Nobody wins|No winner"))


def test_a_takeback_is_offered_when_it_can_work_names_its_move_and_marks_it(visit, ada, bob):
    match, first, second = two_players(ada, bob)
    asker, asked = visit(first).open_match(match), visit(second).open_match(match)
    expect(asker.button("Resign")).to_be_visible()
    expect(asker.button("Take back")).to_be_hidden()

    first.move(first.read(match))
    told = second.log(match, names=True)[-1]["text"]
    asker.button("Take back").click()
    expect(asked.page.locator(".offer")).to_contain_text(f"{first.name} asks to take back this move:{told}")
    expect(asker.button("Take back")).to_be_hidden()
    asked.button("Agree").click()
    expect(asked.page.locator(".log del")).to_have_text([told])


def test_no_takeback_is_offered_against_a_rated_bot(visit, ada):
    match = ada.create(ME, bot(), rated=True, clock={"seconds_per_move": 3000})
    visitor = visit(ada).open_match(ada.move(ada.read(match, wait=60)))
    expect(visitor.button("Resign")).to_be_visible()
    expect(visitor.button("Take back")).to_be_hidden()


@pytest.mark.slow
def test_word_of_a_lost_connection_goes_when_it_is_back(visit, ada):
    match = after_bans(ada, ada.create(ME, ME))
    visitor = visit(ada).open_match(match)
    visitor.expects_failure("net::ERR")
    notices = visitor.page.get_by_text("out of reach").filter(visible=True)

    visitor.page.context.set_offline(True)
    try:
        visitor.moves.first.click()
        expect(visitor.page.get_by_role("alert")).to_contain_text("out of reach")
    finally:
        visitor.page.context.set_offline(False)
    expect(notices).to_have_count(0)


def test_playing_on_after_signing_in_presets_ones_own_seat(visit, ada, bob):
    match, first, second = two_players(ada, bob)
    seat = second.read(match)["you"][0]
    first.send(match, 1 - seat, "resign")
    visitor = visit().open_match(match, f"?at={match['version']}")

    visitor.button("Play on from here").click()
    visitor.page.get_by_text("I already have a token").click()
    visitor.field("Token").fill(second.token)
    visitor.field("Token").press("Enter")
    holders = [visitor.field("1st seat"), visitor.field("2nd seat")]
    expect(holders[seat]).to_have_value("me")
    expect(holders[1 - seat]).to_have_value("easy")


def test_a_copied_link_holds_the_eyes_even_if_they_were_not_chosen(visit, ada):
    match = ada.send(ada.create(bot(), ME), 1, "resign")
    visitor = visit(ada).open_match(match, "?at=1")
    visitor.page.context.grant_permissions(["clipboard-read", "clipboard-write"])

    visitor.button("Copy link").click()
    expect(visitor.page.locator(".toast")).to_contain_text("copied")
    assert visitor.page.evaluate("navigator.clipboard.readText()").endswith(f"{match['id']}?at=1&seat=1")
