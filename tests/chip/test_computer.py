from itertools import islice

import pytest

from tests.chip import bench_thinking
from tests.chip.bench_top import Chip, with_data

pytestmark = pytest.mark.chip


def test_menu_pauses_the_computer_in_the_middle_of_its_thinking(box, uf2):
    box.set_next_roll(1, 2, 4, 6, 6)
    box.start("yahtzee", ["#expert", "Ann"])
    while not box.game.mid_turn:
        box.advance(50)
    chip = Chip(uf2, with_data(box)).boot()
    chip.run(60)
    assert not chip.mcu.core.waiting
    chip.play("menu 3000")
    box.press("menu")
    assert "Paused" in box.text
    assert chip.shows_the_same_as(box)
    assert chip.events()[-1] == "roll 1 2 4 6 6"
    chip.play("bank 3500")
    assert "keep 6 6" in chip.events()
    chip.assert_no_errors()


@pytest.mark.slow
@pytest.mark.parametrize("name", bench_thinking.games_with_choices())
@pytest.mark.usefixtures("uf2")
def test_the_chip_chooses_as_cpython_does(name):
    views = list(islice(bench_thinking.views_with_a_choice(name, {}), 6))
    assert len(bench_thinking.choices_on_the_chip(name, "expert", views)) == 6
