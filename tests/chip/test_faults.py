"""Drivers, and what the box survives."""

import random
import re

import pytest

from gamebox.virtual.checked import milliamps
from gamebox_fw import lights
from tests.chip import images
from tests.chip.bench_top import Chip, with_data

pytestmark = pytest.mark.chip

# The buttons' driver alone, counting presses while flash is erased again and again.
COUNT_PRESSES = """
import rp2, time
from gamebox_fw.pico.buttons import PioButtons
from gamebox_fw.pins import PINS
buttons, flash, counts = PioButtons(PINS), rp2.Flash(), {}
print("ready")
while "menu" not in counts:
    flash.ioctl(6, 300)
    for _ in range(4):
        time.sleep_ms(150)
        while button := buttons.take():
            counts[button] = counts.get(button, 0) + 1
print("counted", counts["roll"], counts["bank"])
"""


@pytest.mark.parametrize("presses", [100, pytest.param(1000, marks=pytest.mark.slow)])
def test_every_bouncing_press_arrives_once_even_during_erases(uf2, presses):
    chip = Chip(images.with_main(COUNT_PRESSES))
    assert chip.run_until(lambda: b"ready" in chip.serial, 3000)
    chance, at = random.Random(1), 50
    for number in range(presses):
        hold = chance.uniform(30, 300)
        chip.press("roll" if number % 4 else "bank", hold, after_ms=at, bounce_ms=chance.uniform(0, 8))
        at += hold + chance.uniform(30, 200)
    chip.press("menu", after_ms=at + 1000)
    while b"counted" not in chip.serial and chip.now < at + 9000:
        chip.erase_ms = chance.choice([45, 400])
        chip.run(1000)
    assert re.search(rb"counted (\d+) (\d+)", chip.serial).groups() == (
        b"%d" % (presses * 3 // 4),
        b"%d" % (presses // 4),
    )
    assert len(chip.erases) > presses // 8


def test_the_box_outlasts_a_missing_screen_a_stuck_button_and_ctrl_c(box, uf2):
    box.settings.set("brightness", 5)
    chip = Chip(uf2, with_data(box), panel="sh1106")
    chip.oled.plugged = False
    chip.press("left", hold_ms=60_000)
    chip.boot().press("roll")
    chip.run(1000)
    assert len(chip.match().game.dice) == 2

    chip.oled.plugged = True
    chip.run(1200)
    assert chip.shows_the_same_as(chip.twin())
    chip.oled.plugged, chip.oled.plugged = False, True  # too quickly for a write to fail
    chip.run(1200)
    assert chip.shows_the_same_as(chip.twin())

    frames = len(chip.oled.frames)
    chip.play("roll")
    assert len(chip.oled.frames) > frames + 15
    assert max(milliamps(bytes(sum(pixels, ()))) for _, pixels in chip.led_frames) <= lights.MAX_MILLIAMPS

    chip.send(b"AT\r" * 200 + b"\x03")
    assert chip.run_until(lambda: b">>>" in chip.serial, 2000)
    chip.run(30_000)
    assert (chip.resets, set(chip.led_frames[-1][1])) == (0, {(0, 0, 0)})


def test_a_panel_that_is_pulled_out_in_mid_picture_gets_it_whole_when_it_is_back_and_by_dma(box, uf2):
    chip = Chip(uf2, with_data(box)).boot()
    chip.press("roll")
    chip.run(300)
    chip.oled.plugged = False
    chip.run(100)
    chip.oled.plugged = True
    chip.run(1500)
    assert chip.shows_the_same_as(chip.twin())
    chip.press("menu")
    assert chip.run_until(lambda: chip.mcu.dma.channels[0].active, 100, step_ms=1)


def test_a_hang_and_a_power_cut_both_end_in_the_same_game(box, uf2):
    box.settings.set("tumble", "off")
    box.start("pig", target=1000)
    box.set_next_roll(5)
    box.press("roll")
    hangs_once = (
        "import time, machine\n"
        "if machine.reset_cause() != machine.WDT_RESET:\n"
        "    machine.Pin(13, machine.Pin.IN).irq(lambda _: time.sleep(99), machine.Pin.IRQ_FALLING)"
    )
    chip = Chip(images.with_hook(hangs_once), with_data(box)).boot()
    chip.run(300)
    chip.press("right", bounce_ms=0)
    assert chip.run_until(lambda: chip.resets, 9000, step_ms=50)
    assert chip.boot().shows_the_same_as(box)

    chip.run(300)
    chip.cut_power_in = 1
    chip.press("bank")
    chip.run(500)
    assert not chip.powered
    chip = Chip(uf2, chip.filesystem()).boot()
    assert chip.shows_the_same_as(chip.twin())
    assert list(chip.match().moves()) in (["roll 5"], ["roll 5", "bank"])


@pytest.mark.slow
@pytest.mark.parametrize("operation", [1, 2, 3, 4, 6, 9])
def test_a_power_cut_during_a_fold_loses_nothing_that_was_shown(box, uf2, operation):
    box.settings.set("tumble", "off")
    box.start("pig", target=1000)
    while not 400 < len(box.journal.logs[-1].tail) <= 422:
        box.press("roll")
    before = len(list(box.match.moves()))
    chip = Chip(uf2, with_data(box), seed=operation).boot()
    chip.run(300)
    chip.cut_power_in, pressed = operation, 0
    while chip.powered:
        chip.press("roll")
        chip.run(1600)
        pressed += 1
    chip = Chip(uf2, chip.filesystem()).boot()
    assert len(list(chip.match().moves())) - before in (pressed - 1, pressed)
    assert chip.shows_the_same_as(chip.twin())
    assert chip.twin().journal.damaged == 0
