import random
from datetime import date

import pytest

from gamebox.history import nights, queries
from gamebox.history.database import open_database
from gamebox.history.review import Review
from shared_rules.game import Game
from shared_rules.match import Match, opening
from tests.host.boxes import Family, edit
from tests.host.history.test_history import fill

PIG = "roll 6, roll 5, bank, roll 2, bank, roll 6, roll 6, roll 6, @takeback 1, bank"


def record_rows(run, game, moves, **options):
    """The game is left on the winner's screen."""
    fill(None, [[*opening(game, ["Ann", "Bo"], options, bytes(16)), *moves.split(", ")]])
    feats = run("stats", "--json").data["feats"]
    return [(each["options"], each["feat"], each["player"], each["value"]) for each in feats]


def test_a_race_has_its_fewest_turns_and_biggest_turn_as_soon_as_it_is_won(run):
    assert record_rows(run, "pig", PIG, target=20) == [
        ("target=20", "biggest turn", "Ann", 12),
        ("target=20", "biggest turn", "Bo", 2),
        ("target=20", "fewest turns", "Ann", 2),
    ]
    assert run("stats", "--json").data["records"][0] == {"game": "pig", "player": "Ann", "score": 23, "id": 1}
    assert "fewest turns" in run("stats").stdout
    assert "23" not in run("stats").stdout


def test_a_game_of_a_set_length_has_best_scores(run):
    moves = "roll 3 3 3 3 4, keep 3 3 3 3 4, roll 3 3 3 3 1, keep 3 3 3 3 1"
    assert record_rows(run, "threes", moves, rounds=1) == [
        ("rounds=1", "best score", "Bo", 1),
        ("rounds=1", "best score", "Ann", 4),
    ]


def test_rounds_won_are_no_score_to_boast_of(run):
    moves = "roll 6 5 4 6 6, bank, roll 6 5 4 1 1, bank"
    assert record_rows(run, "ship-captain-crew", moves, wins=1) == [("wins=1", "fewest turns", "Ann", 1)]


@pytest.mark.parametrize("ending", [", @undo 1", ", @undo 1, finish"])
def test_a_win_that_is_undone_or_finished_early_is_no_record(run, ending):
    assert record_rows(run, "pig", PIG + ending, target=20) == []


def test_a_game_finished_with_no_winner_counts_for_nobody(run):
    record_rows(run, "pig", "roll 6, bank, finish")
    assert not any(run("stats", "--json").data.values())


def test_a_game_belongs_to_the_night_on_which_it_was_decided():
    long_ago = "UPDATE games SET played_at = '2020-02-03T20:00:00+00:00', ended_at = '2020-02-03T20:00:00+00:00'"
    box = Family(1).begin().set_aside().begin().win()
    box.log()
    edit(long_ago)
    box.close().take_up().win().log()
    with open_database(None) as database:
        saved, left_on_the_screen = queries.games(database)
        assert (saved["played_at"][:4], nights.night_of(saved) > date(2021, 1, 1)) == ("2020", True)
        for played in (saved, left_on_the_screen):
            assert nights.recap(database, nights.night_of(played)).games == [played]


def test_a_long_game_with_undos_is_followed_rightly_with_a_few_plays_for_each_move(monkeypatch):
    chance, moves = random.Random(1), []
    for count in range(1, 2001):
        moves.append(f"roll {chance.randint(1, 6)}")
        if count % 50 == 0:
            moves.append(f"@takeback {chance.choice([1, 2, 45])}")
    log = [*opening("pig", ["Ann", "Bo"], {}, bytes(16)), *moves]
    expected, plays, play = Match(log).game.state(), [], Game.play
    monkeypatch.setattr(Game, "play", lambda game, move: plays.append(move) or play(game, move))
    box = Family(1)
    game = box.table.journal.begin_game()
    for event in log:
        box.table.journal.add(game, event)
    box.table.journal.add(game, "@aside")
    box.table.journal.commit()
    box.log()
    assert len(moves) < len(plays) < 2 * len(moves)
    assert Review(enumerate(log)).match.game.state() == expected
