import pytest

from tests import evening
from tests.chip.twins import ChipTwins

pytestmark = [pytest.mark.chip, pytest.mark.slow]


@pytest.mark.parametrize(
    ("name", "options", "script"),
    [
        ("charades", {"turns": 1}, ["roll bank roll 2000 roll", "roll roll 5000 roll", "roll 1000", "roll 2000"]),
        ("ship-captain-crew", {"wins": 1}, ["roll 1500"] * 12 + ["2000 roll 2000"]),
        ("categories", {}, ["roll"]),
        ("hot-potato", {}, ["0"]),
        ("battleship", {"touching": "no", "size": 6}, ["roll roll", "roll bank roll", "roll roll roll"]),
    ],
)
def test_the_chip_shows_what_the_virtual_box_does(box, uf2, name, options, script):
    box.settings.seat("players", ["Ann", "Bo", "Cy", "Zoë"])
    box.settings.set_own_value("charades", "pack", "Ann", "early-readers")
    box.settings.options[name] = options
    box.settings.save()
    twins = ChipTwins(uf2, box.board.data)
    evening.begin(twins, name)
    for presses in script:
        twins.press(presses + " 300")
        assert twins.chip.match().game.scores == twins.game.scores
        assert twins.chip.shows_the_same_as(twins), twins.text
    twins.chip.assert_no_errors()


def test_the_countdown_rings_on_until_a_press(box, uf2):
    box.settings.options["countdown"] = {"seconds": 5}
    box.settings.save()
    twins = ChipTwins(uf2, box.board.data)
    evening.begin(twins, "countdown")
    twins.press("roll 15000")
    assert twins.chip.now - twins.chip.tones[-1] < 1500
    twins.press("bank 3000")
    assert twins.chip.now - twins.chip.tones[-1] > 3000
    assert (twins.chip.shows_the_same_as(twins), twins.game.over) == (True, True)
