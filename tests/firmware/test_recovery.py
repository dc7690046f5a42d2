"""Errors and hangs, brought about through the board alone."""

import re

import pytest

from gamebox.checks.random_play import NAMES
from gamebox.history.database import open_database
from gamebox.logger.session import VirtualLogger
from gamebox_fw.recovery import TRACEBACK_FILE
from gamebox_fw.store.journal import Journal
from shared_rules import registry
from tests.firmware.test_play import GAMES, pause_and


class AnErrorWhoseNameIsFarTooLongToFitOnTheScreenOfAnyBoxThatWasEverBuilt(Exception):
    pass


class Hang(BaseException):
    """The firmware does not catch it, so the loop stops where it is."""


def fail_once(part, method, error):
    def fail(*_):
        delattr(part, method)
        raise error

    setattr(part, method, fail)


def cause_an_error(box, error=None):
    box.expect_errors = True
    fail_once(box.board.buttons, "take", error or ValueError())
    box.wake()


def roll_a_five(box):
    box.set_next_roll(5)
    box.press("roll")
    return box.events[-1]


@pytest.fixture
def pig(box):
    box.start("pig")
    roll_a_five(box)
    return box


def assert_pig_goes_on(box):
    box.press("1000 bank")
    assert "@aside" not in box.events
    assert box.game.scores == [5, 0]


def test_what_went_wrong_in_setting_up_the_board_is_shown(box):
    box.board.notices.append("Odd wiring")
    box.power_cycle()
    assert "Odd wiring" in box.text


def test_a_second_error_is_survived_like_the_first(pig):
    for _ in range(2):
        cause_an_error(pig)
        pig.press("1000 roll")
    assert len(pig.board.errors) == 2
    assert_pig_goes_on(pig)


def test_an_error_that_stops_even_the_error_screen_is_raised(pig):
    def fail():
        if len(pig.board.errors) > 3:
            raise Hang
        raise ValueError("no buttons")

    pig.expect_errors, pig.board.buttons.take = True, fail
    with pytest.raises(ValueError, match="no buttons"):
        pig.wake()


def test_a_press_that_was_meant_for_the_game_does_not_dismiss_the_error(pig):
    cause_an_error(pig)
    pig.press("100 roll")
    assert "ValueError" in pig.text


def test_an_error_with_a_long_name_fits_on_the_screen(pig):
    cause_an_error(pig, AnErrorWhoseNameIsFarTooLongToFitOnTheScreenOfAnyBoxThatWasEverBuilt())
    assert "AnErrorWhose" in pig.text


def test_a_long_traceback_keeps_its_end(pig):
    cause_an_error(pig, ValueError("x" * 5000 + " the cause"))
    saved = pig.board.data.read(TRACEBACK_FILE)
    assert saved.endswith(b"the cause\n")
    assert len(saved) <= 2000


def test_an_error_is_survived_with_no_room_for_its_traceback(pig):
    data = pig.board.data
    room, data.capacity = data.capacity, 0
    cause_an_error(pig)
    assert not data.size(TRACEBACK_FILE)
    data.capacity = room
    pig.press("1000 roll")
    assert_pig_goes_on(pig)


@pytest.mark.parametrize("after_a_hang", [False, True])
def test_the_game_can_be_set_aside_from_the_error_screen(pig, after_a_hang):
    pig.board.restarted_after_hang = after_a_hang
    pig.power_cycle()
    cause_an_error(pig)
    pig.press("1000 bank")
    assert pig.events[-2:] == ["roll 5", "@aside"]


def test_a_game_that_hangs_twice_is_set_aside_and_the_next_game_is_not(pig):
    pig.board.restarted_after_hang = True
    fail_once(pig.board.display, "write", Hang())
    with pytest.raises(Hang):
        pig.power_cycle()
    pig.power_cycle()
    assert pig.events[-2:] == ["roll 5", "@aside"]
    pig.press("1000")
    pig.start("farkle")
    cause_an_error(pig)
    pig.press("1000 roll")
    assert pig.events.count("@aside") == 1


def test_a_sound_game_is_resumed_from_behind_a_damaged_one(pig):
    data = pig.board.data
    journal = Journal(data, pig.board.entropy, print)
    log = journal.begin_game()
    journal.add(log, "@open farkle")
    journal.commit()
    data.write(f"journal-1/tails/{log.game}", [b"rubbish\n"])
    pig.power_cycle()
    assert_pig_goes_on(pig)
    pig.power_cycle()
    assert pig.game.players == ["Player 1", "Player 2"]
    pig.leave_game()
    pig.advance(1000)
    pig.power_cycle()
    assert "@close damaged" in pig.events


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("method", ["scene", "__init__"])
def test_a_saved_game_whose_screen_raises_can_be_abandoned(box, monkeypatch, name, method):
    box.start(name, NAMES[: max(2, registry.rules_of(name).min_players)])
    screen = type(box.screen.own)
    pause_and(box, "Save for later")
    box.expect_errors = True
    monkeypatch.setattr(screen, method, lambda *_: 1 / 0)
    box.press("menu roll")
    assert box.text.endswith("BANK abandon")
    box.press("bank roll")
    assert re.match(r"@close abandoned \w{32}", box.events[-1])
    box.press("menu")
    assert "saved" not in box.text


def test_a_game_that_raises_only_at_a_press_can_be_abandoned_from_the_error_screen(pig):
    cause_an_error(pig)
    assert "MENU abandon" in pig.text
    pig.press("1000 menu roll")
    assert pig.events[-1].startswith("@close abandoned")


def test_a_logger_collects_while_the_error_screen_is_up(pig, tmp_path):
    cause_an_error(pig)
    with open_database(tmp_path / "db", create=True) as database:
        VirtualLogger(pig, database).finish()
        assert database.log_of(1)[-1][1] == "roll 5"
    assert "Oops" in pig.text
