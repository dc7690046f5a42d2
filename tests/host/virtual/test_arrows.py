"""The virtual box at a keyboard, in real time."""

import asyncio

from gamebox.virtual import in_a_terminal, real_time
from gamebox.virtual.arrows import buttons_for


def press(box, *keys):
    for key in keys:
        box.press(" ".join(buttons_for(box, key)))


def test_up_and_down_move_in_a_terminal_and_pick_nothing(box):
    async def play():
        async with in_a_terminal.BoxApp(box).run_test() as pilot:
            await pilot.press("m")
            first = box.selected
            await pilot.press("down")
            second = box.selected
            await pilot.press("down", "up")
            assert box.text.startswith("Games")
            assert box.selected == second != first

    asyncio.run(play())


def test_up_is_more_of_a_number(box):
    press(box, "up", "up", "down")
    assert box.text.count("[?]") == 3
    box.start("countdown", seconds=60)
    press(box, "up")
    assert "1:15" in box.text


def test_they_go_through_the_lines_of_a_new_roll_and_change_none(box):
    box.press("bank")
    box.choose("New roll")
    first = box.selected
    press(box, "down")
    second = box.selected
    press(box, "down", "up")
    assert box.selected == second != first
    press(box, "up")
    assert box.selected == first


def test_an_idle_box_stays_lit_and_takes_the_next_press(box, monkeypatch):
    seconds = iter(range(1000))
    monkeypatch.setattr(real_time, "time", type("Clock", (), {"monotonic": lambda: next(seconds)}))
    clock = real_time.RealTime(box)
    for _ in range(6 * 60):
        clock.catch_up()
    assert "MENU games" in box.text
    box.press("menu")
    assert box.text.startswith("Games")
