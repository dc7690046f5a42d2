"""`make bench`: the built firmware and the baseline on the emulated chip. docs/performance.md has the method.

python -m tests.chip.bench [PART...], where heap:farkle:yahtzee measures the heap in those games alone
"""

import random
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from gamebox import build, places
from gamebox.log.collector import Collector
from gamebox.log.database import open_database
from gamebox.virtual.box import VirtualBox
from gamebox_fw import link
from gamebox_fw.screens.tumble import TUMBLE_MS
from shared_rules import registry
from tests.chip.bench_top import Chip, way_to, with_data
from tests.chip.breadboard import filesystem_of

FAMILY = ["Zoë", "José", "Grandma"]
TICKS_PERIOD = 2**30


def switched_on(box, **wiring):
    chip = Chip(places.pico_image(), with_data(build.pico_files(), box), **wiring).boot()
    chip.host_reads(False)  # the worst host: it has the port open, goes on asking, and reads nothing
    chip.request = link.encode(link.TO_BOX, 1, f"- {link.READ} {box.app.box.journal.id} 0")
    return chip


def baseline():
    chip = Chip(places.pico_image(), filesystem_of(Path(__file__).with_name("baseline")))
    chip.run(500)
    return chip


def set_up(game=None, tumble="on", sound="on", **options):
    box = VirtualBox(1)
    box.board.code_id = build.pico_files()[build.POINTER].decode().strip()
    box.app.box.settings.set("tumble", tumble)
    box.app.box.settings.set("sound", sound)
    if game:
        box.start(game, FAMILY[: registry.rules_of(game).max_players], **options)
    return box


def timed_press(chip, button, wait_ms):
    """Milliseconds to the first change on the glass, and to the last before it is still for 30."""
    pressed = chip.press(button)
    chip.run(wait_ms)
    changes = [at - pressed for at in chip.oled.changes if at > pressed]
    done = next((before for before, after in pairwise(changes) if after - before > 30), changes[-1])
    return changes[0], done


def next_move(chip, chance):
    """What a player would press next."""
    moves = chip.match().game.legal_moves()
    if "got" in moves:
        return chance.choice(["roll", "roll", "bank"])
    return "bank" if "bank" in moves and chance.random() < 0.4 else "roll"


def presses(game, count, tumble="on", **options):
    chance = random.Random(game)
    chip = switched_on(set_up(game, tumble, **options))
    chip.run(1000)
    first = []
    for _ in range(count):
        chip.send(chip.request)
        chip.run(chance.uniform(0, 400))
        # Soon after the box is ready, which is when its housekeeping runs.
        first.append(timed_press(chip, next_move(chip, chance), 1050 if "seconds" in options else 650)[0])
        if game != "charades" and not chip.match().game.mid_turn:
            chip.run(1300)
    return first


def part_presses_pig():
    return {"first": presses("pig", 60, target=1000)}


def part_presses_other():
    ship = presses("ship-captain-crew", 70, "off", wins=20)
    return {"first": ship + presses("charades", 70, prompts="many", seconds=600)}


def part_presses_farkle():
    return {"first, keeping": presses("farkle", 20, target=50000), "first, yahtzee": presses("yahtzee", 20)}


def part_screens():
    chip = switched_on(set_up(tumble="off"))
    chip.run(1000)

    def timed(*buttons):
        return [timed_press(chip, button, 1500)[1] for button in buttons]

    times, hand_overs = timed("menu", "roll", "roll"), []
    while len(times) < 50:
        chip.send(chip.request)
        chip.run(200)
        if chip.match().game.mid_turn:
            times += timed("menu", "bank", "bank")  # pause, resume, bank
            hand_overs.append(times[-1])
        else:
            times += timed("bank", "bank", "roll")  # the scores, back, the first roll
    return {"screen": times, "hand-over": hand_overs}


def part_tumble():
    chip = switched_on(set_up())
    rates = {}
    for name, script in (("two dice", "500"), ("six dice", "right right right right")):
        chip.play(script)
        rates[name] = []
        for _ in range(2):
            pressed = chip.press("roll")
            chip.run(1200)
            frames = [at for at in chip.oled.frames if 0 < at - pressed < 600]
            rates[name] += [1000 / (after - before) for before, after in pairwise(frames)]
    return rates


def part_power_on():
    box = set_up("pig", "off", target=1000)
    for _ in range(319):  # the worst place: just short of a landmark
        box.press("bank" if box.game.total >= 15 else "roll")
    chip = switched_on(box)
    assert chip.shows_the_same_as(chip.twin())
    return {"picture": chip.oled.changes[:1], "resumed": chip.oled.changes[-1:]}


def part_buzzer():
    late = []
    for uptime_ms in (0, TICKS_PERIOD - 60_000):
        chip = switched_on(set_up("countdown", seconds=120), uptime_ms=uptime_ms)
        chip.run(500)
        pressed = chip.press("roll")
        chip.run(120_500)
        late.append(next(at for at in chip.tones if at > pressed + 119_500) - pressed - 120_000)
    return {"buzzer": late}


def part_link():
    """From the moment that a move's result can be seen to the last byte of it at a logger."""
    chance, delays = random.Random(1), []
    chip = Chip(places.pico_image(), with_data(build.pico_files(), set_up("pig", target=1000))).boot()
    with TemporaryDirectory() as folder, open_database(Path(folder, "games.sqlite"), create=True) as database:
        collector = Collector(database)

        def listen(ms):
            arrivals, end = [], chip.now + ms
            while chip.now < end:
                chip.send(collector.request(chip.now / 1000))
                chip.run(2)
                stored = collector.stored
                collector.receive(bytes(chip.serial))
                chip.serial.clear()
                arrivals += [chip.now] * (collector.stored > stored)
            return arrivals

        listen(1500)
        for _ in range(40):
            move = next_move(chip, chance)
            seen_at = chip.press(move) + (TUMBLE_MS if move == "roll" else 0)
            delays.append(listen(chance.uniform(900, 1200))[0] - seen_at)
            listen(0 if chip.match().game.mid_turn else 1300)
    return {"link": delays}


def part_erases():
    chip = switched_on(set_up("pig", "off", "off", target=1000))
    chip.oled.plugged = False  # which changes nothing in flash, and halves the time to emulate
    match = chip.match()
    erases = len(chip.erases)
    for _ in range(1000):
        move = "bank" if match.game.total >= 12 else "roll"
        match.apply("bank" if move == "bank" else f"roll {match.next_faces(1)[0]}")
        chip.press(move)
        chip.run(400 if match.game.mid_turn else 1800)
    assert list(chip.match().moves()) == list(match.moves())
    return {"erases": [(len(chip.erases) - erases) / 1000]}


def part_heap(only=None, logged=False):
    """In each game, with its pause menu open, after the game before it in the list was played and left."""
    free = []
    games = [name for name in registry.names() if name != registry.DICE_TOWER] + ["uno"]
    for before, name in zip(games[-1:] + games, games, strict=False):
        if only and name not in only:
            continue
        box = set_up(before, "off")
        box.press("roll" if box.game.takes_turns else "")
        for kind in ("players", "teams"):
            box.app.box.settings.set_roster(kind, FAMILY, FAMILY[: registry.rules_of(name).max_players])
        chip = switched_on(box)
        chip.send(chip.request * logged)
        chip.play(f"600 menu 300 left roll 700 roll 300 menu 300 {way_to(name)}")
        chip.play("700 roll 700 roll 700 roll 700 roll 1500 menu 300")
        assert chip.match().name == name
        chip.host_reads(True)
        free.append(chip.free_heap() / 1024)
        print(f"heap in {name}: {free[-1]:.1f} KB", file=sys.stderr)
    return {"heap": free}


def part_logged_heap():
    return {"logged heap": part_heap(["fishbowl"], logged=True)["heap"]}


def part_baseline():
    chip = baseline()
    figures = {"picture": chip.oled.changes[:1]}
    chance = random.Random(1)
    figures["first"] = figures["screen"] = [timed_press(chip, "roll", chance.uniform(300, 700))[0] for _ in range(200)]
    figures["erases"] = [len(chip.erases) / 200]
    return {"baseline " + name: values for name, values in figures.items()}


ROWS = (
    ("Press to first change on the glass, in play: median", "first", median, "ms", "12 or less"),
    ("The same, worst of 200 presses", "first", max, "ms", "110 or less"),
    ("The same in Farkle: median of 20", "first, keeping", median, "ms", "12 or less"),
    ("The same in Yahtzee: median of 20", "first, yahtzee", median, "ms", "12 or less"),
    ("Press to a whole new screen: median", "screen", median, "ms", "50 or less"),
    ("Of those, a bank to the hand-over, with its write to flash", "hand-over", median, "ms", ""),
    ("Tumble, two dice: median", "two dice", median, "frames/s", "50 or more"),
    ("Tumble, six dice: median", "six dice", median, "frames/s", "40 or more"),
    ("Power-on to first picture", "picture", max, "ms", "250 or less"),
    ("Power-on to a 319-move game resumed", "resumed", max, "ms", "1000 or less"),
    ("Buzzer late after 120 s, with and without a `ticks_ms` wrap", "buzzer", max, "ms", "20 or less"),
    ("A move's result to a logging computer: median of 40", "link", median, "ms", ""),
    ("The same, worst", "link", max, "ms", "150 or less"),
    ("Flash erases a move", "erases", max, "", "0.25 or fewer"),
    ("Free heap in a game, entered from the menu: least", "heap", min, "KB", "100 or more"),
    ("The same in Fishbowl with a computer attached", "logged heap", min, "KB", ""),
)


def run_part(name):
    part, *games = name.split(":")
    figures = globals()["part_" + part](*[games][: len(games)])
    print(f"{name}: done", file=sys.stderr)
    return figures


def main():
    if places.pico_image() is None:
        sys.exit(f"The bench needs RPI_PICO's .uf2: name it in {places.UF2_VARIABLE}.")
    parts = sys.argv[1:] or ["erases", *(name[5:] for name in globals() if re.match("part_(?!erases)", name))]
    figures = {}
    with ProcessPoolExecutor() as pool:
        for part in pool.map(run_part, parts):
            for name, values in part.items():
                figures.setdefault(name, []).extend(values)
    print("| Figure | Baseline | Gamebox | Aim |\n| --- | --- | --- | --- |")
    for title, name, summary, unit, aim in ROWS:
        cells = [
            f"{summary(figures[key]):.4g} {unit}".strip() if key in figures else ""
            for key in ("baseline " + name, name)
        ]
        if any(cells):
            print(f"| {title} | {cells[0]} | {cells[1]} | {aim} |")


if __name__ == "__main__":
    main()
