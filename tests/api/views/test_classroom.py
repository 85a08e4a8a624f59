"""A real class through the API: no accounts for pupils, absences, slips, and nobody replaced by a bot."""

from xml.etree import ElementTree

import pytest
from django.conf import settings

from events import sweeper
from events.now import now_ms
from events.store import matches
from games import registry
from tests.games.class_critters.builders import pack_data
from tests.harness.client import ME, OPEN, bot, invite, match_path

CLASSROOM = "critter-classroom"
CLASS_LIST = [
    *("Amara", "Bao", "Chloé", "Dmitri", "Esi", "Farid", "Greta", "Hugo", "Inès"),
    *("Jamal", "Keiko", "Lars", "Mia", "Noor", "Oisín", "Priya", "Quinn", "Rafa"),
    *("Søren", "Tariq", "Uma", "Viktor", "Wen", "Ximena", "Yusuf"),
]
TEACHER, ABSENT, SPARE = 0, 9, 26


def open_term(teacher, names, **fields):
    return teacher.create(ME, *(ME | {"label": name} for name in names), game=CLASSROOM, **fields)


def link(teacher, match, seat):
    """Returns a function that makes requests as the child who was given that seat's link."""
    token = teacher.post("/me/tokens", {"match": match["id"], "seat": seat}, 201)["token"]

    def as_child(path="", command=None, status=200):
        answer = teacher.request(
            "POST" if command else "GET",
            match_path(match) + ("/commands" if command else path),
            command and {"seat": seat, "command": command},
            headers={"Authorization": f"Bearer {token}"},
        )
        assert answer.status_code == status, answer.text
        return answer

    return as_child


def teach(teacher, match, kind, status=200, **fields):
    return teacher.send(match, TEACHER, {"type": kind, **fields}, status)


def relabel(teacher, match, seat, label):
    assert teacher.request("PATCH", f"{match_path(match)}/seats/{seat}", {"label": label}).status_code == 200


def fill_a_track(teacher, match, pupil):
    view = teach(teacher, match, "hand_out", pupil=pupil)["view"]
    for _ in range(view["bond_track"]):
        answer = teach(teacher, match, "mark", card=len(view["cards"]))
    return answer


def test_a_class_of_25_goes_through_a_term(ada, stranger):
    short_tracks = pack_data(registry.get(CLASSROOM)) | {"bond_track": 2}
    pack = ada.post(f"/games/{CLASSROOM}/packs", short_tracks, 201)["digest"]
    match = open_term(ada, [*CLASS_LIST, "Spare"], pack=pack)
    assert (match["status"], match["rules_version"]) == ("playing", 2)
    children = {seat: link(ada, match, seat) for seat in range(1, 26) if seat != ABSENT}

    shown = ada.read(match, names=True)
    assert [move["label"] for move in shown["legal"][:25]] == [
        f"Hand a card to {name} (ada)" for name in CLASS_LIST
    ]
    desks = "".join(ElementTree.fromstring(children[13]("/board.svg?names=true").text).itertext())
    assert all(name in desks for name in CLASS_LIST) and "Mia (ada, you)" in desks and "Seat" not in desks

    for seat in range(1, 26):
        answer = fill_a_track(ada, match, seat)
    assert answer["to_act"] == list(range(26))

    # A child can do only what a pupil may, and cannot give up the seat.
    assert children[1](command={"type": "hand_out", "pupil": 1}, status=422).json()["rule"] == "1"
    assert children[1](command={"type": "scratch", "card": 2}, status=422).json()["rule"] == "4"
    children[1](command={"type": "resign"}, status=403)
    children[1](command={"type": "abort"}, status=422)

    # Yusuf's last mark was a slip, and Ximena's card was meant for a newcomer.
    assert 25 not in teach(ada, match, "unmark", card=25)["to_act"]
    relabel(ada, match, SPARE, "Zola")
    teach(ada, match, "pick_up", card=24)
    moved = teach(ada, match, "pass_to", pupil=SPARE)["view"]["cards"][23]
    assert moved == answer["view"]["cards"][23] | {"owner": SPARE}
    children[SPARE] = link(ada, match, SPARE)

    for child in children.values():
        for move in child().json()["legal"]:
            child(command=move["command"])
    assert teach(ada, match, "scratch", card=ABSENT)["to_act"] == [TEACHER]
    assert "You scratch card 9 for Inès (ada)." in ada.log(match, names=True)[-1]["text"]

    ending = ada.read(match)["legal"][-1]
    assert "cannot be undone. 1 card will never be scratched" in ending["warning"]
    over = ada.send(match, TEACHER, ending["command"])
    assert [len(adults) for adults in over["result"]["details"]["scratched"]] == [0, *[1] * 23, 0, 0, 1]
    marks = next(row["cells"] for row in over["explanation"]["rows"] if row["label"] == "Marks")
    assert marks[1:] == [*["2"] * 23, "0", "1", "2"]
    assert ada.get(f"{match_path(match)}/audit")["ok"]

    def names_seen_by(client, paths):
        texts = [client.request("GET", match_path(match) + path).text for path in paths]
        return [name for name in [*CLASS_LIST, "Zola"] if any(name in text for text in texts)]

    with_names = [f"{path}?names=true" for path in ("", "/log", "/board.svg", "/board.txt")]
    assert len(names_seen_by(ada, with_names)) == 26
    assert names_seen_by(stranger, with_names) == names_seen_by(ada, ["/archive"]) == []
    for seat in range(1, 27):
        relabel(ada, match, seat, None)
    assert names_seen_by(ada, with_names) == []


@pytest.mark.parametrize(("version", "waiting_for"), [(1, [1, 2]), (2, None)])
def test_the_teacher_takes_back_a_mark_alone_but_never_a_hand_out(ada, version, waiting_for):
    match = open_term(ada, ["Mia", "Noor"], rules_version=version)
    teach(ada, match, "hand_out", pupil=1)
    assert teach(ada, match, "offer_takeback", 422)["rule"] == "table.takeback-limit"
    teach(ada, match, "mark", card=1)
    after = teach(ada, match, "offer_takeback")
    assert (after["takeback_offer"] or {}).get("waiting_for") == waiting_for
    assert after["view"]["cards"][0]["marks"] == (1 if waiting_for else 0)


@pytest.mark.parametrize(("version", "status"), [(1, "playing"), (2, "finished")])
def test_the_term_is_over_when_its_teacher_resigns(ada, version, status):
    match = open_term(ada, ["Mia", "Noor"], rules_version=version)
    assert teach(ada, match, "resign")["status"] == status


@pytest.mark.parametrize(("version", "stand_in"), [(1, "easy"), (2, None)])
def test_no_bot_plays_on_for_a_pupil_who_resigns(ada, bob, version, stand_in):
    match = bob.join(ada.create(ME, ME, OPEN, game=CLASSROOM, rules_version=version), 2)
    fill_a_track(ada, match, 2)
    assert bob.send(match, 2, "resign")["status"] == "playing"
    assert matches.load(match["id"]).table.bot_at(2) == stand_in
    if not stand_in:
        assert "bot" not in bob.send(match, 2, {"type": "scratch", "card": 1}, 409)["detail"]
        assert teach(ada, match, "scratch", card=1)["view"]["pupils"][1]["scratched"]


def test_a_term_that_only_bots_are_left_in_is_over(ada):
    match = ada.create(bot("easy"), bot("easy"), ME, game=CLASSROOM)
    assert ada.send(match, 2, "resign")["status"] == "finished"


@pytest.mark.parametrize(("version", "is_timed"), [(1, True), (2, False)])
def test_a_term_has_no_clock(ada, version, is_timed):
    match = open_term(ada, ["Mia"], rules_version=version, clock={"seconds_per_move": 60})
    assert (bool(match["clock"]), bool(match["deadline"])) == (is_timed, is_timed)


def test_a_term_waits_for_an_absent_pupil_until_the_teacher_takes_the_seat(ada, bob):
    term, old, untaught = (
        ada.create(teacher, invite(bob), game=CLASSROOM, rules_version=version)
        for teacher, version in ((ME, 2), (ME, 1), (OPEN, 2))
    )
    sweeper.expire_open_matches(now_ms() + 100 * 1000 * settings.OPEN_MATCH_SECONDS)
    assert [ada.read(one)["status"] for one in (term, old, untaught)] == ["open", "aborted", "aborted"]
    assert ada.put(f"{match_path(term)}/seats/1", ME | {"label": "Bob"})["status"] == "playing"


def test_only_the_teachers_picture_offers_to_end_the_term(ada):
    match = open_term(ada, CLASS_LIST[:2])
    picture = "/board.svg?names=true"

    assert "End the term" in ada.request("GET", match_path(match) + picture).text
    assert "End the term" not in link(ada, match, 1)(picture).text
