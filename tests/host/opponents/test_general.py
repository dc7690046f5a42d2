"""The player that a game gets when it brings no strategy, and the check of one that it brings."""

import re

import pytest

from gamebox.checks import opponents
from gamebox.checks.fault import Fault
from gamebox.opponents import playing
from gamebox.opponents.simulation import SetUp, simulate
from shared_rules import registry
from shared_rules.general_strategy import General
from shared_rules.strategy import LEVELS, decided
from tests.conftest import ROOT
from tests.host.opponents import owners_games
from tests.host.opponents.owners_games import enlisted

(OWN_STRATEGY,) = re.findall(r"```py\n(.*?)```", (ROOT / "docs/add-a-game.md").read_text("utf-8"), re.S)


def choices(name, moves, level, players=2, tries=3):
    game = registry.new_game(name, ["Ann", "Bo", "Cy"][:players])
    for move in filter(None, moves.split(", ")):
        game.play(move)
    strategy = General(b"whims", playing.tables)
    return {decided(strategy.think(game.view(game.seat), level)).move for _ in range(tries)}


def to(total):
    return ", ".join(["roll 6"] * (total // 6) + [f"roll {total % 6}"] * bool(total % 6))


@pytest.mark.parametrize(
    ("moves", "players", "easy", "fair", "expert"),
    [
        (to(8), 2, "roll", "roll", "roll"),
        (to(15), 2, "bank", "roll", "roll"),
        (to(17), 2, "bank", "bank", "roll"),  # 17 seldom stands
        (to(20), 2, "bank", "bank", "bank"),
        (f"{to(19)}, bank, {to(18)}", 2, "roll", "roll", "roll"),
        (f"{to(19)}, bank, {to(6)}", 2, "roll", "roll", "roll"),  # no one roll wins
        (f"{to(19)}, bank, {to(18)}", 3, "bank", "bank", "roll"),
        (f"{to(8)}, bank, {to(17)}", 2, "bank", "bank", "bank"),
        (to(17), 1, "bank", "bank", "bank"),
    ],
)
def test_twenty_one(tmp_path, moves, players, easy, fair, expert):
    with enlisted(owners_games.TWENTY_ONE, tmp_path) as name:
        assert [choices(name, moves, level, players) for level in LEVELS] == [{easy}, {fair}, {expert}]


@pytest.mark.parametrize("text", [owners_games.GOLF, owners_games.HIDDEN, owners_games.ROUNDS], ids=range(3))
def test_it_stops_in_time_where_low_wins_or_totals_are_secret_or_rounds_are_won(tmp_path, text):
    with enlisted(text, tmp_path) as name:
        for level in ("fair", "expert"):
            assert (choices(name, to(12), level), choices(name, to(20), level)) == ({"roll"}, {"bank"})


def test_it_is_not_fooled_by_a_blank(tmp_path):
    with enlisted(owners_games.HIDDEN, tmp_path) as name:
        assert choices(name, f"{to(19)}, bank, roll 3", "expert") == {"roll"}


def test_it_takes_a_win_and_blocks_a_loss(tmp_path):
    with enlisted(owners_games.NOUGHTS, tmp_path) as name:
        for level in LEVELS:
            assert choices(name, "mark 1, mark 4, mark 2, mark 5", level) == {"mark 3"}
        for level in ("fair", "expert"):
            assert choices(name, "mark 1, mark 5, mark 2", level) == {"mark 3"}


@pytest.mark.parametrize("name", ["farkle", "threes", "shut-the-box", "poker-dice", "liars-dice"])
def test_it_plays_games_with_keeps_and_secrets_legally_and_gets_on_with_them(name):
    game, strategy = registry.new_game(name, ["Ann", "Bo"]), General(b"whims", playing.tables)
    for number in range(40):
        list(playing.carry_out(decided(strategy.think(game.view(game.seat), "easy")), game, b"seed", number))
        if game.whole_rounds or game.over:
            return
    pytest.fail("no round was finished")


@pytest.mark.slow
@pytest.mark.parametrize("text", [owners_games.TWENTY_ONE, owners_games.NOUGHTS], ids=range(2))
@pytest.mark.parametrize("levels", [("expert", "fair"), ("fair", "easy")])
def test_each_level_beats_the_one_below(tmp_path, text, levels):
    with enlisted(text, tmp_path) as name:
        assert simulate(SetUp(name, levels), 500).beats(0, 1)


def test_the_manuals_strategy_is_used_and_passes(tmp_path):
    with enlisted(owners_games.TWENTY_ONE + OWN_STRATEGY, tmp_path) as name:
        opponents.can_play_it(name)
        plans = playing.play_out(name, registry.new_game(name, ["Ann"]), ["easy"], b"seed")
        assert [plan.hint() for plan, _ in plans][-1] == "Bank: that is near enough"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('Plan("roll"', 'Plan("twist"', "plays 'twist', which is refused"),
        ('Plan("roll", why="there is room")', '"roll"', "must return a Plan"),
        ("yield", "pass", "must `yield`"),
        ("yield", "view.total += 1; yield", "changes the game"),
    ],
)
def test_the_check_names_a_strategys_fault(tmp_path, old, new, fault):
    text = owners_games.TWENTY_ONE + OWN_STRATEGY.replace(old, new)
    with enlisted(text, tmp_path) as name, pytest.raises(Fault, match=fault):
        opponents.can_play_it(name)
