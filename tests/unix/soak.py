"""Random presses through every screen. Prints the heap in use ten times, and the screens that were seen."""

import gc
import os
import random
import sys

gc.threshold(100_000)  # as the Pico's launcher does, and before anything is loaded

from either_python import FolderFiles, new_box  # noqa: E402

from shared_rules import registry  # noqa: E402

for package in ("shared_rules/games", "gamebox_fw/games", "gamebox_fw/screens"):  # loading code is no growth
    for name in os.listdir(sys.argv[2] + "/" + package):
        if not name.startswith("_"):
            __import__(package.replace("/", ".") + "." + name[:-4])

presses = int(sys.argv[1])
box = new_box(11, FolderFiles(sys.argv[2]))
box.board.buzzer.tone = lambda hertz, duty: None  # which would keep a list
random.seed(11)
steps = ("roll", "roll", "roll", "bank", "left", "right", "right", "pick", "menu")
seen = set()
games = [name for name in registry.names_and_presets() if name != registry.DICE_TOWER]
for count in range(1, presses + 1):
    if count % 100 == 0:  # chance alone would keep to the recent games
        box.app.box.table.close()
        box.app.box.go_home()
        box.app.box.settings.note_played(games[count // 100 % len(games)])
        box.press("600 menu roll roll" * (count % 1000 != 0))
    box.tap(random.choice(steps), random.choice((30, 80, 80, 500)))
    box.advance(random.choice((20, 200, 600, 600, 700, 1500, 9000)))
    seen.add(type(box.app.box.screens[-1]).__name__)
    if count % (presses // 10) == 0:
        gc.collect()
        print(gc.mem_alloc())
print(" ".join(sorted(seen)))
