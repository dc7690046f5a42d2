"""Tic-tac-toe, four in a row and Gomoku on the box, and the choosing of a cell."""

import pytest

from gamebox_fw.parts.cell_chooser import CellChooser
from tests.firmware.test_play import moves, pause_and

PAIR = ["Ann", "Bo"]


def fewest_presses(box):
    """For each cell that can be reached, counting the ROLL that plays it."""
    chooser: CellChooser = box.game_screen.chooser
    presses = [lambda: chooser.step(1), lambda: chooser.step(-1), chooser.jump, chooser.choose]
    reached = {(chooser.cell(), False): 0}
    for (cell, aimed), count in (queue := list(reached.items())):
        for press in presses:
            chooser.point_at(cell)
            chooser.aimed = aimed
            press()
            if (state := (chooser.cell(), chooser.aimed)) not in reached:
                reached[state] = count + 1
                queue.append((state, count + 1))
    return {cell: count + 1 for (cell, aimed), count in reached.items() if aimed}


@pytest.mark.parametrize(
    ("name", "options", "cells", "most"),
    [("tic-tac-toe", {}, 9, 5), ("four-in-a-row", {}, 7, 4), ("gomoku", {}, 81, 8), ("gomoku", {"size": 11}, 121, 8)],
)
def test_every_cell_is_a_few_presses_away_and_none_is_one(box, name, options, cells, most):
    box.start(name, PAIR, **options)
    presses = fewest_presses(box)
    assert (len(presses), min(presses.values()), max(presses.values())) == (cells, 2, most)


def test_a_row_and_then_a_point_are_chosen_and_bank_goes_back(box):
    box.start("gomoku", PAIR)
    box.press("left roll right")
    assert "◂ d6 ▸" in box.text
    box.press("bank right right roll roll")
    assert moves(box) == ["mark f6"]
    box.press("roll")
    assert "◂ f5 ▸" in box.text
    box.press("right")
    assert "◂ f7 ▸" in box.text


def test_a_full_row_is_skipped(box):
    box.start("gomoku", PAIR)
    box.press("roll roll " * 9)
    assert "." not in box.game.board[4]
    box.press("right")
    assert "◂ row f ▸" in box.text


def test_a_full_column_is_skipped(box):
    box.start("four-in-a-row", PAIR)
    box.press("roll roll " * 6 + "roll right roll")
    assert moves(box) == ["drop 4"] * 6 + ["drop 5"]


@pytest.mark.parametrize("name", ["tic-tac-toe", "four-in-a-row", "gomoku"])
def test_mashing_roll_makes_no_move(box, name):
    box.start(name, PAIR)
    for _ in range(10):
        box.tap("roll", 150)
    assert moves(box) == []


def test_a_draw_says_so_beside_the_board_and_the_next_seat_begins_the_rematch(box):
    box.start("tic-tac-toe", PAIR)
    for place in ["b2", "a1", "a3", "c1", "b1", "b3", "a2", "c2"]:
        box.table.record("mark " + place)
    box.wake()
    box.power_cycle()
    box.press("roll roll")
    assert all(words in box.text for words in ("oxx", "Nobody wins", "a draw"))
    box.press("roll")
    assert box.game.players == ["Bo", "Ann"]


def test_a_hint_puts_the_cursor_on_its_move(box):
    box.start("four-in-a-row", PAIR)
    box.press("roll left roll " + "roll right roll " + "roll left roll " + "roll right roll " + "roll left roll")
    pause_and(box, "Hint")
    box.advance(500)
    assert "or Ann wins" in box.text
    box.press("roll roll")
    assert moves(box)[-2:] == ["drop 3", "drop 3"]


def test_the_computer_shows_where_it_will_play_and_names_no_button(box):
    box.start("gomoku", ["Ann", "#expert"])
    box.press("roll roll")
    while "Mark" not in box.text:
        assert "◂" not in box.text
        box.advance(50)
    planned = box.text.splitlines()[-1].lower()
    assert moves(box) == ["mark e5"]
    box.advance(4000)
    assert moves(box) == ["mark e5", planned]
    assert "O" in box.text.replace("ROLL", "")
