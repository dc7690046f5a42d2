"""Resuming, room, damage and errors."""

import random

import pytest

from gamebox.image.chips import BLOCK_BYTES, RP2040
from gamebox.virtual.box import stored_events
from gamebox.virtual.checked import CheckedBox
from gamebox.virtual.memory_files import MemoryFiles
from gamebox_fw.games.dice.pig import PigScreen
from gamebox_fw.recovery import TRACEBACK_FILE
from gamebox_fw.store import journal
from gamebox_fw.store.journal import KEEP_FREE_BYTES
from shared_rules.games.dice.pig import Pig
from tests.firmware.store.little_files import LittleFiles


def play_pig_quickly(box, moves):
    """Whole games straight at the table, with its housekeeping. Yields after each game."""
    table = box.table
    while moves > 0:
        table.open("pig", ["Zoë", "José", "Grandma"], {})
        while not table.match.game.over:
            table.record("bank") if table.match.game.total >= 18 else table.roll(1)
            table.journal.commit()
            table.tidy()
            moves -= 1
        table.close()
        table.journal.commit()
        while table.tidy():
            pass
        yield


def moves_in_flash(box):
    return sum(text[0] not in "@~" for text in box.events)


@pytest.mark.parametrize(("game", "script"), [("pig", "roll roll"), ("fishbowl", "roll roll roll roll bank")])
def test_the_next_roll_and_the_next_prompt_do_not_depend_on_a_power_cut(game, script):
    cut, uncut = CheckedBox(5), CheckedBox(5)
    for box in (cut, uncut):
        box.start(game)
        box.press(script + " menu")
    cut.power_cycle()
    for box in (cut, uncut):
        box.press("roll" if box is uncut or game == "fishbowl" else "")  # out of the pause
        box.press("roll")
    assert cut.events[-1] == uncut.events[-1]
    assert cut.events[-1].startswith(("roll", "~@prompt"))


@pytest.mark.parametrize("after_ms", [100, 3900, 30_500, 59_900])
def test_a_running_clock_comes_back_paused_within_five_seconds(box, after_ms):
    box.start("countdown", seconds=60)
    box.tap("roll", 0)
    box.advance(after_ms)
    box.power_cycle()
    assert "paused" in box.text
    assert 0 <= box.screen.own.clock.left_ms() - (60_000 - after_ms) < 5000


def test_nothing_is_written_in_a_clocks_last_second_and_a_point_made_then_counts(box):
    box.start("charades", prompts="many", seconds=9)
    box.press("roll")
    box.tap("roll", 0)
    box.advance(7999)
    before = dict(box.board.data.contents)
    box.advance(300)
    box.tap("roll", 700)
    assert box.board.data.contents == before
    assert "Red: 0" in box.text
    box.advance(1)
    assert (box.events[-3], box.events[-1]) == ("got 0", "time")


def test_a_plain_pico_holds_20_000_moves_then_warns_well_before_a_game_goes():
    data = LittleFiles(blocks=RP2040.files_bytes // BLOCK_BYTES)
    box = CheckedBox(1, data)
    log = box.journal
    warned_at = None
    for _ in play_pig_quickly(box, 40_000):
        if log.dropped:
            break
        if "Nearly full" in box.notice and not warned_at:
            warned_at = moves_in_flash(box)
    assert warned_at >= 20_000
    assert data.free_bytes() > KEEP_FREE_BYTES - 8 * 1024
    assert moves_in_flash(box) > warned_at + 1000
    assert data.flash.erases / moves_in_flash(box) <= 0.25
    box.power_cycle()
    box.advance(200)
    assert box.journal.dropped == log.dropped > 0
    assert "Nearly full" in box.text


def test_games_that_a_host_has_make_room_in_silence_and_a_saved_game_stays():
    box = CheckedBox(1, MemoryFiles(capacity=KEEP_FREE_BYTES + 148 * 1024))
    box.start("charades")
    box.press("menu")
    box.choose("Save for later")
    log = box.journal
    for _ in play_pig_quickly(box, 12_000):
        log.acknowledge(log.last_sequence)
    assert (log.dropped, box.notice) == (0, "Saved under MENU")
    assert moves_in_flash(box) < 6000
    box.press("menu")
    box.choose("Charades  saved")
    assert "Pass the box" in box.text


def test_play_goes_on_when_flash_is_full_and_is_saved_when_there_is_room(box):
    box.start("pig", target=1000)
    data = box.board.data
    room, data.capacity = data.capacity, 0
    box.press("roll")
    assert "Flash full" in box.text
    box.press("roll roll")
    data.capacity = room
    box.press("roll")
    box.power_cycle()
    assert box.match.rolls == 4


@pytest.mark.parametrize("seed", range(25))
def test_damage_costs_only_its_own_game_and_is_reported(box, seed):
    box.start("charades")
    box.press("menu")
    box.choose("Save for later")
    box.start("pig", target=1000)
    box.press("roll " * 15)
    game, last = str(stored_events(box.board.data)[-1][1]), box.journal.last_sequence

    chance = random.Random(seed)
    contents = box.board.data.contents
    path = f"{journal.FOLDER}/{chance.choice(['tails', 'bodies'])}/{game}"
    at = chance.choice([at for at, byte in enumerate(contents[path]) if byte != ord("\n")])
    damage = chance.choice([bytes([contents[path][at] ^ 1]) + contents[path][at + 1 :], b"\xff" * 9, b"\n"])
    contents[path] = contents[path][:at] + damage
    box.power_cycle()
    assert "damaged" in box.text
    assert box.journal.damaged == 1
    assert box.journal.last_sequence > last
    box.press("1000 roll")
    box.power_cycle()
    box.press("menu")
    box.choose("Charades  saved")
    assert "Pass the box" in box.text


@pytest.mark.parametrize(
    "text",
    [
        b"{",
        b"[]",
        b"\xff",
        b'{"format": 9}',
        b'{"format": 1, "values": {"volume": 99}}',
        b'{"format": 1, "roster": {"players": [1]}}',
    ],
)
def test_damaged_settings_fall_back_to_defaults_with_a_notice(text):
    box = CheckedBox(1, MemoryFiles({"settings.json": text}))
    assert "Settings damaged" in box.text
    assert box.board.data.read("settings.json.damaged") == text
    box.press("menu roll roll")
    assert box.game.players == ["Player 1", "Player 2"]


def test_a_wiped_box_has_a_new_journal_id(box):
    before = box.journal.id
    box.power_cycle()
    assert box.journal.id == before
    box.board.data.write("journal-1/head.json", [b"{"])
    box.power_cycle()
    assert (box.journal.id, "repaired" in box.text) == (before, True)
    box.board.data.contents.clear()
    box.power_cycle()
    assert box.journal.id != before


def test_a_saved_game_whose_last_line_is_damaged_is_reported(box):
    box.start("pig")
    box.press("menu")
    box.choose("Save for later")
    box.press("1000 roll")
    contents = box.board.data.contents
    contents["journal-1/bodies/1"] = contents["journal-1/bodies/1"].replace(b"@aside", b"@asode")
    box.power_cycle()
    box.press("menu")
    box.choose("Pig  saved")
    assert "damaged" in box.text


def fail(*_):
    raise MemoryError


def test_an_error_gives_a_screen_a_traceback_and_a_way_back(box, monkeypatch):
    box.expect_errors = True
    box.start("pig")
    box.set_next_roll(5)
    box.press("roll")
    screen = box.text
    with monkeypatch.context() as patch:
        patch.setattr(Pig, "pass_turn", fail)
        box.press("bank")
    assert "MemoryError. Your game is safe." in box.text
    assert b"move_bank" in box.board.data.read(TRACEBACK_FILE)
    box.press("roll")
    assert box.text == screen


def test_a_game_that_cannot_be_resumed_is_set_aside(box, monkeypatch):
    box.expect_errors = True
    box.start("pig")
    monkeypatch.setattr(PigScreen, "scene", fail)
    box.power_cycle()
    box.press("600 roll")
    assert "set aside in the list" in box.text
    box.advance(5000)
    assert "MENU games" in box.text
    box.power_cycle()
    assert len(box.board.errors) == 1
    monkeypatch.undo()
    box.press("menu")
    box.choose("Pig  saved")
    assert "▸ Player 1" in box.text


def test_a_game_that_hangs_again_on_resuming_is_set_aside(box):
    box.start("pig")
    box.board.restarted_after_hang = True
    box.power_cycle()
    assert "Player 1" in box.text
    assert not box.board.data.size("resuming")
    box.board.data.write("resuming", [b"1"])
    box.power_cycle()
    assert "set aside" in box.text


@pytest.mark.parametrize("stuck", ["roll", "right"])
def test_a_stuck_button_does_not_block_the_others(box, stuck):
    box.start("pig")
    box.push_down(stuck)
    box.press("10000 menu")
    box.advance(1000)
    assert box.selected == "Resume"
