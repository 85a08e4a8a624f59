"""A teacher's list of names, the links that she prints, and a pupil who opens one."""

import re

import pytest
import qrcode
from playwright.sync_api import expect

from tests.web.browser import module_call

CLASSROOM = "critter-classroom"
CLASS = ["Mia Chen", "Ben Okafor", "Zoë O'Neil"]
FIRST_NAMES = ["Mia", "Ben", "Zoë"]
FILED = ["Chen, Mia", "Okafor, Ben"]
PASTES = {
    "\ufeffMia Chen\r\n\r\n Ben\u00a0Okafor \r\nZoë O'Neil\u200b\r\n": CLASS,
    "Name\nMia Chen\nBen Okafor\nZoë O'Neil": CLASS,
    "Mia\tChen\r\nBen\tOkafor\r\nZoë\tO'Neil\r\n": CLASS,
    "Mia\t\nBen\t\nZoë\t\n": FIRST_NAMES,
    "Mia\tBen\tZoë": FIRST_NAMES,
    "1\tMia Chen\tRed\tm@x.org\n2\tBen Okafor\tBlue\tb@x.org\n3\tZoë O'Neil\tRed\t": CLASS,
    "Class 4B\t\t\nSurname\tFirst name\tBorn\nChen\tMia\t1/2/19\nOkafor\tBen\t\nO'Neil\tZoë\t3/4/19": CLASS,
    "Student ID,Student name,Email\n7,Mia Chen,m@x.org\n8,Ben Okafor,\n9,Zoë O'Neil,z@x.org": CLASS,
    "Mia;Chen;2019\nBen;Okafor;2018\nZoë;O'Neil;2019": CLASS,
    'Name,Group\n"Chen, Mia",Red\n"Okafor, Ben",Blue': FILED,
    "Chen, Mia\nOkafor, Ben": FILED,
    "To: Mia Chen <m@x.org>; Ben Okafor <b@x.org>; 'Zoë O'Neil' <z@x.org>;": CLASS,
    '"Chen, Mia" <m@x.org>, "Okafor, Ben" <b@x.org>': FILED,
    "Mia Chen <m@x.org>, Ben Okafor <b@x.org>,\nZoë O'Neil <z@x.org>": CLASS,
    "mia.chen@x.org, ben@x.org": ["mia.chen", "ben"],
    "Mia, Ben and Zoë.": FIRST_NAMES,
    "Mia,\nBen,\nZoë": FIRST_NAMES,
    "Hi Sam,\n\nHere is my class:\n\n> 1. Mia Chen\n> 2) Ben Okafor\n> 3.\tZoë O'Neil\n\nThanks,\nJo": CLASS,
    "•\tMia\n•\tBen\n- Zoë": FIRST_NAMES,
    "Mia B.\n王芳\nMia B.\n=1+1": ["Mia B.", "王芳", "Mia B.", "=1+1"],
    "sep=;\nClass 4B;;\n;;\nFirst name;Last name;Age\nMia;Chen;7\nBen;Okafor;8\nZoë;O'Neil;7\n;;": CLASS,
    'Name\tNotes\nMia\t"Nuts,\nand milk"\nBen\t\nZoë\tNone': FIRST_NAMES,
    "Mia\tF\nBen\tM\nZoë\tF": FIRST_NAMES,
    '"Name"\nChen, Mia\nOkafor, Ben': FILED,
    "Mia Chen (m@x.org)\nHi Tran - h@x.org\nDear Ng": ["Mia Chen", "Hi Tran", "Dear Ng"],
    " \n": [],
}


def test_a_list_reads_the_same_from_a_spreadsheet_or_an_email(visit):
    page = visit().open("/leaderboards").page
    assert dict(zip(PASTES, module_call(page, "forms/names", "namesIn", PASTES), strict=True)) == PASTES


def dark_modules(markup):
    return {(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)h", markup)}


def reference_code(text):
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_M, mask_pattern=0)
    code.add_data(qrcode.util.QRData(text, mode=qrcode.util.MODE_8BIT_BYTE))
    return {(x, y) for y, row in enumerate(code.get_matrix()) for x, dark in enumerate(row) if dark}


def test_qr_codes_are_those_of_another_encoder_at_each_size(visit):
    # The most bytes that each version holds at level M, from the standard's table.
    capacities = [14, 26, 42, 62, 84, 106, 122, 152, 180, 213]
    texts = [("https://x.org/#/seat/mng_0f9" * 8)[: most + more] for most in capacities for more in (0, 1)]
    *drawn, too_long = module_call(visit().open("/leaderboards").page, "ui/qr", "qrCode", texts)
    assert list(map(dark_modules, drawn)) == list(map(reference_code, texts[:-1]))
    assert too_long is None


@pytest.mark.slow
def test_a_pasted_class_gets_links_that_open_a_desk_and_leave_the_browsers_own_name(visit, server, ada, bob):
    teacher = visit(ada).open(f"/new/{CLASSROOM}")
    teacher.field("List of names").fill("\n".join(f"Pupil {chr(0x3B1 + n)}" for n in range(36)))
    teacher.button("Start the match").click()
    expect(teacher.page.get_by_role("alert")).to_have_text(
        "This list has 36 names, and there is room for 35."
    )
    teacher.field("List of names").fill("First name\tLast name\nMia\tChen\nBen\tOkafor\n")
    teacher.field("Spare seats").fill("1")
    teacher.button("Start the match").click()
    teacher.button("Make 3 links").click()
    slips = teacher.page.locator(".slip:has(.qr)")
    expect(slips.locator("h2")).to_have_text(["Mia Chen", "Ben Okafor", "Spare 1"])
    link = slips.nth(1).get_by_role("link").inner_text()
    assert dark_modules(slips.nth(1).locator(".qr").inner_html()) == reference_code(link)
    teacher.page.emulate_media(media="print")
    assert teacher.page.get_by_role("button").count() == 0
    teacher.page.emulate_media(media="null")

    [match] = ada.get("/matches", player=ada.name)["results"]
    assert match["visibility"] == "private"
    ada.send(match, 0, {"type": "hand_out", "pupil": 2})
    for _ in range(5):
        match = ada.send(match, 0, {"type": "mark", "card": 1})
    pupil = visit(bob, device="phone")
    pupil.expects_failure("401")
    asked = []

    def note(request):
        asked.append(request.url.partition("#")[0] + request.headers.get("referer", ""))

    pupil.page.on("request", note)
    pupil.page.goto(link)
    pupil.sees_step(match["version"])
    expect(pupil.button("Resign")).to_have_count(0)
    pupil.make(ada.read(match, seat=2, names=True)["legal"][0])
    assert ada.log(match)[-1]["seat"] == 2
    assert pupil.page.url == link

    teacher.button("Replace: Ben Okafor").click()
    teacher.button("Replace").click()
    expect(slips.nth(1).get_by_role("link")).not_to_have_text(link)
    expect(pupil.page.locator("main")).to_contain_text("This link does not work any more")
    pupil.page.get_by_role("link", name="Back to the games").click()
    expect(pupil.page.locator("#account")).to_have_text(bob.name)
    assert pupil.stored_player["token"] == bob.token

    teacher.open("/")
    expect(teacher.page.locator(".waiting")).to_contain_text("Hosted by you")
    expect(teacher.page.locator("#waiting")).to_be_hidden()
    pupil.page.remove_listener("request", note)
    assert asked
    assert link.rpartition("/")[2] not in server.log + "".join(asked)
