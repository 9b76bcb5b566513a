"""Opens the page in real browsers, and does there what a user does: by pointer, finger and keys.

What is on the page is found in the elements that it offers to screen readers.
"""

import functools
import http.server
import os
import pathlib
import re
import shutil
import tempfile
import threading
import time

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

ROOT = pathlib.Path(__file__).resolve().parents[2]
PAGE = ROOT / "dist/hexapawn.html"

CHROMEBOOK = (1366, 650, 1, False)
TABLET = (1180, 820, 2, True)
PHONE = (360, 640, 2, True)

FIND = """
const [pattern, role] = arguments;
return [...document.querySelectorAll('#mirror *')].map(element => {
    const {x, y, width, height} = element.getBoundingClientRect();
    return {name: element.getAttribute('aria-label') ?? element.firstChild?.nodeValue ?? '',
            role: element.getAttribute('role'), value: element.value, x, y, width, height,
            disabled: element.ariaDisabled === 'true', focused: element === document.activeElement};
}).filter(found => (!role || new RegExp('^' + role).test(found.role)) && new RegExp(pattern).test(found.name));
"""
HEARD = "return document.getElementById('live').textContent"


def until(condition, what, seconds=20):
    end = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > end:
            raise AssertionError(f"waited in vain for {what() if callable(what) else what}")
        time.sleep(0.05)
    return result


class Server:
    """A static web space on this computer, which notes what it is asked for."""

    def __init__(self):
        self.folder = pathlib.Path(tempfile.mkdtemp())
        shutil.copy(PAGE, self.folder / "hexapawn.html")
        self.requests = requests = []

        class Handler(http.server.SimpleHTTPRequestHandler):
            def log_request(self, *_):
                requests.append(self.path)

        self._server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(Handler, directory=str(self.folder)))
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        self.root = f"http://127.0.0.1:{self._server.server_port}/"
        self.page = self.root + "hexapawn.html"

    def close(self):
        self._server.shutdown()
        self._server.server_close()
        shutil.rmtree(self.folder)


class Tab:
    def __init__(self, driver, touches=False):
        self.driver = driver
        self.touches = touches

    def script(self, source, *arguments):
        return self.driver.execute_script(source, *arguments)

    def open(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)
        self.await_start()

    def reload(self):
        self.driver.refresh()
        self.await_start()

    def await_start(self):
        until(lambda: self.all("."), "the program to start", 60)

    def all(self, pattern, role=None):
        return self.script(FIND, pattern, role)

    def names(self, role=None):
        return [found["name"] for found in self.all(".", role)]

    def find(self, pattern, role=None, seconds=20):
        return until(lambda: [found for found in self.all(pattern, role) if not found["disabled"]],
                     lambda: f"{pattern} among {self.names()}", seconds)[-1]

    def await_gone(self, pattern, role=None, seconds=20):
        until(lambda: not self.all(pattern, role), f"{pattern} to go", seconds)

    def draw(self, *points):
        """Puts the pointer or a finger down at the first point, and lifts it at the last."""
        kind = "touch" if self.touches else "mouse"
        actions = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=0)
        actions.pointer_action.move_to_location(*map(round, points[0])).pointer_down()
        for point in points[1:]:
            actions.pointer_action.pause(0.03).move_to_location(*map(round, point))
        actions.pointer_action.pointer_up()
        actions.perform()

    def click(self, pattern, role=None):
        # A dialog may still be moving to its place.
        found = self.find(pattern, role)
        while (again := self.find(pattern, role)) != found:
            found = again
        self.draw((found["x"] + found["width"] / 2, found["y"] + found["height"] / 2))

    def menu(self, *items):
        for item in items:
            self.click("^" + item, "menuitem")
        self.await_gone("", "menu$")

    def keys(self, text, held=None):
        actions = webdriver.ActionChains(self.driver)
        if held:
            actions.key_down(held).send_keys(text).key_up(held)
        else:
            actions.send_keys(text)
        actions.perform()

    def move(self, move):
        for square in (move[:2], move[3:]):
            self.click("^" + square, "button")

    def hear(self, pattern):
        """Waits until the live region has said that."""
        until(lambda: re.search(pattern, self.script(HEARD), re.S), lambda: f"{pattern} in {self.script(HEARD)}")

    def win_the_first_game(self):
        """With seed 1, the machine's first bead is the red square."""
        self.move("a1-a2")
        self.hear("Your move.*b3 steps to b2")
        self.move("c1-c2")
        self.find("^Jar, 1 bead taken away")

    def close(self):
        self.driver.quit()

    def picture(self, path):
        self.driver.save_screenshot(str(path))


class Chromium(Tab):
    """With a profile and downloads in `home`, so that a second one finds what the first has kept."""

    def __init__(self, home, device=CHROMEBOOK, language="en", flags=(), preferences=None):
        self.downloads = pathlib.Path(home) / "downloads"
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                     "disable-component-update", "disable-sync", f"user-data-dir={home}/profile",
                     f"accept-lang={language}", *flags, *(["no-sandbox"] if os.geteuid() == 0 else [])):
            options.add_argument("--" + flag)
        options.add_experimental_option(
            "prefs", {"download.default_directory": str(self.downloads), **(preferences or {})})
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        service = webdriver.chrome.service.Service(shutil.which("chromedriver"))
        super().__init__(webdriver.Chrome(options=options, service=service))
        self.become(device)

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def become(self, device):
        width, height, scale, self.touches = device
        self.command("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=scale,
                     mobile=self.touches)
        self.command("Emulation.setTouchEmulationEnabled", enabled=self.touches)

    def drop(self, path):
        data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
        for kind in "dragEnter", "dragOver", "drop":
            self.command("Input.dispatchDragEvent", type=kind, x=200, y=300, data=data)

    def choose(self, path):
        """File > Open, with the file given in place of the browser's dialog."""
        self.command("Page.setInterceptFileChooserDialog", enabled=True)
        self.menu("File", "Open")
        self.driver.find_element("id", "chooser").send_keys(str(path))

    def errors(self):
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"]

    def downloaded(self, name):
        until((self.downloads / name).exists, f"the download of {name}", 60)
        return self.downloads / name


class Firefox(Tab):
    def __init__(self):
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr")
        options.add_argument("-headless")
        service = webdriver.firefox.service.Service(shutil.which("geckodriver"), log_path=os.devnull)
        super().__init__(webdriver.Firefox(options=options, service=service))


class WebKit(Tab):
    """Safari's engine. It needs a display."""

    def __init__(self):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(pathlib.Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        super().__init__(webdriver.WebKitGTK(executable_path=shutil.which("WebKitWebDriver"), options=options))
        self.driver.set_window_size(1280, 800)
