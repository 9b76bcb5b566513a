"""What the tests of the page share."""

import json
import pathlib
import subprocess
import tempfile
import unittest

from tabs import ROOT, Chromium, Server, until

KEPT_GAMES = """
const done = arguments[0];
indexedDB.open('hexapawn').onsuccess = ({target: {result: database}}) => {
    database.transaction('files').objectStore('files').getAll().onsuccess = ({target: {result: files}}) => {
        database.close();
        done(files.filter(file => /working.*hexapawn$/.test(file.path))
                  .flatMap(file => JSON.parse(new TextDecoder().decode(file.bytes)).games));
    };
};
"""
FIRST_GAME = "a1-a2 b3-b2 c1-c2"


def desktop(*arguments):
    return subprocess.check_output([ROOT / "build/bin/hexapawn-cli", *arguments], text=True)


def games_in(path):
    return json.loads(path.read_text())["games"]


def await_kept(tab, game):
    until(lambda: game in tab.driver.execute_async_script(KEPT_GAMES), f"{game} in the storage")


class PageCase(unittest.TestCase):
    def setUp(self):
        self.home = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        self.server = Server()
        self.addCleanup(self.server.close)

    def browser(self, name="first", **options):
        tab = Chromium(self.home / name, **options)
        self.addCleanup(tab.close)
        return tab

    def start(self, fragment="#seed=1", spy="", **options):
        """The script `spy` runs before the page's own."""
        tab = self.browser(**options)
        tab.command("Page.addScriptToEvaluateOnNewDocument", source=spy)
        tab.open(self.server.page + fragment)
        return tab

    def with_a_won_game(self, **options):
        tab = self.start(**options)
        tab.click("^Skip the guide")
        tab.win_the_first_game()
        return tab

    def trained_on_the_desktop(self, games, *arguments):
        path = self.home / "trained.hexapawn"
        desktop("train", "--opponent", "random", "--seed", "5", "--games", str(games), "--out", path, *arguments)
        return path

    def download(self, tab, name):
        """Answers the dialog that asks for a name."""
        tab.find("^Name", "textbox")
        tab.keys(name.split(".")[0])
        tab.click("^Download", "button")
        return tab.downloaded(name)

    def save(self, tab, name):
        tab.menu("File", "Save as")
        return self.download(tab, name)
