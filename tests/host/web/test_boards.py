"""Boards on the pages and in the terminal."""

import pytest

from gamebox.checks.random_play import positions
from gamebox.history import grid_words, story
from gamebox.web.view import view_of
from shared_rules import registry
from shared_rules.grids import DOTS, LETTERS, Grid
from shared_rules.listing import PENCIL
from shared_rules.record import parse_record

MARKUP = ["<img src=x>", "</script>&lt"]


def test_the_story_ends_with_the_board_and_says_that_it_is_a_draw():
    marks = [f"mark {cell}" for cell in ("b2", "a1", "a3", "c1", "b1", "b3", "a2", "c2", "c3")]
    lines = story.tell(parse_record(["game: tic-tac-toe", "players: Ann, Bo", *marks]))
    assert lines[-8:-3] == ["    1 2 3", "  a O X X", "  b X X O", "  c O O X", "  X Ann, O Bo"]
    assert lines[-1] == "A draw: nobody wins."


def test_a_box_is_drawn_and_told_with_its_owner():
    corners = [(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)]
    grid = Grid(DOTS, ["..", ".."], ["1"], corners[3:], [(*corners[at : at + 2], at // 3) for at in range(4)])
    assert grid_words.drawn(grid, ["Ann", "Bo"]) == ["  1   2", "a +---+", "  | 2 |", "b +---+", "1 Ann, 2 Bo"]
    assert grid_words.described(grid, ["Ann", "Bo"]) == (
        "2 rows of 2. Bo's boxes: a1. Ann's lines: a1 to a2, a2 to b2 and b2 to b1. Bo's line: b1 to a1. "
        "Last move: b1 to a1."
    )


def test_words_that_happen_to_make_a_square_are_read_along_their_rows():
    assert grid_words.described(Grid(LETTERS, ["c.t", "a b", "go "]), []) == "c blank t. a space b. g o."


@pytest.mark.parametrize("name", [name for name in registry.names() if registry.listing_of(name).group == PENCIL])
def test_every_pencil_game_can_be_drawn_and_told(name):
    for game, _, _ in positions(name, 1, 30):
        assert all(board["words"].strip(".") for board in view_of(game)["grids"])
        assert all(grid_words.drawn(grid, game.players) for grid in game.view().grids())


@pytest.mark.slow
@pytest.mark.browser
@pytest.mark.parametrize("size", [(360, 740), (1920, 1080)])
def test_a_board_is_live_and_in_the_replay_with_names_as_text(evening, serve, visit, size):
    from playwright.sync_api import expect

    evening.start("four-in-a-row", MARKUP)
    server = serve(*evening.web)
    live = visit(server.address, size)
    evening.press("roll roll roll right roll " * 3 + "roll left roll")
    board = live.get_by_role("img", name="6 rows of 7")
    expect(board.locator(".solid")).to_have_count(7)
    assert MARKUP[0] + ": " in board.get_attribute("aria-label")
    expect(board).to_be_in_viewport(ratio=1)
    assert board.bounding_box()["width"] > 0.8 * min(size)

    replay = visit(server.address + "/games/1", size)
    replay.get_by_role("button", name="The end").click()
    replay.get_by_role("button", name="The move before").click()
    expect(replay.locator(".grids .solid")).to_have_count(6)
    expect(replay.locator(".grids .last")).to_have_count(1)
