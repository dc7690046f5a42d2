import pytest

from tests.chip.bench_top import Chip, with_data
from tests.chip.twins import ChipTwins
from tests.firmware.games.test_werewolf import NAME, dealt
from tools.gallery_board_games import CROWD

pytestmark = [pytest.mark.chip, pytest.mark.slow]


def test_sixteen_are_dealt_roles_and_the_end_is_told(box, uf2):
    box.start(NAME, CROWD)
    box.advance(1000)
    twins = ChipTwins(uf2, box.board.data)
    for presses in ("2000 roll", "roll", "roll roll", "menu left left left roll roll", "pick", "roll roll roll roll"):
        twins.press(presses + " 300")
        assert twins.chip.shows_the_same_as(twins)
    assert "Night 1" in twins.text
    assert twins.chip.match().game.state() == twins.game.state()
    twins.chip.assert_no_errors()


def test_a_turn_writes_as_much_to_flash_whatever_the_role(uf2):
    sizes = set()
    for roles in ("wolf seer doctor", "seer doctor wolf", "doctor wolf seer"):
        chip = Chip(uf2, with_data(dealt(roles + " villager" * 2, CROWD[:5]))).boot()
        chip.play("2000 roll 600 pick roll 600 roll 600 roll 600")
        assert chip.events()[-1] == "@hold 1"
        sizes.add(sum(map(len, chip.data().contents.values())))
        chip.assert_no_errors()
    assert len(sizes) == 1
