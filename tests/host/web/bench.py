"""How long after the virtual box's screen the live page changes: `python -m tests.host.web.bench`."""

import atexit
import os
import shutil
from statistics import median

from playwright.sync_api import sync_playwright

from tests.host.web.conftest import QUIET, Server

ROLLS = 60
NOTE_CHANGES = """selector => {
    const part = document.querySelector(selector);
    window.changes = [];
    new MutationObserver(() => changes.push([Date.now(), part.textContent])).observe(part, { childList: true });
}"""


def main():
    server = Server("play", "--web", "--seed", 1)
    atexit.register(server.stop)
    with sync_playwright() as playwright:
        program = shutil.which(os.environ.get("GAMEBOX_CHROMIUM", "chromium"))
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        tower, live = browser.new_page(), browser.new_page()
        for page, link, selector in ((tower, server.link, ".screen-text"), (live, server.address, ".dice")):
            page.goto(link)
            page.wait_for_timeout(1000)
            page.evaluate(NOTE_CHANGES, selector)
        delays = []
        for _ in range(ROLLS):
            tower.keyboard.press("Space")
            tower.wait_for_timeout(1200)
            changes = tower.evaluate("changes.splice(0)")
            thrown = next(at for at, words in changes if "[~]" in words)
            landed = next(at for at, words in changes if at > thrown and "[~]" not in words)
            delays += [at - landed for at, _ in live.evaluate("changes.splice(0)")[-1:]]  # none if the faces repeat
    print(f"{len(delays)} rolls: median {median(delays)} ms, worst {max(delays)} ms")


if __name__ == "__main__":
    main()
