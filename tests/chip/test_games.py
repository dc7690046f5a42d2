import pytest

from shared_rules import registry
from tests.chip.bench_top import Chip, way_to, with_data

pytestmark = pytest.mark.chip

QUICK = {
    "pig": {"target": 2},
    "ship-captain-crew": {"wins": 1},
    "charades": {"turns": 1, "seconds": 2},
    "fishbowl": {"slips": 1},
}


def next_presses(game):
    moves = game.legal_moves()
    if "start" not in moves:
        return "bank 600" if "bank" in moves else "roll 1300"
    if "slips" in game.options:
        return "roll 600 roll 600 roll 600 roll 600"
    return "roll 600 roll 3700" if game.turn else "roll 600 roll 600 roll 600"  # the second team runs out of time


@pytest.mark.parametrize("panel", ["ssd1306", "sh1106"])
def test_four_games_are_played_to_their_winners_by_button(box, uf2, pico_files, panel):
    settings = box.app.box.settings
    settings.options.update(QUICK)
    settings.set("tumble", "off")  # it is slow to emulate, and has a test of its own
    settings.set_roster("players", ["Zoë", "José"])
    chip = Chip(uf2, with_data(pico_files, box), panel=panel).boot()
    for name in QUICK:
        tones, frames = len(chip.tones), len(chip.led_frames)
        chip.play("menu roll roll 600" if name == "pig" else f"menu {way_to(name)} roll 600")
        while not chip.match().game.over:
            chip.play(next_presses(chip.match().game))
        twin = chip.twin()
        if "start" in twin.game.verbs:  # the last count is asked about first
            chip.play("roll 600")
            twin.press("roll")
        assert chip.match().name == name
        assert "win" in twin.text
        assert chip.shows_the_same_as(twin)
        assert len(chip.tones) > tones + 3
        assert len({tuple(pixels) for _, pixels in chip.led_frames[frames:]}) > 3
        chip.play("bank 600")
    assert sum(event.startswith("@close won") for event in chip.events()) == 4
    chip.assert_no_errors()


@pytest.mark.slow
@pytest.mark.parametrize("half", [0, 1])
def test_every_other_dice_game_starts_and_plays(box, uf2, pico_files, half):
    names = [name for name in registry.in_group("Dice") if name not in QUICK]
    names = names[len(names) // 2 :] if half else names[: len(names) // 2]
    box.app.box.settings.set("tumble", "off")
    box.app.box.settings.set("sound", "off")
    chip = Chip(uf2, with_data(pico_files, box)).boot()
    for name in names:
        chip.play(f"menu {way_to(name)} roll 600" + " roll 1300" * (6 if name == "liars-dice" else 1))
        assert chip.match().name == name
        assert list(chip.match().moves())
        assert chip.shows_the_same_as(chip.twin())
        chip.play("roll 1300 menu left roll 600 roll")
    assert sum(event.startswith("@close abandoned") for event in chip.events()) == len(names)
    chip.assert_no_errors()


TOOLS = {  # the presses, and the last move that they make
    "seven-up": ("roll 1200 roll left roll 300 roll", "start"),
    "camouflage": ("left left left roll 6700", "time"),
    "quiet-game": ("roll 2000 bank 600", "stop 2"),
    "chess-clock": ("pick left roll roll 500 roll 500 bank", "pass"),
    "categories": ("roll 600 roll 600 roll bank 1700 roll right roll pick right roll 600", "points 10 5"),
    "uno": ("roll right roll pick left roll 600 bank roll right roll roll 600", "adjust 1 10 -10"),
    "hearts": ("roll pick right roll right roll roll 600", "points 13 1 12"),
    "spades": ("roll roll roll roll roll 600 roll roll roll roll roll 600", "hand 3/3 3/3 3/3 3/4"),
    "euchre": ("roll right roll right roll roll 600", "hand 2 4"),
    "gin-rummy": ("roll roll roll roll 600", "knock 1 5 10"),
    "ghost": ("pick right pick roll 600", "lose 1 2"),
    "car-spotting": ("roll right roll", "point 2"),
    "twenty-questions": ("roll roll right", "back"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", TOOLS)
def test_a_clock_or_a_pad_is_found_played_and_back_after_a_power_cut(box, uf2, pico_files, name):
    presses, last_move = TOOLS[name]
    names = ["Zoë", "José", "Grandma"]
    box.app.box.settings.set_roster("players", names, names[: max(2, registry.rules_of(name).min_players)])
    chip = Chip(uf2, with_data(pico_files, box)).boot()
    chip.play(f"menu {way_to(name)} 300 roll 600 {presses}")
    assert (chip.match().name, next(chip.match().last_moves())[: len(last_move)]) == (name, last_move)
    chip.assert_no_errors()
    again = Chip(uf2, chip.filesystem()).boot()
    assert again.shows_the_same_as(chip.twin())
    again.assert_no_errors()
