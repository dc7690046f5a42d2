"""How long the computer takes to choose on the emulated chip, with the game's screen loaded, and in how much room.

python -m tests.chip.bench_thinking [GAME [LEVEL [CHOICES [OPTIONS]]]]
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from statistics import median
from typing import NamedTuple

from gamebox.opponents import playing
from gamebox.virtual.box import VirtualBox
from shared_rules import registry
from shared_rules.opponents import strategy_of
from shared_rules.options import parse_options
from shared_rules.strategy import EXPERT, FAIR, decided
from tests.chip import images
from tests.chip.bench_top import Chip, with_data

PLAYERS = ["Ann", "Bo"]
WHIMS = b"whims"
ON_THE_CHIP = """
import gc, json, time
from gamebox_fw.store.words import reader_of
from shared_rules.opponents import strategy_of
def free():
    gc.collect()
    return gc.mem_free()
app.step()
match, before = app.box.table.match, free()
strategy = strategy_of(match.name, {whims!r}, lambda name: reader_of(board.assets["tables/" + name]))
for line in open("data/choices"):
    view = match.game.copy()
    view.restore(json.loads(line))
    board.collect_garbage()
    board.wait(0)  # which feeds the watchdog
    thinking, steps = strategy.think(view, {level!r}), [0, 0]
    while True:
        began, plan = time.ticks_us(), None
        try:
            next(thinking)
        except StopIteration as done:
            plan = done.value
        took = time.ticks_diff(time.ticks_us(), began)
        steps = [steps[0] + took, max(steps[1], took)]
        if plan:
            break
    view = thinking = None
    print("plan", json.dumps([plan.move, plan.picks, plan.hint()] + steps + [before - free()]))
print("the end")
"""


class Choice(NamedTuple):
    ms: float
    longest_step_ms: float
    heap: int  # that the strategy goes on holding, with its code


def views_with_a_choice(name, options):
    for number in count():
        game = registry.new_game(name, PLAYERS, options)
        views, last_plan = [game.view(game.seat).copy()], None
        for plan, _ in playing.play_out(name, game, [FAIR, FAIR], b"%d" % number):
            views[-1:] = [*views[-1:] * (plan is not last_plan), game.view(game.seat).copy()]  # not within a plan
            last_plan = plan
        yield from (view for view in views if not view.over and view.has_choice())


def choices_on_the_chip(name, level, views):
    """Each must be the one that CPython makes."""
    box = VirtualBox(1)
    box.start(name, PLAYERS, **views[0].options)
    box.board.data.write("choices", [json.dumps(view.state()).encode() + b"\n" for view in views])
    chip = Chip(images.with_hook(ON_THE_CHIP.format(whims=WHIMS, level=level)), with_data(box))
    chip.run_until(lambda: b"the end" in chip.serial or b">>>" in chip.serial, 10_000 * len(views), step_ms=50)
    assert b"the end" in chip.serial, chip.serial.decode()
    lines = [json.loads(line[5:]) for line in chip.serial.decode().splitlines() if line.startswith("plan ")]
    strategy = strategy_of(name, WHIMS, playing.tables)
    plans = [decided(strategy.think(view, level)) for view in views]
    assert [line[:3] for line in lines] == [[plan.move, plan.picks, plan.hint()] for plan in plans]
    return [Choice(us / 1000, longest / 1000, heap) for *_, us, longest, heap in lines]


def figures(name, level=EXPERT, number=60, options=""):
    views = list(islice(views_with_a_choice(name, parse_options(options)), int(number)))
    choices = choices_on_the_chip(name, level, views)
    times = [choice.ms for choice in choices]
    return (
        f"{name}, {level}, {len(choices)} choices: median {median(times):.0f} ms, worst {max(times):.0f}, "
        f"longest step {max(choice.longest_step_ms for choice in choices):.0f}; "
        f"holds {max(choice.heap for choice in choices) / 1024:.1f} KB"
    )


def games_with_choices():
    games = [name for name in registry.names() if registry.rules_of(name).computer_can_play()]
    return [name for name in games if registry.rules_of(name).verbs != ("roll",)]


if __name__ == "__main__":
    if sys.argv[1:]:
        print(figures(*sys.argv[1:]))
    else:
        with ProcessPoolExecutor() as pool:
            print(*pool.map(figures, games_with_choices()), sep="\n")
