"""What the linker makes of a real MicroPython."""

import json

import pytest

from gamebox import places
from gamebox.history import queries
from gamebox.history.database import open_database
from gamebox.image import build
from gamebox.image.chips import RP2040
from gamebox.virtual.autoplay import play_to_the_end
from gamebox.virtual.memory_files import MemoryFiles
from tests import evening
from tests.chip import images
from tests.chip.bench_top import Chip, with_data
from tests.chip.test_damaged_flash import collect
from tests.chip.test_real_parts import asked
from tests.chip.twins import ChipTwins
from tests.file_systems import file_system
from tests.host.image.test_linker import CONSTANTS

pytestmark = [pytest.mark.chip, pytest.mark.usefixtures("uf2")]

PROGRAM = f"""
CONSTANTS = {CONSTANTS!r}
class Thing:
    some_new_name = ...
    def things(self):
        yield [each for each in CONSTANTS]
made = eval(repr(CONSTANTS))
print("equal", next(Thing().things()) == list(made), [hash(each) for each in made] == list(map(hash, CONSTANTS)))
print("found", getattr(Thing, "_".join(["some", "new", "name"])), CONSTANTS[9] * 3 == 3**100, repr(CONSTANTS[:9]))
import rp2, neopixel
assert not CONSTANTS, "asserts are kept"
"""


def test_frozen_constants_names_generators_and_line_numbers_are_as_written():
    chip = Chip(images.with_main("import time; time.sleep_ms(500)" + PROGRAM))
    assert chip.run_until(lambda: b">>>" in chip.serial, 2000)
    said = chip.serial.decode()
    assert "equal True True" in said
    assert f"found Ellipsis True {CONSTANTS[:9]!r}" in said
    assert 'File "main.py", line 11, in <module>\r\nAssertionError: asserts are kept' in said


def test_the_file_that_build_writes_boots_on_a_blank_pico_and_dropped_on_a_box_keeps_its_game(run, tmp_path, box):
    run("build", "--uf2", tmp_path / "box.uf2", "--micropython", places.pico_image())
    built = (tmp_path / "box.uf2").read_bytes()
    assert Chip(built).boot().shows_the_same_as(box)
    box.start("pig")
    box.press("roll")
    chip = Chip(images.with_main(""), with_data(box))
    chip.load(built)
    assert chip.boot().shows_the_same_as(box)


@pytest.mark.parametrize("is_littlefs", [True, False])
def test_the_image_for_looking_runs_and_formats_nothing_that_it_finds(is_littlefs):
    size = RP2040.flash_bytes - RP2040.stock_files_at
    found = file_system({"boot.py": b"while True: pass"}, size) if is_littlefs else b"CIRCUITP".ljust(size, b"\xff")
    chip = Chip(build.for_looking(images.stock()), found)
    assert chip.run_until(lambda: chip.cdc.dtr, 1000)
    chip.send(b"print('looking is', ONLY_LOOKING)\r")
    assert chip.run_until(lambda: b"looking is True" in chip.serial, 1000)
    assert chip.filesystem() == found


def test_a_blank_pico_rolls_plays_pig_times_charades_and_is_logged_once(uf2, tmp_path):
    twins = ChipTwins(uf2, MemoryFiles())
    twins.press("roll")
    assert twins.chip.match().game.dice == twins.game.dice
    twins.press("menu roll right right roll left left left left roll roll")  # with a lower target
    list(play_to_the_end(twins, 1))
    assert twins.chip.match().game.winners() == twins.game.winners() != []
    twins.press("bank")
    evening.begin(twins, "charades")
    while "time" not in twins.events:
        twins.press("3000" if twins.game.running else "roll")
    twins.press("3000 roll")  # past the word that was missed, as each box shuffles its own packs
    assert (twins.chip.events()[-1], twins.chip.shows_the_same_as(twins)) == (twins.events[-1], True)
    evening.look_round_and_leave(twins)
    with open_database(tmp_path / "db", create=True) as database:
        for _ in range(2):
            assert collect(twins.chip, database).version == images.firmware().version
            games = [(each["game"], each["outcome"], each["problem"]) for each in queries.games(database)]
            assert games == [("dice-tower", "finished", ""), ("pig", "won", ""), ("charades", "abandoned", "")]
            stored = database.sql.execute("SELECT count(*) FROM events").fetchone()[0]
            assert stored == len(twins.chip.events())


@pytest.mark.parametrize("listing", [b"{", b"[]", b'{"format": 2}', json.dumps({"format": 1, "title": "X"}).encode()])
def test_a_damaged_listing_of_an_own_game_costs_only_that_game(uf2, listing):
    chip = Chip(uf2, file_system({"games/dare.json": listing})).boot()
    assert asked(chip, "box.notice") == "Your game dare needs gamebox flash"
