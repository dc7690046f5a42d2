"""Holding a button, and holding presses back, a millisecond at a time."""

import pytest

from gamebox.virtual.board import Keys
from gamebox_fw.buttons import STILL_MS, Presses


@pytest.fixture
def keys():
    return Keys()


@pytest.fixture
def presses(keys):
    return Presses(keys)


def hold(keys, button):
    keys.waiting.append(button)
    keys.down.add(button)


def taken(presses, start, end):
    return [(now, button) for now in range(start, end) if (button := presses.take(now))]


@pytest.mark.parametrize("button", ["left", "right"])
def test_a_held_arrow_repeats_after_400_ms_and_then_every_90(keys, presses, button):
    hold(keys, button)
    assert taken(presses, 0, 600) == [(now, button) for now in (0, 400, 490, 580)]


@pytest.mark.parametrize("button", ["roll", "bank", "pick", "menu"])
def test_any_other_held_button_is_one_press(keys, presses, button):
    hold(keys, button)
    assert taken(presses, 0, 2000) == [(0, button)]


def test_a_stuck_arrow_stops_repeating_after_8_seconds(keys, presses):
    hold(keys, "right")
    last_repeat, _ = taken(presses, 0, 10_000)[-1]
    assert 7900 < last_repeat <= 8000


def test_a_stuck_arrow_stops_repeating_at_any_other_press(keys, presses):
    hold(keys, "right")
    taken(presses, 0, 1000)
    keys.waiting.append("pick")
    assert taken(presses, 1000, 3000) == [(1000, "pick")]


def test_a_press_that_is_over_before_it_is_read_still_prolongs_a_hand_over(keys, presses):
    presses.hold_back(0)
    for now in (STILL_MS - 100, 2 * STILL_MS - 200):
        assert taken(presses, now - 300, now) == []
        keys.waiting.append("roll")
        assert presses.take(now) is None


def test_a_press_does_not_shorten_a_long_hand_over(keys, presses):
    presses.hold_back(2000)
    for start in (0, 1000):
        keys.waiting.append("roll")
        assert taken(presses, start, start + 1000) == []
    assert taken(presses, 2000, 2001 + STILL_MS) == []
    keys.waiting.append("roll")
    assert presses.take(2001 + STILL_MS) == "roll"
