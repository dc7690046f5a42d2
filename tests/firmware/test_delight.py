"""Sound, light and motion are in proportion to what happened, and the box keeps count of the evening."""

import pytest

from gamebox_fw import lights, sound
from gamebox_fw.games.clocks.alarm import RINGS_FOR_MS
from gamebox_fw.store import evening
from tests.firmware.test_play import moves, roll


def heard(box, action):
    box.advance(3000)
    box.board.buzzer.tones.clear()
    action()
    box.advance(3000)
    return box.tones


def notes(melody):
    return [hertz for hertz, _ in melody if hertz]


def ends_with(tones, melody):
    return tones[-len(notes(melody)) :] == notes(melody)


def bright(box):
    return box.leds.count(max(box.leds))


def test_pigs_pitch_and_ring_climb_with_the_pot(box):
    box.start("pig", ["Ann", "Bo"])
    steps = [(heard(box, lambda: roll(box, 6))[-1], bright(box)) for _ in range(9)]
    pitches, lit = zip(*steps, strict=True)
    assert list(pitches) == sorted(set(pitches))
    assert (list(lit) == sorted(lit), lit[0], lit[-1]) == (True, 4, 12)


@pytest.mark.parametrize(("faces", "weight"), [((4,), 0), ((6,) * 2, 1), ((6,) * 4, 2), ((6,) * 9, 3)])
def test_a_bank_and_a_bust_are_as_large_as_the_pot(box, faces, weight):
    box.start("pig", ["Ann", "Bo"])
    roll(box, *faces)
    assert ends_with(heard(box, lambda: box.press("bank")), sound.GAINS[weight])
    roll(box, *faces)
    assert ends_with(heard(box, lambda: roll(box, 1)), sound.LOSSES[weight])


def test_a_bust_is_lit_in_no_seats_colour(box):
    effect = lights.of_news(["bust"], lights.RED, 1)
    assert {colour for ms in range(0, 900, 60) for colour, _ in effect(16, ms)}.isdisjoint(lights.SEAT_COLOURS)


def test_pig_marks_a_new_leader_and_a_roll_that_could_win(box):
    box.start("pig", ["Ann", "Bo"], target=20)
    for faces, leads in (((6,), False), ((4,), False), ((2,), False), ((5,), True)):
        roll(box, *faces)
        box.press("bank")
        assert ("Bo leads!" in box.text) == leads
    roll(box, 5)
    assert "to win" not in box.text
    roll(box, 2)
    assert "5 to win!\nA:15 B:9" in box.text


def test_each_of_the_three_comes_aboard_with_its_own_call_and_all_at_once_is_an_event(box):
    box.start("ship-captain-crew", ["Ann", "Bo"])
    calls = [heard(box, lambda faces=faces: roll(box, faces)) for faces in ((6, 1, 1, 1, 1), (5, 1, 1, 1), (4, 3, 3))]
    assert len({tuple(call[6:8]) for call in calls}) == 3
    assert box.text.startswith("6\nship (6) captain (5) crew (4) [3] [3]\nAnn ships 6")
    roll(box, (1, 4, 5, 6, 2))
    assert ("All at once!" in box.text, len(set(box.leds))) == (True, 8)


def pictures_after_a_win(box):
    roll(box, 6)
    box.tap("bank")
    pictures = []
    for _ in range(8):
        pictures.append(box.picture(1).tobytes())
        box.advance(300)
    return pictures


def test_confetti_falls_on_a_win_and_leaves_nothing_behind(box):
    box.start("pig", ["Ann", "Bo"], target=5)
    pictures = pictures_after_a_win(box)
    box.power_cycle()
    assert len(set(pictures)) >= 6
    assert box.picture(1).tobytes() == pictures[-1]


def test_losing_to_the_computer_gets_no_fanfare(box):
    box.start("pig", ["Ann", "#expert"], target=5)
    for face in (1, 6):
        box.set_next_roll(face)
    box.press("roll")
    while not box.game.over:
        box.advance(50)
    assert ("As calculated." in box.text, box.screen.confetti()) == (True, [])
    box.advance(3000)
    assert ends_with(box.tones, sound.DEFEAT)


def win(box, name):
    while box.game.player != name:
        roll(box, 1)
    roll(box, 6)
    box.press("bank")


def standings(box):
    box.press("menu")
    box.choose("Games won")
    text = box.text.splitlines()[1:-1]
    box.press("bank bank")
    return text


def test_rematches_keep_count_through_an_undo_and_a_power_cut(box):
    box.start("pig", ["Ann", "Bo"], target=5)
    win(box, "Ann")
    box.press("roll")
    assert box.notice == "Ann 1, Bo 0"
    win(box, "Bo")
    assert "Games: Ann 1, Bo 1" in box.text
    box.press("menu")
    box.choose("Undo bank")
    roll(box, 1)
    box.power_cycle()
    win(box, "Ann")
    assert "Games: Ann 2, Bo 0" in box.text
    assert standings(box) == ["Ann  2", "Bo  0"]


@pytest.mark.parametrize("last_presses", ["bank 1000", "1000"])
def test_the_standings_run_across_games_and_begin_again_on_another_evening(box, last_presses):
    for players, winner in ((["Ann", "Bo"], "Bo"), (["Ann", "Bo", "Cy"], "Bo")):
        box.press("bank" if box.table.occupied else "0")
        box.start("pig", players, target=5)
        win(box, winner)
    assert "Games:" not in box.text
    box.press(last_presses)
    box.power_cycle()
    box.press("bank" if box.table.occupied else "0")
    assert standings(box) == ["Bo  2", "Ann  0", "Cy  0"]
    box.start("pig", ["Ann", "Bo"], target=5)
    box.power_cycle()
    win(box, "Ann")
    box.press("bank")
    assert standings(box) == ["Ann  1", "Bo  0"]


def test_damaged_standings_stop_nothing(box):
    box.board.data.write(evening.PATH, [b'{"format":1,"wins":[3]}'])
    box.power_cycle()
    box.start("pig", ["Ann", "Bo"], target=5)
    win(box, "Ann")
    assert standings(box) == ["Ann  1", "Bo  0"]


@pytest.mark.parametrize("button", ["roll", "bank", "left", "menu"])
@pytest.mark.parametrize("after_ms", [300, 20_000])
def test_a_countdown_rings_until_a_press_which_does_nothing_else(box, button, after_ms):
    box.start("countdown", seconds=5)
    box.tap("roll", 0)
    box.advance(5000 + after_ms)
    assert box.board.buzzer.tones[-1][0] > box.board.now() - 1000
    box.press(button)
    assert heard(box, lambda: None) == []
    assert (box.text, moves(box)) == ("Time's up!\nROLL again BANK done", ["start", "time"])


def test_a_countdown_that_nobody_hears_stops_after_a_minute(box):
    box.start("countdown", seconds=5)
    box.tap("roll", 0)
    began = box.board.now() + 5000
    box.advance(100_000)
    assert RINGS_FOR_MS - 1500 < box.board.buzzer.tones[-1][0] - began <= RINGS_FOR_MS


def test_a_farkle_shows_which_dice_were_thrown(box):
    box.start("farkle", ["Ann", "Bo"])
    roll(box, (5, 3, 4, 4, 4, 6), (3, 6))
    assert box.text.startswith("Ann farkles\n(5) [3] (4) (4) (4) [6]")


def test_yahtzee_names_the_box_that_it_filled(box):
    box.start("yahtzee", ["Ann", "Bo"])
    roll(box, (4, 4, 4, 2, 2))
    box.press("bank roll")
    assert box.text.startswith("Ann: 25 in full house")


def test_categories_and_hot_potato_bring_their_own_topics_and_keep_them(box):
    for name, lines in (("categories", 4), ("hot-potato", 1)):
        box.start(name)
        box.press("roll")
        deck = box.board.assets["decks/topics.txt" if lines == 1 else "decks/categories.txt"].decode().splitlines()
        shown = [item[5] for item in box.scene if item[5] in deck]
        box.power_cycle()
        assert (len(set(shown)), [item[5] for item in box.scene if item[5] in deck]) == (lines, shown)
        box.leave_game()
        box.wake()
        small = box.app.box.font("small")
        assert max(map(small.width, deck[1:])) <= (128 if lines == 1 else 64)


def test_a_power_cut_on_the_winners_screen_loses_no_wins_if_a_rematch_follows(box):
    box.start("pig", ["Ann", "Bo"], target=5)
    win(box, "Ann")
    box.power_cycle()
    box.press("roll")
    win(box, "Ann")
    assert standings(box) == ["Ann  2", "Bo  0"]


def test_each_of_the_intervals_rings_until_a_press(box):
    box.start("intervals")
    box.tap("roll", 0)
    box.advance(1000 * box.game.clock_seconds() + 20_000)
    assert (box.game.over, box.text) == (False, "Time's up!\nROLL stop ringing")
