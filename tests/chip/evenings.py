"""Every game in turn on the chip, with no power cycle, the fullest settings and a logger. The heap is watched."""

import re

from gamebox.history import queries
from gamebox.logger.collector import Collector
from gamebox.logger.session import VirtualLogger
from shared_rules import registry
from tests import evening
from tests.chip import images
from tests.chip.bench_top import Chip, image_of, way_to
from tests.chip.twins import ChipTwins

# What is live is weighed after every press, and after every stretch of the computer's thinking.
_WEIGHING = """
import gc
from gamebox_fw.parts.thinker import Thinker

least = None

def weigh():
    global least
    gc.collect()
    if least is None or gc.mem_free() < least:
        least = gc.mem_free()
        print("least", least)

def go_on(*arguments, go_on=Thinker.go_on):
    plan = go_on(*arguments)
    weigh()
    return plan

board.collect_garbage, Thinker.go_on = weigh, go_on
"""


class WatchedChip(Chip):
    collector = None

    def __init__(self, *arguments, **wiring):
        super().__init__(*arguments, **wiring)
        self._said = bytearray()
        self.cdc.on_serial_data = lambda data: (self.serial.extend(data), self._said.extend(data))

    @property
    def least_free_heap(self):
        return min(map(int, re.findall(rb"least (\d+)\r", self._said)))

    @property
    def restarts(self):
        return self.resets + self._said.count(b"soft reboot")

    def run(self, ms):
        end = self.now + ms
        while self.collector and end - self.now > 25:
            self.send(self.collector.request(self.now / 1000))
            super().run(25)
            self.collector.receive(bytes(self.serial))
            self.serial.clear()
        super().run(max(0.001, end - self.now))


class _WatchedTwins(ChipTwins):
    kind_of_chip = WatchedChip


def among_people(database):
    """Returns its chip, in a list."""
    twins = _WatchedTwins(images.with_hook(_WEIGHING), evening.flash_before_the_evening())
    logger = VirtualLogger(twins, database)
    twins.each_slice = logger.pump
    for name in evening.play_the_evening(twins, logger, most_presses=15):
        twins.chip.assert_no_errors()
        assert twins.chip.shows_the_same_as(twins), name
    twins.press("5000")
    assert [(each["game"], each["problem"]) for each in queries.games(database)] == [
        (name, "") for name in evening.GAMES
    ]
    return [twins.chip]


def against_the_computer(database):
    """Returns a chip for the games that seat eight, and one for the rest."""
    for_eight = [name for name in evening.AGAINST_THE_COMPUTER if registry.rules_of(name).max_players >= 8]
    for_two = [name for name in evening.AGAINST_THE_COMPUTER if name not in for_eight]
    chips = [_play_the_expert(database, for_eight, 8), _play_the_expert(database, for_two, 2)]
    logged = {(each["game"], each["problem"]) for each in queries.games(database)}  # some have had a rematch
    assert logged == {(name, "") for name in evening.AGAINST_THE_COMPUTER}
    return chips


def _play_the_expert(database, games, seats):
    """No twin can follow, as the chip takes its own time to think, and has its own whims."""
    data = evening.flash_before_the_evening(["expert"], seats, seed=seats).contents
    chip = WatchedChip(images.with_hook(_WEIGHING), image_of(data)).boot()
    chip.collector = Collector(database)
    for name in games:
        chip.play(f"menu 1000 {way_to(name)} 1500 roll 3000", wait_ms=500)
        chip.assert_no_errors()
        assert chip.match().name == name
        while chip.match().game.seat == 0 or not chip.match().game.mid_turn:
            chip.play("roll 1400")  # any sooner is taken for hurrying it
            chip.assert_no_errors()
            game = chip.match().game
            if game.had_turn[1:] or (game.whole_rounds and game.seat):
                break
        chip.play("700 menu 800")
        if chip.match().game.has_choice() and not chip.match().game.has_secret():
            chip.play("right right right roll 2500 bank 500 left left left", wait_ms=300)
            chip.assert_no_errors()
            assert chip.events()[-1].startswith("@hint"), name
        chip.play("left roll 900 roll 3000", wait_ms=300)  # Abandon
        chip.assert_no_errors()
    chip.run(3000)
    return chip
