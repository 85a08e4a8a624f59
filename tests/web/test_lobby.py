"""Before a match and after it: seats, invitations and the rematch."""

import pytest
from playwright.sync_api import expect

from tests.harness.client import ME, OPEN, bot, invite


def test_with_25_seats_nothing_covers_the_lobbys_buttons(visit, ada, bob):
    match = ada.create(ME, *[OPEN] * 24, game="critter-classroom")
    visitor = visit(bob).open_match(match)
    buttons = visitor.page.get_by_role("button", name="Take the")

    expect(buttons).to_have_count(24)
    is_on_top = """button => {
        const {x, y, width, height} = button.getBoundingClientRect();
        return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    assert buttons.evaluate_all(f"buttons => buttons.every({is_on_top})")
    buttons.last.click()
    expect(visitor.button("Leave the 25th seat")).to_be_visible()


def test_an_invitation_is_declined_with_a_reason_and_a_bot_takes_the_seat(visit, ada, bob):
    match = ada.create(ME, invite(bob), visibility="private")
    host, guest = visit(ada).open_match(match), visit(bob).open_match(match)
    lobby = host.page.get_by_role("region", name="Lobby")
    expect(lobby).to_contain_text("only those who are invited")
    expect(host.field("Link to this match")).to_have_count(0)
    guest.expects_failure("404")

    guest.button("Decline").click()
    guest.field("Reason").fill("Not <b>today</b> & #2")
    guest.button("Decline").click()
    expect(lobby).to_contain_text(f"{bob.name} declined“Not <b>today</b> & #2”")
    host.button("Change the 2nd seat").click()
    host.button("Change the seat").click()
    expect(host.page.locator(".seats strong")).to_have_text([ada.name, "Easy bot"])
    expect(lobby).to_be_hidden()


def test_a_rematch_is_offered_on_the_old_screen_declined_asked_again_and_accepted(visit, ada, bob):
    match = bob.send(bob.join(ada.create(ME, OPEN), 1), 1, "resign")
    asker, asked = visit(ada).open_match(match), visit(bob).open_match(match)

    asker.button("Ask for a rematch").click()
    expect(asked.page.locator(".offer")).to_contain_text(f"{ada.name} asks for a rematch.")
    asked.button("Decline").click()
    asked.button("Decline").click()
    expect(asker.page.get_by_role("region", name="Lobby")).to_contain_text(f"{bob.name} declined")
    ada.delete(f"/matches/{asker.match['id']}")

    rematch = ada.post(f"/matches/{match['id']}/rematch", status=201)
    asked.button("Accept").click()
    expect(asked.page.locator(".seats strong")).to_have_text([bob.name, ada.name])
    assert asked.match["id"] == rematch["id"]


def test_play_again_against_a_bot_starts_at_once_with_the_seats_moved_on(visit, ada):
    visitor = visit(ada).open_match(ada.send(ada.create(ME, bot()), 0, "resign"))
    visitor.button("Play again").click()
    expect(visitor.page.locator(".seats strong")).to_have_text(["Random bot", ada.name])


def test_only_its_creator_is_offered_to_cancel_a_match_between_bots(visit, ada, bob):
    match = ada.create(bot("hard"), bot("hard"), game="battlelore-creatures")
    creator, other = visit(ada).open_match(match), visit(bob).open_match(match)
    expect(other.button("Copy link")).to_be_visible()
    expect(other.button("Cancel the match")).to_be_hidden()

    creator.button("Cancel the match").click()
    creator.button("Call it off").click()
    expect(creator.headline).to_have_text("Aborted")
    expect(creator.button("Cancel the match")).to_be_hidden()
    assert ada.read(match)["status"] == "aborted"


@pytest.mark.parametrize(
    ("seats", "offer"),
    [([ME, OPEN], "Change the 2nd seat"), ([bot("hard"), bot("hard")], "Cancel the match")],
    ids=["rewriting", "cancelling"],
)
def test_a_match_of_table_version_1_offers_nothing_that_came_with_version_2(visit, ada, seats, offer):
    def as_of_version_1(route):
        route.fulfill(json=route.fetch().json() | {"table_version": 1})

    match, visitor = ada.create(*seats, game="battlelore-creatures"), visit(ada)
    with visitor.page.route(f"**/matches/{match['id']}?*", as_of_version_1):
        expect(visitor.open_match(match).button("Copy link")).to_be_visible()
        assert visitor.button(offer).count() == 0
    ada.delete(f"/matches/{match['id']}")


def test_the_badges_count_from_1_beside_the_picture_and_in_it(visit, ada):
    visitor = visit(ada).open_match(ada.create(ME, ME))
    expect(visitor.page.locator(".seats .badge")).to_have_text(["1", "2"])
    for seat in (0, 1):
        expect(visitor.page.locator(f"[data-panel=hand-{seat}] circle + text").first).to_have_text(
            f"{seat + 1}"
        )
