import pytest

from tests.shared_rules.scripted import play, played, refusal

TWO = ["Ann", "Bo"]


@pytest.mark.parametrize(
    ("moves", "banks"),
    [("pass 5930", [5940, 5940]), ("press 5930", [5960, 5940]), ("add 1 600; pass 6000", [6030, 5940])],
)
def test_only_pass_stops_a_bank_at_99_minutes(moves, banks):
    assert played("turn-clock", "start; " + moves, TWO, per="game", seconds=5940, increment=30).scores == banks


@pytest.mark.parametrize(("kind", "banks"), [("simple", [59, 52]), ("bronstein", [62, 57])])
def test_a_delay_comes_before_the_increment(kind, banks):
    options = {"per": "game", "seconds": 60, "increment": 2, "delay": 5, "delay_kind": kind}
    assert played("turn-clock", "start; pass 57; pass 50", TWO, **options).scores == banks


def test_time_added_to_a_limit_lasts_one_move():
    game = played("turn-clock", "start; add 2 15; pass", TWO, delay=5)
    assert game.clock_ms() == 45_000
    assert play(game, "pass 40; pass").clock_ms() == 30_000


def test_no_time_is_added_for_a_player_who_is_out():
    game = played("turn-clock", "start; time", [*TWO, "Cy"], per="game")
    assert [refusal(game, move) for move in ("add 1 30", "add 2 0", "add 2")] == ["seat-out"] + ["bad-number"] * 2


def test_an_own_time_is_a_seat_option_and_follows_its_player():
    game = played("turn-clock", "allow 2 20", TWO, seconds=10)
    assert [(option.name, option.default) for option in game.seat_options()] == [("allow", 10)]
    assert game.rematch_moves(["Bo", "Ann"]) == ["allow 1 20"]
