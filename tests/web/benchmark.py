"""Measures dist/hexapawn.html in Chromium, and prints the rows of docs/speed.md.

Usage: python3 benchmark.py [start] [frames] [slices]
"""

import contextlib
import pathlib
import re
import statistics
import sys
import tempfile
import time

from selenium.webdriver import Keys

from case import desktop
from tabs import CHROMEBOOK, PAGE, TABLET, Chromium, until

# The cover goes with the first painting, and the task after that can take a click.
NOTE_START = """
new MutationObserver(() => setTimeout(() => window.ready ??= performance.now()))
    .observe(document, {subtree: true, attributeFilter: ['hidden']});
"""
NOTE_FRAMES = """
const times = window.frameTimes = [];
let last;
requestAnimationFrame(function note(now) {
    last && times.push(now - last);
    last = now;
    requestAnimationFrame(note);
});
"""
NOTE_HOLDS = """
new PerformanceObserver(tasks => longTasks.push(...tasks.getEntries().map(task => task.duration)))
    .observe({type: 'longtask'});
window.longTasks = [];
let last = performance.now();
setInterval(() => {
    window.held = Math.max(window.held ?? 0, performance.now() - last);
    last = performance.now();
}, 1);
"""


def report(*cells):
    print("|", " | ".join(cells), "|", flush=True)


@contextlib.contextmanager
def browser(device):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        with contextlib.closing(Chromium(home, device)) as tab:
            time.sleep(2)  # The browser's own start is not the page's.
            yield tab


def megabytes(tab):
    """What the largest of the browser's processes for pages has to itself."""
    sizes = []
    for process in pathlib.Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            words = (process / "cmdline").read_text()
            if "--type=renderer" in words and str(tab.downloads.parent) in words:
                status = (process / "status").read_text()
                sizes.append(int(re.search(r"RssAnon:\s*(\d+)", status)[1]) * 1024 / 1e6)
    return max(sizes)


def start_time(page, slowing):
    with browser(CHROMEBOOK) as tab:
        tab.command("Page.addScriptToEvaluateOnNewDocument", source=NOTE_START)
        tab.command("Emulation.setCPUThrottlingRate", rate=slowing)
        tab.driver.get(page.as_uri())
        return until(lambda: tab.script("return window.ready"), "the start")


def start():
    with tempfile.NamedTemporaryFile("w", suffix=".html") as bare:
        bare.write(f"<!--{'x' * PAGE.stat().st_size}--><p id=p></p><script>p.hidden = true</script>")
        bare.flush()
        for what, page in ("An idle page of the same size", pathlib.Path(bare.name)), ("Hexapawn", PAGE):
            report(what, *(f"{statistics.median(start_time(page, slowing) for _ in range(5)):.0f} ms"
                           for slowing in (1, 4)))


def report_frames(what, tab, play):
    tab.script(NOTE_FRAMES)
    play()
    times = tab.script("return frameTimes")
    report(what, f"{sum(each <= 20 for each in times) / len(times):.1%}", f"{max(times):.0f} ms",
           f"{megabytes(tab):.0f} MB")


def frames():
    def watch_training(tab):
        tab.menu("Game", "Train")
        tab.click("^Watch")
        time.sleep(1)
        return lambda: time.sleep(20)

    with browser(TABLET) as tab:
        report_frames("An empty page", tab, lambda: time.sleep(3))
        tab.open(PAGE.as_uri() + "#seed=1")
        tab.click("^Skip the guide")
        report_frames("A won game", tab, tab.win_the_first_game)
        report_frames("Watching the training", tab, watch_training(tab))
    with browser(TABLET) as tab:
        tab.open(PAGE.as_uri() + "#seed=1&game=noughts")
        report_frames("The same at MENACE's wall", tab, watch_training(tab))


def slices():
    with browser(CHROMEBOOK) as tab:
        def measure(what, act):
            time.sleep(1)
            tab.script("held = 0; longTasks = []")
            act()
            time.sleep(1)
            report(what, ", ".join(f"{task:.0f} ms" for task in tab.script("return longTasks")) or "None",
                   f"{tab.script('return held'):.0f} ms", f"{megabytes(tab):.0f} MB")

        def download(name, *path):
            tab.menu("File", *path)
            if name.endswith("pdf"):
                tab.click("^Export", "button")
            tab.click("^Download")
            tab.downloaded(name)

        def train(games):
            tab.menu("Game", "Train")
            tab.click("^This many games", "radio")
            tab.click("^Number of games")
            tab.keys("a", Keys.CONTROL)
            tab.keys(str(games))
            tab.click("^Result at once")
            time.sleep(4)

        def experiment():
            tab.click("^Details")
            tab.click("^Run", "button")
            time.sleep(4)

        def open_brain():
            tab.drop(brain)
            tab.hear("Brain opened")
            time.sleep(3)

        brain = tab.downloads.parent / "largest.hexapawn"
        desktop("train", "--opponent", "random", "--games", "100000", "--seed", "1", "--out", brain)
        tab.script(NOTE_HOLDS)
        measure("An empty page", lambda: time.sleep(2))
        tab.open(PAGE.as_uri() + "#seed=1")
        tab.click("^Skip the guide")
        tab.script(NOTE_HOLDS)
        measure("A won game", tab.win_the_first_game)
        measure("The kit as PDF", lambda: download("hexapawn-kit.pdf", "Export kit"))
        measure("The boxes as PNG", lambda: download("boxes.png", "Export$", "Boxes"))
        measure("Training 10,000 games", lambda: train(10_000))
        measure("Their CSV", lambda: download("games.csv", "Export$", "Games"))
        measure("Showing the experiments", lambda: tab.menu("Game", "Experiments"))
        measure("Running an experiment", experiment)
        measure("Opening 100,000 games", open_brain)
        measure("Saving them", lambda: download("largest.hexapawn", "Save as"))


if __name__ == "__main__":
    for part in start, frames, slices:
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
