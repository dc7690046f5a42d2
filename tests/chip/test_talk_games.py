import pytest

from tests import evening
from tests.chip.twins import ChipTwins

pytestmark = pytest.mark.chip


@pytest.mark.slow
def test_cards_are_dealt_and_a_fuse_goes(box, uf2):
    box.settings.options["buzz"] = {"fuse": 15}
    box.settings.save()
    twins = ChipTwins(uf2, box.board.data)
    for name, presses in (("word-ladder", "roll bank roll"), ("twenty-questions-deck", "roll " * 4 + "bank roll")):
        evening.begin(twins, name)
        twins.press(presses + " 300")
        assert twins.chip.match().game.answer
        twins.press("bank 1500")
    evening.begin(twins, "buzz")
    twins.press("roll roll 16000")
    assert twins.chip.match().game.scores[:2] == [3, 2]
    twins.chip.assert_no_errors()
