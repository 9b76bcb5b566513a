"""Runs the real programs among other users, signals and a screen saver.

Usage: python3 linux_desktop.py FOLDER_WITH_THE_PROGRAMS STUCK_SHARE_LIBRARY
"""

import ctypes
import ctypes.util
import os
import pathlib
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest

PROGRAMS, STUCK_SHARE = (pathlib.Path(sys.argv.pop(1)).resolve() for _ in range(2))


class InAFolder(unittest.TestCase):
    def setUp(self):
        temporary = tempfile.TemporaryDirectory()
        self.addCleanup(temporary.cleanup)
        self.folder = pathlib.Path(temporary.name)

    def start(self, *command, **variables):
        homes = {f"XDG_{name}": str(self.folder) for name in ("DATA_HOME", "CONFIG_HOME", "RUNTIME_DIR")}
        process = subprocess.Popen(command, env={**os.environ, **homes, **variables},
                                   stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate if command[0] == "Xvfb" else process.kill)
        return process


class Signals(InAFolder):
    def start_window(self, *arguments):
        return self.start(PROGRAMS / "hexapawn", "-platform", "offscreen", *arguments,
                          LD_PRELOAD=str(STUCK_SHARE), ASAN_OPTIONS="verify_asan_link_order=0")

    def test_a_second_request_ends_a_stuck_window(self):
        brain = self.folder / "stuck.hexapawn"
        brain.write_text("{}")
        window = self.start_window(brain)
        self.assertEqual(window.stdout.readline(), "stuck\n")
        time.sleep(1)  # Until no thread stirs, since one that did might pick up the signal by chance.
        window.terminate()
        with self.assertRaises(subprocess.TimeoutExpired):
            window.wait(3)
        window.terminate()
        self.assertEqual(window.wait(60), -signal.SIGTERM)

    def test_a_sound_window_ends_in_order_though_asked_twice(self):
        window = self.start_window("--no-guide")
        status = pathlib.Path(f"/proc/{window.pid}/status")
        while not int(status.read_text().split("SigCgt:")[1].split()[0], 16) & 1 << signal.SIGHUP - 1:
            self.assertIsNone(window.poll())
            time.sleep(0.05)
        time.sleep(3)  # For its first paint.
        for request in signal.SIGTERM, signal.SIGHUP, signal.SIGINT:
            window.send_signal(request)
        self.assertEqual(window.wait(60), 0)


class SaverInfo(ctypes.Structure):
    _fields_ = [("window", ctypes.c_ulong), ("state", ctypes.c_int), ("kind", ctypes.c_int),
                ("rest", ctypes.c_ulong * 3)]


@unittest.skipUnless(os.environ.get("SCREEN_SERVICE") == "x11" and shutil.which("Xvfb")
                     and ctypes.util.find_library("Xss"), "needs XCB, Xvfb and libXss")
class ScreenSaver(InAFolder):
    def test_only_the_exhibit_keeps_the_screen_lit(self):
        name = ":" + self.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp").stdout.readline().strip()
        x11, xss = (ctypes.CDLL(ctypes.util.find_library(library)) for library in ("X11", "Xss"))
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(name.encode()))
        self.addCleanup(x11.XCloseDisplay, display)
        x11.XSetScreenSaver(display, 5, 0, 1, 1)  # As "xset s 5".

        def is_dark():
            info = SaverInfo()
            xss.XScreenSaverQueryInfo(display, x11.XDefaultRootWindow(display), ctypes.byref(info))
            return info.state == 1

        def becomes(dark, seconds):
            deadline = time.monotonic() + seconds
            while is_dark() != dark and time.monotonic() < deadline:
                time.sleep(0.1)
            return is_dark() == dark

        self.start(PROGRAMS / "hexapawn", "-platform", "xcb", DISPLAY=name)
        self.assertTrue(becomes(dark=True, seconds=60))
        exhibit = self.start(PROGRAMS / "hexapawn", "-platform", "xcb", "--exhibit", DISPLAY=name)
        self.assertTrue(becomes(dark=False, seconds=60))
        self.assertFalse(becomes(dark=True, seconds=7))
        exhibit.kill()
        self.assertTrue(becomes(dark=True, seconds=60))


@unittest.skipUnless(os.geteuid() == 0 and shutil.which("setpriv"), "only root can act as other users")
class SharedFolder(InAFolder):
    # User 1 is in group 1 on every Linux. The others need no account.
    MEMBER, GROUP, STRANGER, SAVER = 1, 1, 64001, 64002

    def setUp(self):
        super().setUp()
        self.folder.chmod(0o755)
        self.program = shutil.copy(PROGRAMS / "hexapawn-cli", self.folder)
        self.brain = self.folder / "shared/4b.hexapawn"
        self.brain.parent.mkdir()

    def share(self, owner, content, mode=0o660, folder_mode=0o777):
        self.brain.parent.chmod(folder_mode)
        self.brain.unlink(missing_ok=True)
        self.brain.write_text(content)
        os.chown(self.brain, owner, self.GROUP)
        self.brain.chmod(mode)

    def run_as(self, user, groups, *arguments, **options):
        return subprocess.run(["setpriv", f"--reuid={user}", f"--regid={user}", f"--groups={groups}",
                               self.program, *arguments], capture_output=True, text=True, cwd="/",
                              env={**os.environ, "HOME": str(self.folder)}, check=False, **options)

    def save(self, user, groups, **options):
        return self.run_as(user, groups, "train", "--opponent", "random", "--games", "5",
                           "--out", self.brain, **options)

    def check_save(self, user, groups):
        """True if the file was replaced in one step."""
        before = self.brain.stat()
        self.assertEqual(self.save(user, groups).stderr, "")
        after = self.brain.stat()
        self.assertEqual((after.st_gid, after.st_mode), (before.st_gid, before.st_mode))
        self.assertEqual(self.run_as(before.st_uid, before.st_uid, "show", self.brain).stderr, "")
        self.assertEqual(list(self.brain.parent.iterdir()), [self.brain])
        return after.st_ino != before.st_ino

    def test_members_of_a_group_replace_each_others_files(self):
        self.share(self.MEMBER, "old")
        self.assertTrue(self.check_save(self.SAVER, self.GROUP))

    def test_root_leaves_the_owner(self):
        self.share(self.STRANGER, "old", mode=0o600)
        self.assertTrue(self.check_save(0, 0))

    def test_an_owner_outside_the_group_keeps_the_file(self):
        for content in "shorter", "longer" * 10_000:
            self.share(self.STRANGER, content)
            self.check_save(self.SAVER, self.GROUP)

    def test_a_saver_outside_the_group_leaves_the_group(self):
        self.share(self.MEMBER, "old", mode=0o666)
        self.check_save(self.SAVER, self.SAVER)

    def test_a_sticky_folder_is_no_obstacle(self):
        self.share(self.MEMBER, "old", folder_mode=0o1777)
        self.check_save(self.SAVER, self.GROUP)

    def test_a_full_disk_leaves_the_old_file(self):
        def fill_the_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        self.share(self.STRANGER, "old")
        self.assertEqual(self.save(self.SAVER, self.GROUP, preexec_fn=fill_the_disk).returncode, 1)
        self.assertEqual([path.read_text() for path in self.brain.parent.iterdir()], ["old"])


if __name__ == "__main__":
    unittest.main(verbosity=2)
