import pytest

from gamebox.checks.screens import LONG_NAMES
from gamebox_fw.games.pencil.beside_board import BoardScreen
from tests.firmware.test_play import moves

TWO = ["Ann", "Bo"]


def screen_of(box) -> BoardScreen:
    return box.game_screen


def presses_to_reach(chooser):
    """By cell: the fewest presses that choose it, with both ROLLs."""
    start, fewest = (chooser.cell(), False), {}
    seen, states = {start: 0}, [start]
    for cell, aimed in states:
        if aimed:
            fewest[cell] = seen[cell, aimed] + 1
        for press in (lambda: chooser.step(1), lambda: chooser.step(-1), chooser.choose):
            chooser.point_at(cell)
            chooser.aimed = aimed
            press()
            if (state := (chooser.cell(), chooser.aimed)) not in seen:
                seen[state] = seen[cell, aimed] + 1
                states.append(state)
    return fewest


@pytest.mark.parametrize(
    ("name", "options", "places", "most"),
    [("nim", {"rows": "1-3-5-7"}, 16, 6), ("dots-and-boxes", {}, 60, 9), ("sos", {"size": 7}, 49, 8)],
)
def test_every_place_is_a_few_presses_away(box, name, options, places, most):
    box.start(name, TWO, **options)
    fewest = presses_to_reach(screen_of(box).chooser)
    assert (len(fewest), max(fewest.values())) == (places, most)


def test_nim_takes_a_row_and_then_a_count(box):
    box.start("nim", TWO)
    box.press("right roll right right")
    assert ("take 3" in box.text, moves(box)) == (True, [])
    box.press("bank left roll roll")
    assert moves(box) == ["take 1 3"]
    box.press("roll left roll roll left roll")
    assert box.game.winners() == [0]
    assert "Ann took the last" in box.text


def test_after_a_box_the_cursor_waits_at_the_next_of_the_chain(box):
    box.start("dots-and-boxes", TWO, dots=4)
    for line in ("a1 a2", "a2 a3", "a3 a4", "b1 b2", "b2 b3", "b3 b4", "a1 b1"):
        screen_of(box).play("line " + line)
    box.press("1000 roll roll")
    assert "go again" in box.text
    box.press("roll roll roll roll")
    assert box.game.scores == [0, 3]


def test_pick_changes_the_letter_for_one_move(box):
    box.start("sos", TWO)
    box.press("roll pick")
    assert "write O" in box.text
    box.press("roll roll roll")
    assert moves(box) == ["write o c3", "write s c2"]


def test_each_player_has_an_initial_of_their_own(box):
    box.start("dots-and-boxes", ["Ann", "amy", "A", "Émile"])
    assert screen_of(box).initials == ["A", "M", "1", "É"]


@pytest.mark.parametrize("name", ["nim", "dots-and-boxes", "sos"])
def test_a_hint_is_one_press_from_being_played_and_the_computer_answers(box, name):
    box.start(name, [LONG_NAMES[0], "#expert"])
    box.press("menu")
    box.choose("Hint")
    box.press("roll roll")
    assert len(moves(box)) == 1
    box.advance(800)
    assert screen_of(box).chooser.aimed
    assert "BANK" not in box.text
    box.advance(1500)
    assert (len(moves(box)), box.game.turn) == (2, 0)
    box.power_cycle()
    box.press("menu")
    box.choose("Take back" if "Take back" in box.text else "Undo")
    box.press("roll")
    assert not box.game.last
