"""The page in Chromium: nothing is lost."""

import contextlib
import json

from selenium.common import WebDriverException

from case import FIRST_GAME, PageCase, await_kept, desktop, games_in
from tabs import ROOT


class Keeping(PageCase):
    def test_work_survives_a_reload_a_killed_tab_and_a_newer_page(self):
        tab = self.start()
        tab.click("^Skip the guide")
        tab.move("a1-a2")
        tab.reload()
        tab.find("^b2, black pawn")
        tab.move("c1-c2")
        await_kept(tab, FIRST_GAME)
        with contextlib.suppress(WebDriverException):
            tab.command("Page.crash")
        tab.close()

        with (self.server.folder / "hexapawn.html").open("a") as page:
            page.write("<!-- newer -->")
        tab = self.start("")
        tab.find("^Jar, 1 bead taken away")
        self.assertEqual(tab.all("^Skip the guide"), [])

    def test_two_tabs_keep_their_own_work(self):
        tab = self.with_a_won_game()
        await_kept(tab, FIRST_GAME)
        first = tab.driver.current_window_handle
        tab.driver.switch_to.new_window("tab")
        tab.open(self.server.page)
        tab.find("^Jar, 1 bead taken away")
        other = self.trained_on_the_desktop(30)
        tab.drop(other)
        await_kept(tab, games_in(other)[-1])
        second = tab.driver.current_window_handle

        for handle, name, games in (first, "one", [FIRST_GAME]), (second, "two", games_in(other)):
            tab.driver.switch_to.window(handle)
            tab.reload()
            self.assertEqual(games_in(self.save(tab, name + ".hexapawn")), games)

    def test_refused_storage_is_told_and_save_still_works(self):
        tab = self.with_a_won_game(preferences={"profile.default_content_setting_values.cookies": 2})
        tab.find("does not let the page store anything")
        self.assertEqual(games_in(self.save(tab, "rescued.hexapawn")), [FIRST_GAME])

    def test_full_storage_is_told_and_used_again_when_there_is_room(self):
        tab = self.browser()
        origin = self.server.root.rstrip("/")
        tab.command("Storage.overrideQuotaForOrigin", origin=origin, quotaSize=20_000)
        tab.open(self.server.page)
        large = self.trained_on_the_desktop(20_000)
        tab.drop(large)
        tab.find("storage is full")
        self.assertEqual(games_in(self.save(tab, "rescued.hexapawn")), games_in(large))
        tab.command("Storage.overrideQuotaForOrigin", origin=origin)
        tab.await_gone("storage is full", seconds=60)
        await_kept(tab, games_in(large)[-1])

    def test_the_desktop_opens_what_the_page_saves(self):
        shown = json.loads(desktop("show", self.save(self.with_a_won_game(), "won.hexapawn"), "--json"))
        self.assertEqual((shown["games"], shown["boxes"][0]["beads"]["b3-b2"]), (1, 0))

    def test_the_page_opens_every_released_brain_and_saves_it_alike(self):
        tab = self.start()
        for number, path in enumerate(sorted((ROOT / "tests/data").glob("format-*.hexapawn"))):
            tab.choose(path)
            tab.hear(f"Brain opened.* {len(games_in(path))} game")
            self.assertEqual(desktop("show", self.save(tab, f"{number}.hexapawn"), "--json"),
                             desktop("show", path, "--json"))

    def test_a_broken_file_changes_nothing(self):
        tab = self.with_a_won_game()
        broken = self.home / "broken.hexapawn"
        broken.write_bytes(self.trained_on_the_desktop(30).read_bytes()[:900])
        tab.drop(broken)
        tab.find("“broken.hexapawn” could not be opened")
        tab.click("^OK")
        tab.find("^Jar, 1 bead taken away")
