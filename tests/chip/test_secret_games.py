import pytest

from tests import evening
from tests.chip.twins import ChipTwins

pytestmark = pytest.mark.chip


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "script"),
    [
        ("battleship", ["roll pick roll roll", "bank bank roll", "roll roll", "roll right roll roll"]),
        ("bulls-and-cows", ["roll", "right roll roll left roll roll 2000"]),
        ("crack-my-code", ["roll", "roll roll 1000", "roll roll 1000", "roll"]),
        ("hangman", ["bank roll left left left roll 2000", "left left left roll", "roll roll", "roll roll 1000"]),
    ],
)
def test_each_is_played_on_the_chip(box, uf2, name, script):
    twins = ChipTwins(uf2, box.board.data)
    evening.begin(twins, name)
    for presses in script:
        twins.press(presses + " 300")
        assert twins.chip.match().game.state() == twins.game.state()
        assert twins.chip.shows_the_same_as(twins)
    assert len(list(twins.chip.match().moves())) > 1
    twins.chip.assert_no_errors()
