import json
import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from events.log.events import ENGINE_TAGS
from tests.harness.client import ME
from tests.web.browser import module_call


@pytest.fixture(scope="module")
def owner(server):
    return server.player()


@pytest.fixture(scope="module")
def finished(owner):
    return owner.play_out(owner.create(ME, ME, seed="replay"))


def words_in_picture(client, match, **params):
    picture = client.request("GET", f"/matches/{match['id']}/board.svg", params=params | {"names": True}).text
    return sorted(text.text or "" for text in ElementTree.fromstring(picture).iterfind(".//{*}text"))


def words_on_board(visitor):
    return sorted(visitor.board.locator("text").all_text_contents())


def test_slider_keys_buttons_and_log_all_move_through_a_replay(visit, owner, finished):
    visitor = visit().open_match(finished)
    page, last = visitor.page, finished["version"]
    log = owner.log(finished, seat="all", names=True)
    expect(page.locator(".log li span:last-child")).to_have_text([entry["text"] for entry in log])

    visitor.field("Step").fill("7")
    visitor.sees_step(7)
    assert words_on_board(visitor) == words_in_picture(owner, finished, at=7, seat="all")
    visitor.button("Next step").click()
    visitor.sees_step(8)
    for key, step in [("ArrowLeft", 7), ("Home", 0), ("ArrowRight", 1), ("End", last)]:
        page.keyboard.press(key)
        visitor.sees_step(step)

    page.locator(".log a").nth(last - 3).click()
    expect(page).to_have_url(re.compile(rf"\?at={last - 2}$"))
    expect(page.locator(".log [aria-current]")).to_contain_text(log[last - 3]["text"])
    visitor.button("Play").click()
    visitor.sees_step(last)
    expect(visitor.tab("Audit")).to_contain_text("The log passes its audit.")


def test_a_link_holds_a_step_and_whose_eyes(visit, server, ada):
    match = ada.create(ME, ME, game="creature-college")
    ada.send(match, 0, "resign")
    views = {seat: words_in_picture(server.stranger, match, at=1, seat=seat) for seat in ("1", "spectator")}
    assert views["1"] != views["spectator"]
    visitor = visit().open_match(match, "?at=1&seat=1")

    assert words_on_board(visitor) == views["1"]
    visitor.field("Whose eyes").select_option("spectator")
    expect(visitor.page).to_have_url(re.compile(r"\?at=1&seat=spectator$"))
    assert words_on_board(visitor) == views["spectator"]


def test_anyone_plays_on_from_a_step(visit, ada, finished):
    visitor = visit(ada).open_match(finished, "?at=6")
    visitor.button("Play on from here").click()
    visitor.button("Play on").click()

    expect(visitor.headline).to_have_text("Your move")
    fork = ada.read(visitor.match)
    assert (fork["forked_from"]["match"], fork["forked_from"]["seq"]) == (finished["id"], 6)


def test_an_archive_is_downloaded_and_opened_unless_it_was_changed(visit, ada, finished, tmp_path):
    visitor = visit(ada).open_match(finished)
    with visitor.page.expect_download() as download:
        visitor.button("Archive").click()
    good, forged = tmp_path / "good.json", tmp_path / "forged.json"
    download.value.save_as(good)
    archive = json.loads(good.read_text())
    archive["entries"][3]["entropy"] = "forged"
    forged.write_text(json.dumps(archive))

    chooser = visitor.open("/matches").page.locator("input[type=file]")
    chooser.set_input_files(forged)
    expect(visitor.page.get_by_role("dialog")).to_contain_text("The log fails its audit at step 4.")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Signature: unverified")
    visitor.button("Close").click()
    forged.write_text(json.dumps(json.loads(good.read_text()) | {"signature": None}))
    chooser.set_input_files(forged)
    expect(visitor.page.locator(".verdict")).to_have_text(re.compile("^The log's origin is unproven"))
    visitor.button("Close").click()
    chooser.set_input_files(good)
    assert ada.read(visitor.match)["hash"] == finished["hash"]


def test_the_analysis_is_charted_and_its_worst_moves_lead_to_their_steps(visit, owner, finished):
    visitor = visit(owner).open_match(finished)
    panel = visitor.tab("Analysis")
    visitor.button("Analyse this match").click()

    expect(panel.get_by_role("img", name="Chance of winning").locator(".curve")).to_have_count(
        2, timeout=240_000
    )
    result = owner.get(f"/matches/{finished['id']}/analysis")["result"]
    worst = max(result["mistakes"], key=lambda mistake: mistake["loss"])
    expect(panel.get_by_role("link")).to_have_count(len(result["mistakes"]))
    expect(panel.get_by_role("link").first).to_contain_text(worst["better"]["label"])
    panel.get_by_role("link").first.click()
    visitor.sees_step(worst["seq"] - 1)


def test_no_event_of_the_table_counts_as_a_move(visit):
    entries = [{"events": [{"type": tag}]} for tag in [*ENGINE_TAGS, "card_played"]]
    moves = module_call(visit().open("/leaderboards").page, "match/story", "isMove", entries)
    assert moves == [False] * len(ENGINE_TAGS) + [True]
