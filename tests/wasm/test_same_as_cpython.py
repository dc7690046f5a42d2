import random

import pytest

from gamebox.contents import names, packs
from gamebox.contents.files import BoxFiles
from gamebox.image.micropython import NEWEST, OLDEST
from gamebox.virtual.autoplay import play_to_the_end
from gamebox.virtual.canvas import Canvas
from gamebox.virtual.memory_files import MemoryFiles
from gamebox_fw.store import settings
from shared_rules import registry
from tests import evening, every_roll
from tests.wasm.micropython import VERSIONS
from tests.wasm.twins import WasmTwins

pytestmark = pytest.mark.wasm


def test_the_oldest_and_the_newest_micropython_that_are_accepted_are_tested():
    assert [VERSIONS[0], VERSIONS[-1]] == ["{}.{}".format(*version) for version in (OLDEST, NEWEST)]


@pytest.mark.parametrize("version", [pytest.param(VERSIONS[0], marks=pytest.mark.slow), VERSIONS[-1]])
def test_every_game_gives_the_same_screens_and_the_same_journal_through_a_power_cut(micropython, version):
    box = WasmTwins(micropython(version), evening.flash_before_the_evening())
    box.press("roll right pick roll")
    for name in [name for name in evening.GAMES if name in registry.names() or name == "ghost"]:
        evening.begin(box, name)
        for count, _ in zip(range(16), play_to_the_end(box, 2), strict=False):
            if count == 12 and not box.game.over and len(box.screens) == 1:
                box.power_cycle()
                break
        evening.look_round_and_leave(box)
    theirs = {path.removeprefix("data/"): content for path, content in box.flash().items() if "/archive/0" in path}
    assert theirs
    assert theirs == {path: content for path, content in box.board.data.contents.items() if "/archive/" in path}


@pytest.mark.parametrize("version", [VERSIONS[0], VERSIONS[-1]])
def test_every_kind_of_roll_gives_the_same_screens(micropython, version):
    box = WasmTwins(micropython(version), every_roll.flash_with_the_rolls())
    every_roll.play_every_kind_of_roll(box)
    box.power_cycle()
    assert box.game.name == "A"


@pytest.mark.parametrize("rounds", [1, pytest.param(60, marks=pytest.mark.slow)])
def test_random_presses_raise_nothing(micropython, rounds):
    box, chance = WasmTwins(micropython(), MemoryFiles()), random.Random(rounds)
    for _ in range(rounds):
        for _ in range(250):
            button = chance.choice(["roll", "roll", "roll", "bank", "left", "right", "right", "pick", "menu"])
            box.tap(button, chance.choice([30, 80, 80, 500]))
            box.advance(chance.choice([20, 200, 600, 600, 700, 1500, 9000]))
    assert len({event.split()[1] for event in box.events if event.startswith("@open")}) > 1


@pytest.mark.slow
def test_the_heap_does_not_grow_with_games_played(micropython):
    box, used = WasmTwins(micropython()), []
    for _ in range(20):  # the fonts' caches fill in the first dozen
        evening.begin(box, "pig")
        box.press("roll roll bank roll")
        evening.look_round_and_leave(box)
        used.append(box.heap_in_use())
    assert min(used[16:]) < min(used[12:16]) + 1024


def test_the_canvas_matches_framebuf_pixel_for_pixel(micropython):
    chance, calls = random.Random(1), []
    for _ in range(1500):
        x, y, width, height = (chance.randrange(*span) for span in ((-20, 50), (-20, 30), (1, 17), (1, 17)))
        source = f"canvas(bytearray({chance.randbytes(32)!r}), {width}, {height})"
        palette = chance.choice(["None", f"canvas(bytearray(({chance.randrange(2)}, {chance.randrange(2)})), 2, 1)"])
        blit = f"blit({source}, {x}, {y}, {chance.randrange(-1, 2)}, {palette})"
        calls.append(chance.choice([f"fill_rect({x}, {y}, {width - 1}, {height - 1}, {chance.randrange(2)})", blit]))
    script = "pixels = bytearray(120)\ntarget = canvas(pixels, 40, 21)\n"
    script += "".join(f"target.{call}; print(pixels.hex())\n" for call in calls)
    ours, theirs = [], micropython()
    exec(script, {"canvas": Canvas, "print": ours.append})
    theirs.start({})
    theirs.run("import framebuf\ncanvas = lambda *size: framebuf.FrameBuffer(*size, framebuf.MONO_VLSB)")
    assert theirs.run(script) == ours
    assert len(set(ours)) > 300


@pytest.mark.parametrize("version", [VERSIONS[0], VERSIONS[-1]])
def test_a_large_pack_in_cyrillic_and_greek_is_dealt_and_drawn_alike(micropython, version):
    files = MemoryFiles()
    packs.write_pack(BoxFiles.switched_off(files), "слова", [f"Жираф γάτα {number}" for number in range(10_000)])
    names.set_roster(BoxFiles.switched_off(files), ["Бабушка", "Γιώργος"], settings.TEAMS)
    stored = settings.Settings(files, pytest.fail)
    stored.options["charades"] = {"words": "слова", "prompts": "many"}
    stored.save()
    box = WasmTwins(micropython(version), files)
    evening.begin(box, "charades")
    box.press("roll 4000 roll 1000 roll 1000")
    assert "Жираф" in box.text
    assert len({event for event in box.events if event.startswith("~@prompt слова")}) > 1
