"""Setting a countdown, the stopwatch, intervals, the turn clock and Categories."""

import pytest

from gamebox_fw import sound

BUZZER = sound.BUZZER[0][0]


def undo(box, label):
    box.press("menu")
    box.choose(label)


def test_a_paused_countdown_is_set_and_keeps_that_through_a_power_cut(box):
    box.start("seven-up")
    box.press("roll 7000")
    box.press("roll right right right 2000")
    box.power_cycle()
    assert box.text.startswith("1:15\n")
    box.tap("roll")
    box.advance(74_900)
    assert not box.game.over
    box.advance(100)
    assert box.game.over


def test_a_countdown_is_set_from_5_seconds_to_99_minutes(box):
    box.start("countdown")
    box.press("left " * 15)
    assert box.text.startswith("0:05\n")
    box.press("right " * 130)
    assert box.text.startswith("99:00\n")


def test_camouflage_buzzes_four_times(box):
    box.start("camouflage")
    for seconds in (20, 10, 5, 3):
        assert box.text.startswith(f"0:{seconds:02d}\n")
        box.tap("roll")
        box.advance(1000 * seconds)
        assert box.tones[-1] == BUZZER
        box.press("2000 roll")
    assert box.game.over


def test_the_stopwatch_is_set_stopped_and_taken_up_again(box):
    box.start("quiet-game")
    box.press("roll 22000 roll")
    assert box.text.startswith("0:22\n")
    box.press("left left roll 3000 bank")
    assert box.events[-1] == "stop 18"
    undo(box, "Undo stop")
    box.power_cycle()
    assert box.text.startswith("0:18\n◂ paused ▸")


def test_roll_passes_the_turn_at_once_and_quick_moves_cost_their_tenths(box):
    box.start("chess-clock", ["Ann", "Bo"], seconds=60, increment="none")
    for _ in range(5):
        box.tap("roll", 300)
    assert box.events[-4:] == ["pass 59.7", "pass 59.7", "pass 59.4", "pass 59.4"]


def test_a_pass_is_undone_with_the_time_that_was_left(box):
    box.start("turn-clock", ["Ann", "Bo"])
    box.press("roll 10000 roll 5000")
    undo(box, "Undo pass")
    assert box.text.startswith("Ann\n0:20\npaused")
    box.press("roll 22000")
    assert box.text.startswith("Ann is out of time\n▸ Bo")
    undo(box, "Undo buzzer")
    assert box.text.startswith("Ann\n0:30\npaused")


def test_a_turn_clock_comes_back_paused_in_the_same_turn(box):
    box.start("chess-clock", ["Ann", "Bo"])
    box.press("roll 20000 roll 2000")
    box.power_cycle()
    assert box.text.startswith("Bo\n10:00\npaused")
    assert box.game.scores == [585, 600]


def test_finishing_a_chess_clock_counts_the_move_in_progress(box):
    box.start("chess-clock", ["Ann", "Bo"])
    box.press("roll roll roll 595000 menu")
    box.choose("Finish now")
    box.press("roll")
    assert (box.game.scores, box.game.winners()) == ([10, 605], [1])


def test_leaving_a_paused_countdown_asks_first(box):
    box.start("manhunt")
    box.press("roll 200000 roll bank bank")
    assert box.text.startswith("6:40\n")


def test_a_countdown_set_on_its_face_is_not_paused_and_goes_again_with_that_time(box):
    box.start("countdown")
    box.press("right right")
    box.power_cycle()
    assert box.text.startswith("1:30\n◂ Countdown ▸\nROLL start")
    box.press("roll 5000 roll left roll 80000 roll roll")
    assert box.text.startswith("1:30\n◂ Countdown ▸")


def test_each_interval_is_set_on_its_face_and_kept(box):
    box.start("intervals", first=5, second="none", third=10)
    box.press("roll 7000 roll right")
    assert box.text.startswith("0:15\n◂ Timer 2 of 2 ▸")
    box.press("roll 18000 roll roll")
    assert box.game.lengths == [5, 15]


@pytest.mark.parametrize(("game", "face"), [("seven-up", "1:02"), ("quiet-game", "0:18")])
def test_a_running_clock_is_put_right_and_runs_on(box, game, face):
    box.start(game)
    box.press("roll 5000 right right left 2000")
    assert (box.text[:4], "ROLL pause" in box.text) == (face, True)


def test_bank_on_a_running_countdown_asks_and_no_sets_it_going(box):
    box.start("seven-up")
    box.press("roll 5000 bank 9000 bank 2000")
    assert box.text.startswith("0:53")


@pytest.mark.parametrize(
    ("kind", "after_3_s", "after_8_s"), [("simple", "1:00\ndelay: 2", "0:57"), ("bronstein", "0:57", "0:52")]
)
def test_a_delay_costs_a_quick_move_nothing(box, kind, after_3_s, after_8_s):
    box.start("turn-clock", ["Ann", "Bo"], per="game", seconds=60, delay=5, delay_kind=kind)
    box.tap("roll", 0)
    box.advance(3000)
    assert box.text.startswith("Ann\n" + after_3_s)
    box.tap("roll", 0)
    box.advance(8000)
    assert box.text.startswith("Bo\n" + after_8_s)
    box.tap("roll", 0)
    assert box.game.scores == [60, 57]
    box.advance(64_900 if kind == "simple" else 59_900)
    assert not box.game.over
    box.advance(100)
    assert box.game.winners() == [1]


def test_a_bank_grows_beyond_99_minutes(box):
    box.start("chess-clock", ["Ann", "Bo"], seconds=5940, increment=300)
    for _ in range(43):
        box.tap("roll", 0)
        box.advance(1000)
    box.press("menu")
    box.choose("Undo pass")
    assert box.text.startswith("Bo\n198:39\npaused")


@pytest.mark.parametrize("cut", [False, True])
def test_time_is_added_in_mid_move_and_taken_back(box, cut):
    box.start("chess-clock", ["Ann", "Bo"], seconds=60)
    box.press("roll 2000")
    box.power_cycle() if cut else box.press("bank")
    before = box.text
    box.press("pick roll roll 2000")
    box.power_cycle()
    assert box.text.startswith("Ann\n1:30" if cut else "Ann\n1:28")
    undo(box, "Undo added time")
    assert box.text == before
    box.press("pick right roll roll roll 1000 roll")
    assert box.text.startswith("Bo\n1:30")


def test_a_turn_clock_shows_its_end_and_says_who_was_late(box):
    box.start("turn-clock", ["Ann", "Bo"])
    box.press("roll 32000 roll 1000 roll")
    assert box.text.endswith("BANK pause/end")
    box.press("bank bank roll")
    assert [words in box.text for words in ("Bo\nwins", "Bo  on time", "Ann  late 1x")] == [True] * 3


@pytest.mark.parametrize(("game", "usual", "own"), [("turn-clock", 30, 45), ("charades", 120, 150)])
def test_an_own_time_is_given_in_set_up_and_outlasts_a_power_cut(box, game, usual, own):
    box.press("menu")
    box.choose_game(game)
    box.choose("More options")
    box.choose("Own time")
    box.press("right roll right roll bank bank")
    box.choose("Start")
    box.power_cycle()
    assert (f"allow 2 {own}" in box.events, box.game.clock_seconds()) == (True, usual)


def test_categories_never_repeats_a_letter(box):
    box.start("categories", ["Ann", "Bo"], rounds=20, seconds=10)
    box.press("roll bank")
    assert "keeps its letter" in box.text  # all twenty are needed
    for _ in range(20):
        box.press("roll 12000 roll right roll pick right roll" + " roll" * (len(box.game.hands) < 19))
    assert len({event for event in box.events if event.startswith("letter")}) == 20
    assert (box.game.over, box.game.scores) == (True, [200, 100])


def test_undo_does_not_change_the_letter(box):
    box.start("categories")
    box.press("roll")
    letter = box.game.letter
    undo(box, "Undo letter")
    box.power_cycle()
    box.press("roll")
    assert box.game.letter == letter
