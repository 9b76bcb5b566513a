"""Uses the installer and the zip as their users would, but under Wine.

Usage: tests/desktop/in-wine python3 windows_packages.py DIST FOLDER_WITH_THE_LINUX_PROGRAMS
"""

import json
import os
import pathlib
import pty
import re
import subprocess
import sys
import tempfile
import time
import unittest
import zipfile

DIST, LINUX = (pathlib.Path(sys.argv.pop(1)).resolve() for _ in range(2))
VERSION = subprocess.check_output([LINUX / "hexapawn-cli", "--version"], text=True).split()[1]
SETUP = DIST / f"Hexapawn-{VERSION}-setup.exe"
ZIP = DIST / f"Hexapawn-{VERSION}-windows.zip"
DRIVE = pathlib.Path(os.environ["WINEPREFIX"], "drive_c")
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Hexapawn"
NAME = "Jürgen-Łódź"


def run(*command, **options):
    return subprocess.run(list(map(str, command)), stdin=subprocess.DEVNULL, capture_output=True,
                          timeout=120, **{"check": True, **options})


def wait_for(find, what):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        if found := find():
            return found
        time.sleep(0.1)
    raise AssertionError(f"gave up waiting for {what}")


def on_windows(path):
    return str(pathlib.PureWindowsPath("C:/", path.relative_to(DRIVE)))


def is_registered(key):
    return run("wine", "reg", "query", key, check=False).returncode == 0


def find_window(title):
    return run("xdotool", "search", "--onlyvisible", "--name", title, check=False).stdout.decode().split()


def on_a_console(*command, cwd):
    """What a terminal shows, without its control sequences and spaces."""
    ours, theirs = pty.openpty()
    with subprocess.Popen(["timeout", "--foreground", "60", "wine", *command], cwd=cwd,
                          stdin=theirs, stdout=theirs, stderr=theirs):
        os.close(theirs)
        shown = b""
        try:
            while piece := os.read(ours, 4096):
                shown += piece
        except OSError:
            pass  # The other end is closed.
    os.close(ours)
    return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\s", "", shown.decode())


def double_click(path):
    # Windows merges the user's file types into the machine's, and Wine 8 does not.
    for key in ".hexapawn", "Hexapawn.Brain":
        run("wine", "reg", "copy", rf"HKCU\Software\Classes\{key}", rf"HKCR\{key}", "/s", "/f")
    # The program would hold a pipe open.
    subprocess.run(["wine", "start", on_windows(path)], stdout=subprocess.DEVNULL,
                   stderr=subprocess.DEVNULL, check=True, timeout=120)


class Window:
    def __init__(self, title):
        self.title = title
        self.id = wait_for(lambda: find_window(title), "the window")[0]
        run("xdotool", "windowactivate", "--sync", self.id)
        time.sleep(2)  # Nothing outside tells when it takes input.

    def move(self, *squares):
        shape = re.search(rb"Geometry: (\d+)x(\d+)", run("xdotool", "getwindowgeometry", self.id).stdout)
        # The board begins below the robot.
        bars, square = int(shape[2]) // 3, int(shape[1]) // 10
        for file, rank in squares:
            run("xdotool", "mousemove", "--window", self.id, int(("abc".index(file) + 0.7) * square),
                bars + int((3.5 - int(rank)) * square), "click", 1, "sleep", 0.5)

    def close(self):
        run("xdotool", "key", "alt+F4")
        wait_for(lambda: not find_window(self.title), "the window to close")
        wait_for(lambda: b"hexapawn.exe" not in run("wine", "tasklist").stdout, "the program to end")


class InAFolder(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory(dir=DRIVE)))

    def linux(self, *arguments):
        return run(LINUX / "hexapawn-cli", *arguments, cwd=self.folder).stdout


class Zip(InAFolder):
    def setUp(self):
        super().setUp()
        with zipfile.ZipFile(ZIP) as packed:
            packed.extractall(self.folder / "Stöckchen")
        self.programs = self.folder / "Stöckchen/Hexapawn"

    def windows(self, program, *arguments, **options):
        return run("wine", self.programs / f"{program}.exe", *arguments, cwd=self.folder, **options)

    def test_it_is_small_and_carries_the_licences(self):
        for package in SETUP, ZIP:
            self.assertLessEqual(package.stat().st_size, 15_000_000)
        text = "".join(path.read_text() for path in self.programs.glob("licences/**/*.txt"))
        for words in ("GNU LESSER GENERAL PUBLIC LICENSE", "GCC RUNTIME LIBRARY EXCEPTION",
                      "winpthreads", "Where to get the source"):
            self.assertTrue(words in text, words)
        self.assertTrue((self.programs / "translations/qtbase_de.qm").exists())

    def test_the_source_of_qt_lies_beside_it(self):
        source = DIST / f"Hexapawn-{VERSION}-qt-source.zip"
        readme = (self.programs / "licences/README.txt").read_text()
        self.assertIn(source.name, readme)
        with zipfile.ZipFile(source) as packed:
            packed.extractall(self.folder)
        built = re.search(r"Debian's qt6-base (\S+)", readme)[1]
        run("dpkg-source", "--extract", f"qt6-base_{built}.dsc", "qt", cwd=self.folder)
        self.assertTrue((self.folder / "qt/src/corelib/io/qfile.cpp").exists())
        self.assertTrue((self.folder / "build-qt").exists())

    def test_a_refusal_from_a_shortcut_shows_a_message(self):
        # As Explorer does, "start" gives the program no streams, and has no console for it to join.
        subprocess.run(["wine", "start", on_windows(self.programs / "hexapawn.exe"), "--exhibit", "missing.hexapawn"],
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True, timeout=120)
        Window("^Hexapawn$").close()

    def test_a_seed_gives_the_bytes_that_it_gives_on_linux(self):
        for machine in [], ["--rule", "reward"], ["--board", "4x4"], ["--game", "nim"], ["--game", "noughts"]:
            train = ["train", "--opponent", "random", "--games", 300, "--seed", 7, *machine, "--out"]
            self.windows("hexapawn-cli", *train, f"{NAME}.windows")
            self.linux(*train, f"{NAME}.linux")
            self.assertEqual(*((self.folder / f"{NAME}.{end}").read_bytes() for end in ("windows", "linux")))
            self.assertEqual(self.windows("hexapawn-cli", "show", f"{NAME}.linux", "--json").stdout,
                             self.linux("show", f"{NAME}.windows", "--json"))
        experiment = "experiment --machines 200 --games 50 --opponent random --seed 9 --csv".split()
        self.assertEqual(self.windows("hexapawn-cli", *experiment).stdout, self.linux(*experiment))

    def test_the_other_games_can_be_played(self):
        # A move that is not legal just now changes nothing.
        for game, keys in ("nim", "1111"), ("noughts", "a1b1c1a2b2c2a3b3c3"):
            brain = self.folder / f"{game}.hexapawn"
            self.linux("train", "--game", game, "--opponent", "random", "--games", 0, "--out", brain)
            with subprocess.Popen(["wine", self.programs / "hexapawn.exe", on_windows(brain)]) as program:
                try:
                    window = Window(f"{game}.*Hexapawn")
                    run("xdotool", "key", "ctrl+5", "type", "--delay", 100, keys)
                    run("xdotool", "key", "ctrl+s")
                    wait_for(lambda: json.loads(brain.read_text())["games"], "the saved game")
                    window.close()
                finally:
                    program.kill()

    def test_the_window_program_answers_into_a_pipe(self):
        self.assertEqual(self.windows("hexapawn", "--version").stdout.decode(), f"hexapawn {VERSION}\n")
        self.assertIn(b"--export-kit", self.windows("hexapawn", "--help").stdout)
        refused = self.windows("hexapawn", "--export-kit", "kit.pdf", NAME, check=False)
        self.assertEqual(refused.returncode, 1)
        self.assertIn(f"{NAME}: there is no such file", refused.stderr.decode())

    def test_both_programs_answer_on_a_console(self):
        def shown(command):
            return on_a_console("cmd", "/c", *command.split(), cwd=self.programs)

        self.assertIn(f"hexapawn{VERSION}", shown("hexapawn --version"))
        self.assertIn(f"{NAME}:thereisnosuchfile", shown(f"hexapawn --export-kit kit.pdf {NAME}"))
        self.assertIn(f"{NAME}:thereisnosuchfile", shown(f"hexapawn-cli show {NAME}"))

    def test_it_exports_the_kit_in_both_languages(self):
        # In a locale that Linux has not generated, Wine takes only ASCII names.
        for locale, name, words in (("C.UTF-8", f"{NAME}.pdf", "Counters needed: 55"),
                                    ("de_DE.UTF-8", "kit.pdf", "Schachtel 24")):
            self.windows("hexapawn", "--export-kit", name, env={**os.environ, "LC_ALL": locale})
            text = run("pdftotext", "-layout", self.folder / name, "-").stdout.decode()
            self.assertEqual(text.count("\f"), 8)
            self.assertIn(words, " ".join(text.split()))


class Installer(InAFolder):
    def uninstall(self, programs):
        run("wine", programs / "uninstall.exe", "/S")
        wait_for(lambda: not is_registered(ENTRY), "the uninstaller")
        self.assertFalse(is_registered(r"HKCU\Software\Classes\.hexapawn"))
        self.assertEqual(list(DRIVE.glob("users/**/Hexapawn.lnk")), [])

    def test_it_installs_for_the_user_and_leaves_nothing_behind(self):
        run("wine", SETUP, "/S")
        (programs,) = DRIVE.glob("users/*/AppData/Local/Programs/Hexapawn")
        self.assertEqual(len(list(DRIVE.glob("users/**/Start Menu/Programs/Hexapawn.lnk"))), 1)
        self.assertIn(VERSION.encode(), run("wine", "reg", "query", ENTRY, "/v", "DisplayVersion").stdout)
        self.uninstall(programs)
        self.assertFalse(programs.exists())

    def test_a_win_outlives_an_upgrade_and_the_uninstaller(self):
        programs = self.folder / "Schüler"
        run("wine", SETUP, "/S", f"/D={on_windows(programs)}")
        brain = programs / f"{NAME} 4b.hexapawn"
        self.linux("train", "--opponent", "random", "--games", 0, "--out", brain)

        def working_copies():
            return list(DRIVE.glob("users/*/AppData/Roaming/*Hexapawn/working/*.hexapawn"))

        def has_won(path):
            return json.loads(path.read_text())["games"] == ["a1-a2 b3-b2 c1-c2"]

        with subprocess.Popen(["wine", programs / "hexapawn.exe", on_windows(brain), "--seed", "1"]) as game:
            try:
                window = Window("4b.*Hexapawn")
                run("xdotool", "key", "ctrl+5")
                window.move("a1", "a2", "c1", "c2")
                wait_for(lambda: any(map(has_won, working_copies())), "the win in the working copy")
                run("xdotool", "key", "ctrl+s")
                wait_for(lambda: has_won(brain), "the saved brain")
                self.assertEqual(run("wine", SETUP, "/S", check=False).returncode, 2)
                self.assertEqual(run("wine", programs / "uninstall.exe", "/S", check=False).returncode, 2)
                window.close()
            finally:
                game.kill()
        self.assertEqual(json.loads(self.linux("show", brain, "--json"))["boxes"][0]["beads"]["b3-b2"], 0)

        (programs / "hexapawn.exe").write_bytes(b"an older version")
        run("wine", SETUP, "/S")
        other = self.folder / f"{NAME} 5c.hexapawn"
        self.linux("train", "--opponent", "random", "--games", 5, "--out", other)
        double_click(other)
        Window("5c.*Hexapawn").close()

        kept = {path: path.read_bytes() for path in [brain, *working_copies()]}
        self.uninstall(programs)
        self.assertEqual(list(programs.iterdir()), [brain])
        self.assertEqual({path: path.read_bytes() for path in kept}, kept)


if __name__ == "__main__":
    unittest.main(verbosity=2)
