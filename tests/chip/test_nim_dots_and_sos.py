import pytest

from gamebox.checks.screens import LONG_NAMES
from tests import evening
from tests.chip.twins import ChipTwins

pytestmark = pytest.mark.chip


@pytest.mark.slow
@pytest.mark.parametrize("name", ["nim", "dots-and-boxes", "sos"])
def test_the_chip_plays_and_draws_as_the_virtual_box_does(box, uf2, name):
    box.settings.set_roster("players", list(LONG_NAMES[:2]), list(LONG_NAMES[:2]))
    box.settings.save()
    twins = ChipTwins(uf2, box.board.data)
    evening.begin(twins, name)
    for presses in ("right roll left", "roll", "roll pick", "roll"):
        twins.press(presses + " 300")
        assert twins.chip.match().game.state() == twins.game.state()
        assert twins.chip.shows_the_same_as(twins)
    assert twins.game.whole_rounds == 1
    twins.chip.assert_no_errors()
