import pytest

from tests.chip import sprint
from tests.chip.bench_top import Chip, with_data

pytestmark = [pytest.mark.chip, pytest.mark.skipif(not sprint.compiled(), reason="needs a C compiler")]


@pytest.mark.parametrize("ms", [200, pytest.param(2500, marks=pytest.mark.slow)])
def test_the_quick_instructions_give_the_same_ram_and_times_as_rp2040py_alone(box, uf2, ms):
    box.start("farkle")
    image = with_data(box)

    def after_running(sprints):
        chip = Chip(uf2, image, sprints=sprints)
        chip.press("roll", after_ms=1500)
        chip.run(ms)
        assert chip.oled.changes
        return chip.now, chip.oled.changes, chip.led_frames, chip.tones, bytes(chip.mcu.sram), chip.filesystem()

    assert after_running(sprints=True) == after_running(sprints=False)
