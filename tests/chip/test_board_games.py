import pytest

from shared_rules import registry
from shared_rules.listing import BOARD
from tests import evening
from tests.chip.twins import ChipTwins
from tools.gallery_board_games import CROWD

pytestmark = pytest.mark.chip


@pytest.mark.slow
def test_each_board_game_is_played_and_left(box, uf2):
    box.settings.set_roster("players", list(CROWD), list(CROWD))
    box.settings.save()
    twins = ChipTwins(uf2, box.board.data)
    for name in registry.in_group(BOARD):
        evening.begin(twins, name)
        for presses in ("roll", "left roll", "roll"):
            twins.press(presses + " 300")
            assert twins.chip.match().game.state() == twins.game.state()
            assert twins.chip.shows_the_same_as(twins)
        twins.press("bank")
        twins.press("roll 1500" if twins.table.occupied else "1500")
    assert sum(event.startswith("@close finished") for event in twins.chip.events()) == 4
    twins.chip.assert_no_errors()
