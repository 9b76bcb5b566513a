"""A game in the two other engines."""

from case import FIRST_GAME, PageCase, await_kept
from tabs import Firefox, WebKit


class OtherBrowsers(PageCase):
    def play_in(self, tab):
        self.addCleanup(tab.close)
        tab.open(self.server.page + "#seed=1")
        tab.click("^Skip the guide")
        tab.win_the_first_game()
        await_kept(tab, FIRST_GAME)
        tab.reload()
        tab.find("^Jar, 1 bead taken away")
        tab.menu("File", "Share")
        tab.click("^Your group", "textbox")
        tab.keys("Owls")
        self.assertEqual(tab.find("^Your group", "textbox")["value"], "Owls")
        self.assertEqual(set(self.server.requests), {"/hexapawn.html"})

    def test_firefox(self):
        self.play_in(Firefox())

    def test_webkit(self):
        self.play_in(WebKit())
