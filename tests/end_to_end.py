"""Plays the real program with real clicks, and sees it only as a screen reader does.

Usage: xvfb-run dbus-run-session python3 end_to_end.py FOLDER_WITH_THE_PROGRAMS
"""

import json
import os
import pathlib
import re
import subprocess
import sys
import tempfile
import time
import unittest

import pyatspi
from gi.repository import GLib

PROGRAMS = pathlib.Path(sys.argv.pop(1))


def wait_for(find, what):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.05)
    raise AssertionError(f"gave up waiting for {what}")


def xdotool(*arguments):
    subprocess.run(["xdotool", *map(str, arguments)], check=True, timeout=60)


def ask_xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True,
                          check=False).stdout.strip()


def below(node):
    for child in filter(None, node):
        yield child
        yield from below(child)


class Window:
    def __init__(self, home, *arguments):
        self.process = subprocess.Popen([PROGRAMS / "hexapawn", *arguments], env={
            **os.environ, "XDG_DATA_HOME": f"{home}/data", "XDG_CONFIG_HOME": f"{home}/config",
            "XDG_RUNTIME_DIR": home, "QT_QPA_PLATFORM": "xcb", "LC_ALL": "C.UTF-8", "LANGUAGE": "en",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"})

    def is_active(self):
        ask_xdotool("set_desktop", "0")  # Any event makes Openbox look at those that wait.
        return ask_xdotool("getactivewindow", "getwindowpid") == str(self.process.pid)

    def attach(self):
        wait_for(self.is_active, "the window")
        self.application = wait_for(self.find_application, "the program on the accessibility bus")
        self.board = self.find("Board")
        self.caption = next(node for node in below(self.application)
                            if node.getRole() == pyatspi.ROLE_NOTIFICATION)

    def find_application(self):
        for application in filter(None, pyatspi.Registry.getDesktop(0)):
            try:
                if application.get_process_id() == self.process.pid and application.childCount:
                    return application
            except GLib.Error:
                pass  # One that was killed stays listed for a moment.
        return None

    def find(self, name):
        return wait_for(lambda: [node for node in below(self.application) if node.name == name],
                        name)[0]

    def click(self, node):
        box = node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
        xdotool("mousemove", box.x + box.width // 2, box.y + box.height // 2, "click", 1)

    def press(self, name):
        """Clicks the button or the menu's entry of that name that is on show."""
        def is_on_show(node):
            return node.name == name and node.getState().contains(pyatspi.STATE_SHOWING) and (
                node.getRole() == pyatspi.ROLE_PUSH_BUTTON or name in ("File", "Open…"))

        self.click(wait_for(lambda: list(filter(is_on_show, below(self.application))), name)[0])

    def choose_file(self, title, path):
        wait_for(lambda: ask_xdotool("getactivewindow", "getwindowname").startswith(title), title)
        xdotool("type", path)
        xdotool("key", "Return")

    def move(self, origin, target):
        for square in origin, target:
            self.click(next(node for node in self.board if node.name.startswith(square)))

    def await_caption(self, pattern):
        return wait_for(lambda: re.search(pattern, self.caption.name), f"the caption {pattern!r}")

    def beads(self):
        return {box.name: [bead.name for bead in box]
                for box in self.find("Matchboxes") if box.name.startswith("Box")}

    def kill(self):
        self.process.kill()
        self.process.wait()


class EndToEnd(unittest.TestCase):
    def setUp(self):
        self.home = self.enterContext(tempfile.TemporaryDirectory())

    def start(self, *arguments):
        window = Window(self.home, *arguments)
        self.addCleanup(window.kill)
        window.attach()
        return window

    def record(self, kind):
        events = []

        def listener(event):
            if event.detail1:
                events.append((event.source.getRole(), event.source.name))

        pyatspi.Registry.registerEventListener(listener, kind)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, listener, kind)
        return events

    def win_the_first_game(self, window):
        """With seed 1, the machine's first bead is the red square."""
        window.move("a1", "a2")
        window.await_caption("Your move.*b3 steps to b2")
        window.move("c1", "c2")
        window.await_caption("^You win!.*It shrinks.*I am blocked.*red square leaves box 1")
        window.find("Jar, 1 bead taken away")

    def test_the_beads_survive_a_kill(self):
        window = self.start("--no-guide", "--seed", "1")
        self.win_the_first_game(window)
        beads = window.beads()
        self.assertIn("red square, b3 steps to b2, taken away", beads["Box 1, turn 2, 2 beads"])
        time.sleep(1)  # The program promises to have saved by now.
        window.kill()

        self.assertEqual(self.start("-platform", "xcb").beads(), beads)
        (working,) = pathlib.Path(self.home).rglob("*.hexapawn")
        shown = json.loads(subprocess.check_output([PROGRAMS / "hexapawn-cli", "show", working, "--json"]))
        self.assertEqual((shown["games"], shown["boxes"][0]["beads"]["b3-b2"]), (1, 0))

    def test_a_game_is_played_saved_reset_and_opened_again(self):
        window = self.start("--no-guide", "--seed", "1")
        fresh = window.beads()
        self.win_the_first_game(window)
        taught = window.beads()
        file = f"{self.home}/first.hexapawn"

        window.press("Save")
        window.choose_file("Save the brain", file)
        window.await_caption("^Brain saved")
        window.press("Reset brain")
        window.await_caption("^My boxes are full again")
        self.assertEqual(window.beads(), fresh)

        window.press("File")
        window.press("Open…")
        window.choose_file("Open", file)
        window.await_caption("^Brain opened. I have played 1 game")
        self.assertEqual(window.beads(), taught)

    def test_logging_out_keeps_the_last_move_and_leaves_no_lock(self):
        window = self.start("--no-guide", "--seed", "1", "-style=fusion", "--platform", "xcb")
        self.win_the_first_game(window)
        window.process.terminate()
        self.assertEqual(window.process.wait(60), 0)
        (working,) = pathlib.Path(self.home).rglob("working/*")
        self.assertEqual(json.loads(working.read_text())["games"], ["a1-a2 b3-b2 c1-c2"])

    def test_a_screen_reader_gets_everything(self):
        shown = self.record("object:state-changed:showing")
        focused = self.record("object:state-changed:focused")
        window = self.start("--no-guide", "--seed", "1")
        self.assertEqual([square.name for square in window.board][2:7], [
            "c3, black pawn", "a2, empty", "b2, empty", "c2, empty", "a1, white pawn"])
        self.assertEqual(len(window.beads()), 24)
        self.assertEqual(sum(map(len, window.beads().values())), 55)
        self.assertEqual(len(window.beads()["Box 3, turn 4, 4 beads"]), 4)

        xdotool("key", "Right")
        wait_for(lambda: "b1, white pawn" in [name for _, name in focused], "the focus on b1")
        self.win_the_first_game(window)
        spoken = " ".join(name for role, name in shown if role == pyatspi.ROLE_NOTIFICATION)
        self.assertRegex(spoken, "let a bead choose.*a1 steps to a2.*Out of box 1.*Your move.*You win")
        self.assertEqual(window.board[3].name, "a2, white pawn")

    def test_the_first_start_guides_and_the_map_is_read_out(self):
        window = self.start()
        window.await_caption("^Move a pawn along the arrow")
        window.press("Skip the guide")
        window.await_caption("^You are White")
        window.click(window.find("Map"))
        places = [place.name for place in window.find("Map of all games")]
        self.assertEqual(sum(name.endswith("You win") for name in places), 51)

    def test_the_other_games_are_played_to_the_end(self):
        for game, is_free in ("nim", lambda spot: spot.description), ("noughts", lambda spot: "empty" in spot.name):
            brain = f"{self.home}/{game}.hexapawn"
            subprocess.run([PROGRAMS / "hexapawn-cli", "train", "--game", game, "--opponent", "random",
                            "--games", "0", "--out", brain], check=True)
            window = self.start(brain)
            xdotool("key", "ctrl+5")
            while not re.match("You win|I win|A draw", before := window.caption.name):
                window.click(wait_for(lambda: list(filter(is_free, window.board)), "a move")[0])
                wait_for(lambda: window.caption.name != before, "the reply")
            window.kill()

    def test_the_exhibit_writes_nothing_and_only_staff_end_it(self):
        window = self.start("--exhibit", "--seed", "1")
        self.win_the_first_game(window)
        xdotool("key", "alt+F4", "ctrl+q", "ctrl+s", "Escape")
        window.click(window.find("Start again"))
        window.await_caption("^You are White")
        xdotool("key", "ctrl+alt+shift+q")
        self.assertEqual(window.process.wait(60), 0)
        self.assertEqual(list(pathlib.Path(self.home).rglob("*exapawn*")), [])

    def test_the_exhibit_takes_a_game_and_offers_only_what_staff_chose(self):
        window = self.start("--exhibit", "--game", "nim", "--sticks", "10", "--offer", "hexapawn")
        self.assertEqual(len(window.beads()), 9)
        buttons = {node.name for node in below(window.application) if node.getRole() == pyatspi.ROLE_PUSH_BUTTON
                   or node.getRole() == pyatspi.ROLE_CHECK_BOX}
        self.assertIn("Hexapawn", buttons)
        self.assertNotIn("Noughts and crosses", buttons)

    def test_it_answers_without_a_display(self):
        def run(*arguments):
            return subprocess.run([PROGRAMS / "hexapawn", *arguments], capture_output=True, text=True,
                                  env={"HOME": self.home, "LC_ALL": "C.UTF-8"}, check=False)

        self.assertIn("--export-kit", run("--help").stdout)
        self.assertRegex(run("--version").stdout, r"^hexapawn \d")
        self.assertEqual(run("--export-kit", f"{self.home}/kit.pdf").returncode, 0)
        self.assertEqual(pathlib.Path(self.home, "kit.pdf").read_bytes()[:4], b"%PDF")
        self.assertEqual((run("--colour").returncode, run("--seed", "x").returncode), (2, 2))
        pages = []
        for options in [], ["--line-art", "--flat-cards"], ["--flat-cards", "--no-key"]:
            self.assertEqual(run("--export-kit", f"{self.home}/kit.pdf", *options).returncode, 0)
            pages.append(len(re.findall(rb"/Type /Page\s", pathlib.Path(self.home, "kit.pdf").read_bytes())))
        self.assertTrue(pages[0] > pages[1] == pages[2] + 1, pages)
        self.assertIn("--game needs --exhibit", run("--game", "nim").stderr)
        self.assertIn("--line-art needs --export-kit", run("--line-art").stderr)
        self.assertEqual(run("--exhibit", "--offer", "chess").returncode, 2)
        self.assertEqual(run("--exhibit", "--game", "nim", "any.hexapawn").returncode, 2)
        self.assertEqual(run().returncode, 1)
        self.assertIn("no window can be opened", run().stderr)


if __name__ == "__main__":
    # Keys reach a window only through a window manager.
    # Openbox answers before it is ready, and overlooks a window that appears until then.
    with subprocess.Popen(["openbox", "--startup", "echo ready"], stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as manager:
        try:
            manager.stdout.readline()
            unittest.main(verbosity=2)
        finally:
            manager.kill()
