"""Listens to what really leaves the program, on a sound server and a speech server of its own.

Usage: python3 heard.py FOLDER_WITH_THE_PROGRAMS AUDIO_CONSOLE
"""

import json
import os
import pathlib
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest

from sound_server import SoundServer, wait_for

PROGRAMS, CONSOLE = (pathlib.Path(sys.argv.pop(1)).resolve() for _ in range(2))


class InARoom(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        # Nothing is inherited that could lead to the user's own servers.
        self.variables = {
            "PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8", "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder), "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/bus"}
        self.server = SoundServer(self.folder, self.start)
        self.variables.update(self.server.variables)

    def start(self, *command, stdout=subprocess.PIPE, stderr=None, **variables):
        process = self.enterContext(subprocess.Popen(
            command, env={**self.variables, **variables}, stdin=subprocess.PIPE, stdout=stdout, stderr=stderr,
            text=True))
        self.addCleanup(process.terminate)
        return process

    def run_to_end(self, *command, **variables):
        return subprocess.run(command, env={**self.variables, **variables}, stdout=subprocess.PIPE, text=True,
                              check=True, timeout=30).stdout


class Player:
    """The real program on a display of its own, with a null sink of its own."""

    def __init__(self, room, name, settings, *arguments):
        self.room, self.home = room, room.folder / name
        file = self.home / ".config/org.hexapawn.Hexapawn/settings.ini"
        file.parent.mkdir(parents=True)
        file.write_text(f"[General]\n{settings}\n")
        self.recording = room.server.record(name)
        screen = room.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1024x640x24",
                            stderr=subprocess.DEVNULL)
        self.display = ":" + screen.stdout.readline().strip()
        self.process = room.start(PROGRAMS / "hexapawn", *arguments, DISPLAY=self.display, HOME=str(self.home),
                                  PULSE_SINK=name)

    def xdotool(self, *arguments):
        self.room.run_to_end("xdotool", *arguments, DISPLAY=self.display)

    def focus(self):
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "Hexapawn", "windowfocus", "--sync")

    def games(self):
        return [game for path in self.home.rglob("working/*.hexapawn")
                for game in json.loads(path.read_text())["games"]]


class Sounds(InARoom):
    def type_for_all(self, players, move):
        for player in players:
            player.xdotool("type", move)

    def open_all(self, players):
        for player in players:
            player.focus()
        time.sleep(1)  # For the brain to be opened.

    def test_a_last_win_has_every_cue_unless_muted(self):
        brain = self.folder / "nearly.hexapawn"
        self.run_to_end(PROGRAMS / "hexapawn-cli", "train", "--opponent", "coach", "--games", "15", "--seed", "2",
                        "--out", brain)
        loud, muted = players = [Player(self, name, settings, brain, "--no-guide", "--seed", "0")
                                 for name, settings in (("loud", ""), ("muted", "muted=true"))]
        self.open_all(players)
        for trays, move in enumerate(("b1b2", "a1a2"), start=1):
            self.type_for_all(players, move)
            wait_for(lambda: loud.recording.cues().count("tray") == trays, "the tray")
            loud.recording.listen(0.4)
        self.type_for_all(players, "a2b3")
        wait_for(lambda: "fanfare" in loud.recording.cues(), "the fanfare")
        loud.recording.listen(2)

        self.assertEqual(loud.recording.cues(), ["rattle", "tray"] * 2 + ["cheer", "clink", "flutter", "fanfare"])
        self.assertTrue(0.3 < loud.recording.peak() < 0.6, loud.recording.peak())
        self.assertEqual(muted.games()[-1], "b1-b2 a3xb2 a1-a2 c3-c2 a2xb3")
        self.assertEqual(muted.recording.peak(), 0)

    def test_the_exhibit_is_heard_only_on_request(self):
        loud, usual = players = [Player(self, name, "", "--exhibit", *options)
                                 for name, options in (("loud", ["--sound"]), ("usual", []))]
        self.open_all(players)
        self.type_for_all(reversed(players), "a1a2")
        wait_for(lambda: loud.recording.cues() == ["rattle", "tray"], "the rattle and the tray")
        self.assertEqual(usual.recording.peak(), 0)

        # A sound server that hangs does not keep it from ending.
        self.server.process.send_signal(signal.SIGSTOP)
        self.addCleanup(self.server.process.send_signal, signal.SIGCONT)
        loud.process.terminate()
        self.assertEqual(loud.process.wait(5), 0)


class Speech(InARoom):
    LONG = "read " + "That bead made me lose. " * 9

    def setUp(self):
        super().setUp()
        self.recording = self.server.record("speech")
        self.configuration = self.folder / ".config/speech-dispatcher/speechd.conf"
        self.configuration.parent.mkdir(parents=True)
        self.configuration.write_text('AudioOutputMethod "pulse"\n')
        self.addCleanup(self.end_speech_server)
        self.console = self.start(CONSOLE)

    def end_speech_server(self):
        """The one that the program has started."""
        for file in self.folder.glob("speech-dispatcher/pid/*.pid"):
            os.kill(int(file.read_text()), signal.SIGTERM)
            wait_for(lambda: not file.exists(), "the speech server to end")

    def tell(self, line):
        print(line, file=self.console.stdin, flush=True)
        return self.console.stdout.readline().split()

    def take_down_words(self):
        """Gives the server a voice for German and English that writes instead of speaking."""
        notes, module = self.folder / "said.txt", self.folder / "scribe.conf"
        notes.touch()
        module.write_text(f'GenericExecuteSynth "echo $LANGUAGE \\\'$DATA\\\' >> {notes}"\n' + "".join(
            f'GenericLanguage "{code}" "{name}" "utf-8"\nAddVoice "{code}" "MALE1" "{name}"\n'
            for code, name in (("en", "English"), ("de", "German"))))
        with self.configuration.open("a") as file:
            file.write(f'AddModule "scribe" "sd_generic" "{module}"\nDefaultModule "scribe"\n')
        return lambda: notes.read_text().splitlines()

    def await_voice(self):
        since = self.recording.seconds()
        wait_for(lambda: self.recording.peak(since) > 0.05, "the voice")

    def assert_falls_silent(self):
        self.recording.listen(0.6)
        since = self.recording.seconds()
        self.recording.listen(0.6)
        self.assertEqual(self.recording.peak(since), 0)

    def test_the_voice_gets_the_words_in_the_windows_language(self):
        said = self.take_down_words()
        for count, (language, words) in enumerate((("de_AT", "Glück gehabt"), ("en", "Out it goes")), start=1):
            self.tell(f"language {language}")
            self.tell(f"read {words}")
            wait_for(lambda: len(said()) == count, words)
        self.tell("language fr")
        self.tell("read Bonjour")
        wait_for(lambda: "voice" not in self.tell("state"), "French to be given up")
        self.assertEqual(said(), ["German Glück gehabt", "English Out it goes"])

    def test_a_german_window_reads_each_new_bubble(self):
        said = self.take_down_words()
        shutil.copytree(self.configuration.parent, self.folder / "window/.config/speech-dispatcher")
        player = Player(self, "window", "language=de\nreadsAloud=true", "--no-guide", "--seed", "1")
        player.focus()
        wait_for(said, "the first bubble")
        self.recording.listen(1)  # It comes a sentence at a time.
        greeting = set(said())
        player.xdotool("type", "a1a2")
        wait_for(lambda: set(said()) - greeting, "the next bubble")
        self.assertEqual({line.split()[0] for line in said()}, {"German"})
        self.assertRegex(" ".join(said()), r"\b([Ii]ch|[Dd]u)\b")

    def test_a_screen_reader_silences_it_but_accessibility_alone_does_not(self):
        said = self.take_down_words()
        self.start("dbus-daemon", "--session", "--print-address",
                   f"--address={self.variables['DBUS_SESSION_BUS_ADDRESS']}", GSETTINGS_BACKEND="memory",
                   stderr=subprocess.DEVNULL).stdout.readline()
        for status, value, count in (("IsEnabled", "true", 1), ("ScreenReaderEnabled", "true", 1),
                                     ("ScreenReaderEnabled", "false", 2)):
            self.run_to_end("dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus",
                            "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", f"string:{status}",
                            f"variant:boolean:{value}")
            self.tell(f"read {status} {value}")
            self.recording.listen(0.4)
            wait_for(lambda: len(said()) >= count, "the words")
        self.assertEqual(said(), ["English IsEnabled true", "English ScreenReaderEnabled false"])

    def test_the_real_voice_is_heard_outlives_its_server_and_ends_with_the_program(self):
        self.tell(self.LONG)
        self.await_voice()
        self.tell("hush")
        self.assert_falls_silent()

        self.end_speech_server()
        self.tell(self.LONG)
        self.await_voice()
        self.console.stdin.close()
        self.assertEqual(self.console.wait(30), 0)
        self.assert_falls_silent()

    def test_a_server_without_a_synthesizer_is_no_voice(self):
        with self.configuration.open("a") as file:
            file.write('AddModule "dummy" "sd_dummy" ""\n')
        self.tell(self.LONG)
        wait_for(lambda: "voice" not in self.tell("state"), "the voice to be missed")

    def test_it_says_what_is_missing(self):
        self.console = self.start(CONSOLE, PULSE_SERVER=f"unix:{self.folder}/nothing", PATH=str(self.folder))
        wait_for(lambda: self.tell("state")[:2] == ["-", "-"], "both to be missed")


if __name__ == "__main__":
    unittest.main(verbosity=2)
