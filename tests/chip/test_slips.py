import pytest

from tests.bowls import act_one, flash_with
from tests.chip.twins import ChipTwins

pytestmark = [pytest.mark.chip, pytest.mark.slow]


def test_the_fullest_bowl_is_dealt_as_on_the_virtual_box(uf2):
    written = {team: [f"{team} żółć żółć żółć żół {number}" for number in range(100)] for team in ("Red", "Blue")}
    twins = ChipTwins(uf2, flash_with(written, "charades"))
    twins.press("menu roll roll")
    dealt = [act_one(twins) for _ in range(2)]
    twins.catch_up()
    assert [slip.split()[0] for _, slip in dealt] == ["Blue", "Red"]
    assert [event.split(" ", 3)[3] for event in twins.chip.events() if "@prompt" in event] == [s for _, s in dealt]
    twins.chip.assert_no_errors()
