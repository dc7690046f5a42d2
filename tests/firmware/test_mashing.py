"""A child who mashes ROLL does not play the next move."""

import pytest

from gamebox.checks.screens import LONG_NAMES
from gamebox.virtual.autoplay import play_to_the_end, short_options
from gamebox.virtual.checked import CheckedBox
from shared_rules import registry
from tests.firmware.test_play import moves

WITH_TURNS = [name for name in registry.names() if registry.rules_of(name).max_players]
WITH_TURNS = [name for name in WITH_TURNS if registry.rules_of(name).takes_turns and name != "turn-clock"]
WITH_AN_END = [name for name in registry.names() if name != registry.DICE_TOWER]
paces = pytest.mark.parametrize(("hold_ms", "gap_ms"), [(30, 120), (30, 480), (300, 300)])


class Moment(Exception):
    pass


class Masher(CheckedBox):
    """Plays patiently until `moment` comes, and from that very instant mashes ROLL."""

    def mash_from(self, moment, hold_ms, gap_ms):
        """Returns the moves as they stood at that moment."""
        step = self.step

        def watched():
            timeout = step()
            if moment():
                raise Moment
            return timeout

        self.step = watched
        with pytest.raises(Moment):
            list(play_to_the_end(self, 1))
        self.step = step
        self.board.buttons.down.clear()
        self.wake()
        before = moves(self)
        for _ in range(5000 // (hold_ms + gap_ms)):
            self.advance(gap_ms)
            self.tap("roll", hold_ms)
        return before


def started(name):
    box = Masher(seed=1)
    box.start(name, LONG_NAMES[: max(2, registry.rules_of(name).min_players)], **short_options(name))
    return box


@paces
@pytest.mark.parametrize("name", WITH_TURNS)
def test_mashing_through_a_hand_over_makes_no_move_for_the_next_player(name, hold_ms, gap_ms):
    box = started(name)
    first = box.game.turn
    assert box.mash_from(lambda: box.game.turn != first, hold_ms, gap_ms) == moves(box)


@pytest.mark.parametrize("name", WITH_AN_END)
def test_mashing_through_the_end_begins_no_rematch(name):
    box = started(name)
    box.settings.set("tumble", "off")
    box.mash_from(lambda: box.game.over, 30, 480)
    assert sum(event.startswith("@open") for event in box.events) == 1
