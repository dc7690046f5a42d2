import pytest

from tests.chip.twins import ChipTwins

pytestmark = pytest.mark.chip


@pytest.mark.slow
@pytest.mark.parametrize(("name", "options"), [("tic-tac-toe", {}), ("four-in-a-row", {}), ("gomoku", {"size": 11})])
def test_a_board_is_drawn_and_played_on(box, uf2, name, options):
    box.start(name, ["Wilhelmina M", "Bartholomew"], **options)
    twins = ChipTwins(uf2, box.board.data)
    for presses in ("left roll pick", "roll 1800"):
        twins.press(presses + " 300")
        assert twins.chip.match().game.state() == twins.game.state()
        assert twins.chip.shows_the_same_as(twins)
    assert twins.game.last
    twins.chip.assert_no_errors()
