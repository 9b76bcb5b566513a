"""The page in Chromium: links, and handing in."""

from selenium.webdriver import Keys

from case import FIRST_GAME, PageCase, await_kept, games_in
from tabs import PAGE, ROOT, TABLET, until


class Links(PageCase):
    def share(self, tab, group):
        """Leaves the link on the clipboard."""
        tab.menu("File", "Share")
        tab.click("^Your group", "textbox")
        tab.keys(group)
        tab.click("^Copy", "button")
        tab.find("^Copied")
        link = tab.find("^Link or code")["value"]
        tab.click("^Close", "button")
        return link

    def test_a_friend_plays_the_robot_and_gets_her_own_back(self):
        child = self.start()
        trained = self.trained_on_the_desktop(100)
        child.drop(trained)
        child.hear("Brain opened")
        child.menu("Edit", "Name the robot")
        child.find("", "textbox")
        child.keys("<b>Zoë</b>" + Keys.ENTER)
        link = self.share(child, "")
        self.assertLess(len(link), 2000)

        friend = self.with_a_won_game(name="friend")
        await_kept(friend, FIRST_GAME)
        friend.open(link)
        friend.hear("I am <b>Zoë</b>. Can you beat me")
        self.assertEqual(games_in(self.save(friend, "hers.hexapawn")), games_in(trained))
        friend.reload()
        self.assertEqual(friend.driver.current_url, self.server.page)
        friend.menu("File", "Recover", ".*1 game")
        friend.find("^Jar, 1 bead taken away")
        self.assertEqual(set(self.server.requests), {"/hexapawn.html"})

    def test_a_game_is_invented_by_touch_and_travels_as_a_link(self):
        child = self.start("#page=workshop", device=TABLET)
        child.click("^Wider")
        child.find("^d2, empty")
        child.click("^b2, empty")
        child.hear("67 matchboxes")
        child.reload()
        child.menu("Game", "Invent a game")
        child.find("^b2, rock")
        child.click("^Play it|play it")
        child.hear("You are Black|Your move")
        link = self.share(child, "")

        friend = self.start(name="friend")
        friend.open(link)
        friend.find("^b2, rock")
        friend.open(self.server.page + "#pawns=BB/%23./.W&step=both")
        friend.find("^a2, rock")

    def test_broken_links_get_a_message_and_change_nothing(self):
        fragment = (ROOT / "tests/data/link-1.txt").read_text().strip().split("#")[1]
        tab = self.with_a_won_game()
        for broken, cause in ((fragment[:-9], "cut off"), (fragment[:-9] + "zzzzzzzzz", "altered"),
                              (fragment + "0" * 500_000, "too long"), ("v=2", "newer Hexapawn"),
                              ("game=<i>chess</i>", "<i>chess</i>")):
            tab.driver.get(self.server.page + "#" + broken)
            tab.find("Nothing has changed[^]*" + cause)
            tab.click("^OK")
            tab.find("^Jar, 1 bead taken away")

    def test_a_teachers_link_sets_game_language_and_page(self):
        teacher = self.start("#game=noughts")
        teacher.menu("File", "Link for a lesson")
        teacher.click("^Language", "combobox")
        teacher.click("^Deutsch", "option")
        link = until(lambda: "lang=de" in (text := teacher.find("^Link or code")["value"]) and text, "the link")
        pupil = self.browser("pupil")
        pupil.open(link)
        pupil.find("^Datei", "menuitem")
        pupil.find("^Schachtel 304")
        pupil.driver.get(self.server.page + "#lang=en&page=class")
        pupil.find("^Paste links", "button")

    def test_a_step_of_a_lesson_has_a_link_for_pupils(self):
        teacher = self.start()
        teacher.menu("Game", "Lessons about AI")
        teacher.click("^Lesson 3")
        teacher.click("^Link for pupils: Too many boxes", "button")
        teacher.click("^Language", "combobox")
        teacher.click("^Français", "option")
        link = until(lambda: "lang=fr" in (text := teacher.find("^Link or code")["value"]) and text, "the link")
        pupil = self.browser("pupil")
        pupil.open(link)
        pupil.click("^Environ 3")
        pupil.find("2.943")

    def test_a_link_and_a_code_are_handed_in(self):
        pupil = self.browser("pupil")
        pupil.open(PAGE.as_uri())
        pupil.drop(self.trained_on_the_desktop(12))
        pupil.hear("Brain opened")
        code = self.share(pupil, "Owls")
        self.assertRegex(code, "^hexabot1-")

        tab = self.with_a_won_game()
        self.share(tab, "Foxes")
        tab.menu("Game", "Class")
        tab.click("^Paste links", "button")
        tab.click("^Links or codes", "textbox")
        tab.keys("v", Keys.CONTROL)
        tab.find("^Foxes: 1 game")
        tab.command("Input.insertText", text=f"\n[9:41] Mia: ours!! {code} 🙂\nthanks {code[:-20]}")
        tab.find("1 code cannot be used")
        tab.click("^Add 2 machines")
        tab.await_gone("", "dialog")
        tab.reload()
        tab.menu("Game", "Class")
        tab.click("^Details")
        tab.find("^Owls")
        tab.find("^Foxes")
