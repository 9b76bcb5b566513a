"""Makes docs/browser.png anew from dist/hexapawn.html. It needs ImageMagick."""

import contextlib
import subprocess
import tempfile
import time

from tabs import PAGE, PHONE, ROOT, TABLET, Chromium

with tempfile.TemporaryDirectory() as home, contextlib.closing(Chromium(home, TABLET)) as tab:
    tab.open(PAGE.as_uri() + "#seed=1")
    tab.click("^Skip the guide")
    tab.win_the_first_game()
    tab.find("^Play again")
    for name, device in ("tablet", TABLET), ("phone", PHONE):
        tab.become(device)
        time.sleep(2)
        tab.picture(f"{home}/{name}.png")
    subprocess.run(["convert", f"{home}/tablet.png", f"{home}/phone.png", "-resize", "40%", "-bordercolor", "#2b2622",
                    "-border", "8", "-background", "none", "-splice", "24x0", "-gravity", "south", "+append",
                    "+dither", "-colors", "256", "-strip", f"PNG8:{ROOT}/docs/browser.png"], check=True)
