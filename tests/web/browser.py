"""A visitor in real Chromium, who fails the test if the console shows an error that it did not expect."""

import copy
import json
import re

from playwright.sync_api import expect

#: The address bar's pop-ups are a third of a window's cost. This list replaces Playwright's own.
UNWANTED_FEATURES = [
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "AimEnabled", "LensOverlay"),
    *(
        "HttpsUpgrades",
        "MediaRouter",
        "NetworkTimeServiceQuerying",
        "OptimizationHints",
        "PreconnectToSearch",
    ),
    "PaintHolding",
]
#: Chromium is to talk to nothing but the test's own server.
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
]
#: With reduced motion the page shows the latest step at once, and not each one on the way.
DEVICES = {
    "desk": {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"},
    "phone": {
        "viewport": {"width": 390, "height": 844},
        "reduced_motion": "reduce",
        "has_touch": True,
        "is_mobile": True,
        "color_scheme": "dark",
    },
}
#: It only keeps a broken test from hanging.
PATIENCE_MS = 60_000

expect.set_options(timeout=PATIENCE_MS)


def module_call(page, module, function, arguments):
    """Calls a function of one of the page's modules with each argument. A picture is given as its markup."""
    script = f"""async (all) => {{
        const {{ {function} }} = await import("/static/web/js/{module}.js");
        return all.map((one) => {function}(one)).map((result) => result?.outerHTML ?? result);
    }}"""
    return page.evaluate(script, list(arguments))


class Visitor:
    """`player` is the API client of whoever is signed in, if anyone."""

    def __init__(self, page, url, player=None):
        self.page, self.url, self.errors, self._expected = page, url, [], []
        signed_in = json.dumps(player and {"name": player.name, "token": player.token})
        storage = f"localStorage.clear(); localStorage['menagerie.player'] = {json.dumps(signed_in)}"
        self._sign_in = page.add_init_script(f"if (location.host) {{ {storage} }}")
        self._listeners = {
            "console": lambda line: line.type == "error" and self.errors.append(line.text),
            "pageerror": lambda error: self.errors.append(str(error)),
        }
        for event, listener in self._listeners.items():
            page.on(event, listener)
        page.set_default_timeout(PATIENCE_MS)
        self._tabs = []

    def another_tab(self, path):
        """A tab of the same browser, which shares this one's storage and its list of errors."""
        tab = copy.copy(self)
        tab.page = self.page.context.new_page()
        tab.page.set_default_timeout(PATIENCE_MS)
        for event, listener in self._listeners.items():
            tab.page.on(event, listener)
        self._tabs.append(tab.page)
        return tab.open(path)

    @property
    def stored_player(self):
        return self.page.evaluate("JSON.parse(localStorage['menagerie.player'] ?? 'null')")

    def saved_file(self, button):
        """Presses a button, and returns the path of the file that it saves."""
        with self.page.expect_download() as download:
            self.button(button).click()
        return download.value.path()

    def expects_failure(self, pattern):
        """Chromium itself logs every request that is refused or cut off."""
        self._expected.append(f"Failed to load resource: .*({pattern})")

    def leave(self):
        for tab in self._tabs:
            tab.close()
        self.page.evaluate("location.host && sessionStorage.clear()")
        self.page.goto("about:blank")
        self._sign_in.close()
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)
        assert [one for one in self.errors if not any(re.match(ok, one) for ok in self._expected)] == []

    def open(self, path):
        self.page.goto(f"{self.url}/#{path}")
        return self

    def open_match(self, match, query=""):
        self.open(f"/matches/{match['id']}{query}")
        expect(self.board).to_be_visible()
        return self

    @property
    def match(self):
        """Enough of the match on screen for the API client to read it."""
        expect(self.board).to_be_visible()
        return {"id": re.search(r"#/matches/(\w+)", self.page.url)[1]}

    @property
    def board(self):
        return self.page.locator(".frame > svg")

    @property
    def headline(self):
        return self.page.locator(".status h2")

    @property
    def moves(self):
        return self.page.locator(".move:visible")

    def button(self, name):
        """In the dialog, while there is one."""
        dialog = self.page.get_by_role("dialog")
        return (dialog if dialog.count() else self.page).get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()
        return self.page.get_by_role("tabpanel", name=name)

    def thing(self, ref):
        return self.board.locator(f"[data-ref={json.dumps(ref)}]").first

    def pick(self, ref):
        """A real click or tap on the thing's top edge, clear of any other thing that lies within it."""
        thing = self.thing(ref)
        thing.evaluate("thing => thing.scrollIntoView({block: 'center'})")
        box = thing.bounding_box()
        is_crowded = thing.locator("[data-ref]").count()
        x, y = box["x"] + box["width"] / 2, box["y"] + (6 if is_crowded else box["height"] / 2)
        is_touch = self.page.viewport_size == DEVICES["phone"]["viewport"]
        (self.page.touchscreen.tap if is_touch else self.page.mouse.click)(x, y)

    def sees_step(self, step):
        expect(self.page.locator(".match")).to_have_attribute("data-step", str(step))
        expect(self.page.locator(".decision[aria-busy]")).to_have_count(0)

    def sees_a_step_after(self, step):
        expect(self.page.locator(".match")).not_to_have_attribute("data-step", str(step))

    def make(self, move):
        """Picks the move's things in the picture, presses its button if that has not sent it, and heeds no warning."""
        step = self.page.locator(".match").get_attribute("data-step")
        undecided = self.page.locator(
            f"body:not(:has(dialog)) .match[data-step='{step}'] .decision:not([aria-busy])"
        )
        for ref in dict.fromkeys(move["refs"]):
            if undecided.count():
                self.pick(ref)
        if undecided.count():
            self.page.get_by_role("group", name="Legal moves").get_by_text(
                move["label"], exact=True
            ).first.click()
        if move.get("warning"):
            self.button("Confirm").click()
        self.sees_a_step_after(step)

    def overflows(self):
        return self.page.evaluate("document.documentElement.scrollWidth") > self.page.viewport_size["width"]
