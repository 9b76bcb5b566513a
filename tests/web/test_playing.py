"""The page in Chromium: playing, and behaving as a page."""

import json
import struct
import subprocess
import zipfile

from selenium.webdriver import Keys

from case import PageCase, desktop, games_in
from tabs import PAGE, PHONE, TABLET, until

NOTE_KEYS = """
window.taken = [];
addEventListener('keydown', event => setTimeout(() => event.isTrusted && event.defaultPrevented
                                                      && taken.push(event.key)), true);
"""
NOTE_AUDIO = """
window.peaks = []; window.spoken = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
    peaks.push(this.buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, sample), 0));
    start.call(this);
};
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{name: 'remote', lang: 'en-US', default: true, localService: false},
                                   {name: 'local', lang: 'en-GB', localService: true}];
speechSynthesis.speak = ({text, voice}) => spoken.push(voice.name + ': ' + text);
"""


class Playing(PageCase):
    def test_a_game_is_won_from_a_file_without_any_request(self):
        tab = self.browser()
        tab.command("Network.emulateNetworkConditions", offline=True, latency=0, downloadThroughput=0,
                    uploadThroughput=0)
        tab.open(PAGE.as_uri() + "#seed=1")
        tab.click("^Skip the guide")
        tab.win_the_first_game()
        tab.hear("You win")
        self.assertEqual(len(tab.all("^Box [0-9]")), 24)
        events = [json.loads(entry["message"])["message"] for entry in tab.driver.get_log("performance")]
        asked = {event["params"]["request"]["url"] for event in events
                 if event["method"] == "Network.requestWillBeSent"
                 and event["params"]["documentURL"].startswith("file:")}
        self.assertEqual({url for url in asked if not url.startswith("data:")}, {PAGE.as_uri()})
        self.assertEqual(tab.errors(), [])

    def test_a_game_is_won_by_touch_on_a_phone_that_is_then_turned(self):
        tab = self.with_a_won_game(device=PHONE)
        for width, height in (640, 360), (360, 640):
            tab.become((width, height, 2, True))
            until(lambda: [(main["width"], main["height"]) for main in tab.all("", "main")] == [(width, height)],
                  "the window to fill the tab")
        self.assertEqual(self.server.requests, ["/hexapawn.html"])
        self.assertEqual(tab.errors(), [])

    def test_dialogs_fit_a_phone_and_a_field_gets_the_keyboard(self):
        tab = self.start(device=PHONE)
        for path in (("File", "New machine"), ("File", "Share"), ("File", "Link for"), ("File", "Import"),
                     ("File", "Export kit"), ("Game", "Train"), ("Help", "How to"), ("Help", "About")):
            tab.menu(*path)
            until(lambda: [box for box in tab.all("", "(alert)?dialog")
                           if min(box["x"], box["y"], 360 - box["x"] - box["width"], 640 - box["y"] - box["height"])
                           >= 0], f"{path} to fit")
            tab.keys(Keys.ESCAPE)
            tab.await_gone("", "(alert)?dialog")
        tab.menu("File", "Share")
        tab.click("^Your group", "textbox")
        self.assertEqual(tab.script("return document.activeElement.localName"), "input")
        tab.command("Input.insertText", text="Füchse")  # As a soft keyboard types: without keys.
        tab.keys(Keys.BACKSPACE)
        until(lambda: tab.find("^Your group", "textbox")["value"] == "Füchs", "the name")

    def test_menus_that_qt_would_wait_for_do_not_hang_the_page(self):
        tab = self.start("#page=duel", device=PHONE)
        field = tab.find("", "spinbutton")
        for kind in "mousePressed", "mouseReleased":
            tab.command("Input.dispatchMouseEvent", type=kind, button="right", x=field["x"] + 9, y=field["y"] + 9)
        tab.click("^More", "button")
        tab.click("^Save$", "menuitem")
        tab.find("^Download", "button")

    def test_a_game_is_won_in_a_frame(self):
        (self.server.folder / "course.html").write_text(
            '<link rel="icon" href="data:,"><body style="margin:0"><iframe src="hexapawn.html#seed=1" width="1100" '
            'height="620" style="border:0" sandbox="allow-scripts allow-same-origin allow-downloads"></iframe>')
        tab = self.browser()
        tab.driver.get(self.server.root + "course.html")
        tab.driver.switch_to.frame(0)
        tab.click("^Skip the guide")
        tab.win_the_first_game()
        self.assertEqual(len(games_in(self.save(tab, "framed.hexapawn"))), 1)

    def test_the_browsers_language_and_dark_mode_are_followed(self):
        tab = self.start(language="de-DE,de")
        tab.find("^Datei", "menuitem")
        colour = "return getComputedStyle(document.body).backgroundColor.match(/[0-9]+/)[0] * 1"
        self.assertGreater(tab.script(colour), 200)
        tab.command("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": "dark"}])
        until(lambda: tab.script(colour) < 60, "the dark theme")
        self.assertEqual(tab.script("return document.documentElement.lang"), "de")

    def test_a_seed_gives_the_desktops_games(self):
        tab = self.start("#seed=7&game=nim")
        tab.menu("Game", "Train")
        tab.click("^This many games", "radio")
        tab.click("^Result at once")
        tab.await_gone("", "dialog")
        games = games_in(self.save(tab, "nim.hexapawn"))
        desktop("train", "--game", "nim", "--opponent", "coach", "--seed", "7", "--games", str(len(games)),
                "--out", self.home / "nim.hexapawn")
        self.assertGreater(len(games), 5)
        self.assertEqual(games, games_in(self.home / "nim.hexapawn"))

    def test_the_kit_is_a_pdf(self):
        tab = self.start()
        tab.menu("File", "Export kit")
        tab.click("^Export", "button")
        text = subprocess.check_output(["pdftotext", self.download(tab, "kit.pdf"), "-"], text=True)
        self.assertIn("Hexapawn", text)
        self.assertGreaterEqual(text.count("\f"), 8)

    def test_a_worksheet_exports_for_editing(self):
        tab = self.start("#page=lessons")
        tab.click("^Lesson 3")
        tab.click("^Worksheet, about age 8", "button")
        tab.click("^Export for editing", "button")
        with zipfile.ZipFile(self.download(tab, "sheet.odt")) as sheet:
            self.assertIn(b"Add up the dials", sheet.read("content.xml"))

    def test_a_dial_turns_by_hand(self):
        tab = self.start("#learner=dials")
        tab.click("^Turn up: takes a pawn")
        tab.click("^Turn up: takes a pawn")
        tab.find("^4 ways left")

    def test_a_picture_is_a_png(self):
        tab = self.start()
        tab.menu("File", "Export$", "Map")
        png = self.download(tab, "tree.png").read_bytes()
        self.assertEqual(struct.unpack(">x3s12xII", png[:24]), (b"PNG", 2400, 1300))
        self.assertGreater(len(png), 100_000, "a blank picture would be smaller")

    def test_an_experiment_shows_progress_and_is_cancelled(self):
        tab = self.start("#page=experiments")
        tab.click("^Details")
        tab.click("^Machines", "spinbutton")
        tab.keys("a", Keys.CONTROL)
        tab.keys("1000000" + Keys.TAB)
        tab.click("^Run", "button")
        tab.find("", "progressbar")
        tab.click("^Cancel", "button")
        tab.find("^Run", "button")

    def test_the_menu_starts_the_exhibit(self):
        tab = self.start()
        tab.click("^Skip the guide")
        tab.menu("Game", "Start the exhibit")
        tab.click("^Start$", "button")
        tab.hear("Touch a pawn")
        tab.script("history.back()")
        tab.hear("Click a pawn")

    def test_the_exhibit_is_played_by_touch(self):
        tab = self.start("#page=exhibit&seed=1", device=TABLET)
        tab.win_the_first_game()
        self.assertEqual(tab.names("menu"), [])

    def test_sounds_play_and_only_a_local_voice_speaks(self):
        tab = self.start(spy=NOTE_AUDIO)
        tab.click("^Skip the guide")
        tab.click("^Read aloud")
        tab.win_the_first_game()
        peaks = until(lambda: tab.script("return peaks.length >= 4 && peaks"), "four sounds")
        self.assertTrue(all(0.02 < peak <= 0.5 for peak in peaks), peaks)
        spoken = tab.script("return spoken")
        self.assertRegex(" ".join(spoken), "You win")
        self.assertEqual({words.split(":")[0] for words in spoken}, {"local"})

    def test_a_screen_reader_sees_and_presses_everything(self):
        tab = self.start()
        tab.click("^Skip the guide")
        tab.hear("You are White")
        tab.await_gone("^Skip the guide")
        tree = {(node["role"]["value"], node["name"]["value"])
                for node in tab.command("Accessibility.getFullAXTree")["nodes"] if not node["ignored"]}
        self.assertLessEqual({("button", "a1, white pawn"), ("button", "Box 3, turn 4, 4 beads"),
                              ("menuitem", "File"), ("button", "Reset brain")}, tree)
        for square in "a1", "a2":
            tab.script(f"document.querySelector('[aria-label^={square}]').click()")
        tab.hear("Your move.*b3 steps to b2")

    def test_keys_play_but_the_browser_keeps_its_own_and_tab_leaves(self):
        tab = self.start(spy=NOTE_KEYS)
        tab.click("^Skip the guide")
        tab.keys("a1a2")
        tab.find("^a2, white pawn")
        tab.script("taken.length = 0; document.body.append(Object.assign(document.createElement('button'), "
                   "{id: 'beyond'}))")
        for key in "l", "t", "w", "s", "1", "+":
            tab.command("Input.dispatchKeyEvent", type="rawKeyDown", key=key, modifiers=2)
        for key in "F1", "F5", "F11":
            tab.command("Input.dispatchKeyEvent", type="rawKeyDown", key=key)
        tab.keys("z", Keys.CONTROL)
        tab.find("^a1, white pawn")
        self.assertEqual(tab.script("return taken"), ["z"])
        for _ in range(30):
            tab.keys(Keys.TAB)
            if tab.script("return document.activeElement.id") == "beyond":
                return
        self.fail("Tab never left the program")

    def test_an_old_browser_and_a_cut_file_get_a_sentence(self):
        trouble = "return document.getElementById('trouble').innerText"
        (self.server.folder / "cut.html").write_bytes(PAGE.read_bytes()[:3_000_000])
        tab = self.browser()
        tab.driver.get(self.server.root + "cut.html")
        until(lambda: "may be incomplete" in tab.script(trouble), "a sentence")
        tab.command("Page.addScriptToEvaluateOnNewDocument", source="delete window.DecompressionStream")
        tab.driver.get(self.server.page)
        self.assertRegex(tab.script(trouble), "^This browser is too old")
