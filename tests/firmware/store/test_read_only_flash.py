"""Flash that takes no writes, as in Wokwi. tests/chip/test_real_parts.py has it under littlefs."""

from itertools import islice

import pytest

from gamebox.virtual.autoplay import play_to_the_end, short_options
from gamebox.virtual.checked import CheckedBox
from gamebox.virtual.memory_files import MemoryFiles
from gamebox_fw.store.documents import READ_ONLY
from shared_rules import registry
from shared_rules.listing import GROUPS

SAYS_SO = "Read-only: not saving"


class ReadOnlyFiles(MemoryFiles):
    def write(self, *_, **__):
        raise OSError(READ_ONLY, "read-only")

    rename = make_folder = write


def test_it_says_so_and_refuses_to_save_a_game_for_later():
    box = CheckedBox(1, ReadOnlyFiles())
    assert SAYS_SO in box.text
    box.start("pig")
    box.press("5000 roll")
    assert SAYS_SO not in box.text  # not at every move
    box.press("menu")
    box.choose("Save for later")
    assert SAYS_SO in box.text
    assert box.match.name == "pig"


def test_damaged_settings_do_not_stop_it():
    box = CheckedBox(1, ReadOnlyFiles({"settings.json": b"{"}))
    box.press("roll")
    assert len(box.game.dice) == 2


@pytest.mark.slow
def test_every_game_is_played_and_none_stays_in_ram():
    box = CheckedBox(1, ReadOnlyFiles())
    box.settings.set("tumble", "off")
    for name in [name for group in GROUPS for name in registry.in_group(group)]:
        rules = registry.rules_of(name)
        box.start(name, ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"][: rules.min_players], **short_options(name))
        assert list(islice(play_to_the_end(box, 0), 60)), name
        assert len(box.journal.logs) == 1
        box.leave_game()
        box.wake()
        box.advance(3000)


@pytest.mark.parametrize("is_full", [False, True])
def test_the_error_screen_does_not_call_an_unsaved_game_safe(is_full, monkeypatch):
    box = CheckedBox(1, MemoryFiles() if is_full else ReadOnlyFiles())
    box.start("pig")
    box.board.data.capacity = 0
    box.press("roll 5000")
    box.expect_errors = True
    monkeypatch.setattr(box.screen, "press", lambda _: 1 // 0)
    box.press("roll 6000")
    assert ("Oops" in box.text, "safe" in box.text, "save" in box.text) == (True, False, True)
