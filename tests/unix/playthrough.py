"""Plays every game, then presses at random, printing a digest of the pixels, LEDs and sound after each press."""

import binascii

from either_python import new_box

from gamebox.virtual.autoplay import play_to_the_end, short_options
from shared_rules import registry
from shared_rules.dice import pick

box = new_box(7)
board = box.board


def report(step):
    print(step, binascii.crc32(board.display.pixels), binascii.crc32(board.leds.frame), board.buzzer.tones[-1:])


# A preset runs its tool's code, so one is enough.
for name in registry.names() + ["ghost"]:
    if name != registry.DICE_TOWER:
        settings = box.app.box.settings
        settings.last_game, settings.options[name] = name, short_options(name)
        for kind in ("players", "teams"):
            names = ["Zoë", "José", "Łukasz", "Ann"]
            settings.set_roster(kind, names, names[: max(2, registry.rules_of(name).min_players)])
        box.press("menu roll roll")
        for step in play_to_the_end(box, 1):
            report(step)
        print("finished", name)
        box.press("bank")

for count in range(1500):
    step = ("roll", "roll", "bank", "left", "right", "right", "pick", "menu", "5000")[pick(b"", str(count), 9)]
    box.press(step)
    if count % 100 == 99:
        box.switch_on()
    report(step)

for path in sorted(board.data.contents):
    if path.startswith("journal") and not path.endswith(".json"):  # JSON's keys come in any order
        print(path, str(board.data.contents[path], "utf-8"))
