"""Players, a person's page, and the same in `gamebox stats`."""

import re
import time

import pytest
from starlette.exceptions import HTTPException
from typer.testing import CliRunner

from gamebox.cli import app_with
from gamebox.coach import luck
from gamebox.history import corrections
from gamebox.history.database import open_database
from gamebox.stats import profiles
from gamebox.stats import tables as stats
from gamebox.web import people_pages
from gamebox.web.name_colours import NameColours
from gamebox.web.pages import Pages
from gamebox.web.people_luck import Fortunes
from tests.host.web.evenings import game, keep, markup, team_win, win, words
from tests.host.web.test_coach_pages import slowed

NOUGHTS = "mark a1, mark b1, mark a2, mark b2, mark a3"
THREES = "roll 3 3 3 3 3, keep 3 3 3 3 3, roll 3 3 3 3 1, keep 3 3 3 3 1"


@pytest.fixture(autouse=True)
def patient_pages(monkeypatch):
    monkeypatch.setattr(people_pages, "_PATIENCE_SECONDS", 60)


def league(teams=False):
    with open_database(None) as database:
        return profiles.league(stats.Counted(database), teams)


def fortune_of(name):
    with open_database(None) as database:
        weighing = Fortunes(None).of(database, name)
    assert (weighing.done.wait(60), weighing.trouble) == (True, "")
    return weighing.fortune


def test_teams_are_apart_from_people_even_under_the_same_name():
    keep([win("Ann", "Bo"), team_win("Ann", "Owls"), team_win("Ann", "Owls")])
    assert [(each.name, each.wins) for each in league().profiles.values()] == [("Ann", 1), ("Bo", 0)]
    assert [(each.name, each.wins) for each in league(teams=True).profiles.values()] == [("Ann", 2), ("Owls", 0)]
    assert "2 wins in 2 games, as a team. On a run of 2" in words("/players?team=Ann")
    assert re.search(r"Bo 1 game played Teams Ann 2 wins", words("/players"))
    with pytest.raises(HTTPException):
        markup("/players?name=Owls")


def test_the_last_in_the_alphabet_has_their_own_head_to_heads():
    keep([win("Zoë", "Ann", "Bo"), win("Ann", "Zoë"), win("Zoë", "Ann"), win("Cy", "Bo", "Zoë")])
    rivals = [(row["against"], row["wins"], row["losses"]) for row in league().profiles["Zoë"].rivals]
    assert rivals == [("Ann", 2, 1), ("Bo", 1, 0), ("Cy", 0, 1)]
    assert "closest contest is with Ann. Ann ahead, 2\N{EN DASH}1" in words("/players?name=Zo%C3%AB")
    assert "Ann" not in [row["against"] for row in league().profiles["Bo"].rivals]  # neither has won


def test_form_is_the_last_ten_games_under_any_of_the_names_and_none_that_is_hidden():
    keep([win("Bo", "Ann")] * 3 + [win("Annie", "Bo")] * 9 + [win("Bo", "Cy"), win("Bo", "Ann")])
    with open_database(None) as database:
        corrections.rename(database, "Annie", "Ann")
        database.sql.execute("UPDATE games SET hidden = 1 WHERE id = 14")
    ann = league().profiles["Ann"]
    assert [(each.number, each.won) for each in ann.form] == [(3, False), *((number, True) for number in range(4, 13))]
    assert (ann.streak, len(fortune_of("Ann").games)) == (9, 12)


def test_a_zero_is_a_record_only_where_low_wins_and_a_win_is_no_score():
    keep([game("tic-tac-toe", "Ann,Bo", NOUGHTS), game("threes", "Ann,Bo", THREES, rounds=1)])
    assert [(each.feat["game"], each.holders) for each in league().records] == [("threes", ["Ann"])]
    assert "Records Threes: a low score of 0" in words("/players?name=Ann")
    bo = words("/players?name=Bo")
    assert "first win is still to come" in bo
    assert ("Personal bests Threes: a low score of 1" in bo, "0 of" in bo, "0 wins" in words("/players")) == (1, 0, 0)


def test_with_only_default_names_players_says_how_to_add_some():
    assert "Who is playing?" in words("/players")
    keep([win("Player 1", "Player 2"), team_win("Red", "Blue")])
    said = words("/players")
    assert ("spell a new name" in said, 'gamebox rename "Player 1" NAME' in said) == (True, True)
    assert ['href="/setup">Set-up</a>.' in markup("/players", is_owner=each) for each in (False, True)] == [0, 1]


def test_a_family_has_different_colours_which_a_newcomer_does_not_change():
    keep([win("Zoë", "Player 4", "Ann"), team_win("Owls", "Blue"), win("Abe", "Ann")])
    with open_database(None) as database:
        assert list(map(NameColours(database), ["Zoë", "Ann", "Abe", "Owls", "Player 4", "Blue"])) == [0, 1, 2, 7, 3, 1]


def test_the_terminal_has_teams_apart_both_sides_of_a_pair_and_no_rows_of_zeros():
    keep([win("Zoë", "Ann", "Bo"), team_win("Owls", "Foxes"), game("tic-tac-toe", "Zoë,Ann", NOUGHTS)])

    def tables(*options):
        printed = CliRunner().invoke(app_with(["stats"]), ["stats", *options]).stdout
        blocks = [[line.split() for line in block.splitlines()] for block in re.split(r"\n\s*\n", printed.strip())]
        return {" ".join(block[0]): block[2:] for block in blocks}

    shown = tables()
    assert [[row[0] for row in shown[each]] for each in ("Players", "Teams")] == [
        ["Zoë", "Ann", "Bo"],
        ["Owls", "Foxes"],
    ]
    assert [row[:2] for row in shown["Head to head"]] == [["Ann", "Zoë"], ["Bo", "Zoë"], ["Zoë", "Ann"], ["Zoë", "Bo"]]
    assert {row[1] for row in shown["Wins by game"]} == {"Zoë"}
    assert {row[0] for row in shown["Records"]} == {"pig"}
    assert tables("--player", "zoë")["Head to head"] == [["Zoë", "Ann", "2", "2", "0"], ["Zoë", "Bo", "1", "1", "0"]]
    with open_database(None) as database:
        for_programs = stats.stats(database)
    assert (len(for_programs["players"]), len(for_programs["head_to_head"])) == (5, 4)


def test_luck_is_told_from_choices_for_each_side_of_the_table():
    keep([game("pig", "Ann,Bo", "roll 2, bank, roll 6, roll 6, roll 6, roll 5, bank", target=20)] * 2)
    ann, bo = words("/players?name=Ann"), words("/players?name=Bo")
    assert "The dice have been hard on Ann." in ann
    assert "at move 2 of this game of Pig, the odds are better if Ann rolls on." in ann
    assert ("kind to Bo" in bo, "as well as the coach would in 2 games" in bo, "One to try" in bo) == (1, 1, 0)


def test_low_dice_are_lucky_where_low_wins_and_a_game_without_dice_is_not_weighed():
    keep([game("threes", "Ann", THREES.rsplit(", ", 2)[0], rounds=1), game("tic-tac-toe", "Ann,Bo", NOUGHTS)])
    assert [(each.game, each.dice) for each in fortune_of("Ann").games] == [("threes", 1)]
    assert "the coach can tell how much was luck" in words("/players?name=Bo")


def test_a_page_does_not_wait_for_a_solve_and_a_game_is_weighed_once(monkeypatch):
    keep([win("Ann", "Bo")])
    monkeypatch.setattr(people_pages, "_PATIENCE_SECONDS", 0.05)
    release, calls = slowed(monkeypatch, luck)
    routes, began = Pages(None, False, False, False).routes(), time.monotonic()
    assert all("The coach is going through" in words("/players?name=" + name, routes) for name in ("Ann", "Ann", "Bo"))
    assert time.monotonic() - began < 10
    release.set()
    monkeypatch.setattr(people_pages, "_PATIENCE_SECONDS", 60)
    assert all("The dice have been" in words("/players?name=" + name, routes) for name in ("Ann", "Bo"))
    assert calls == ["pig"]


def test_a_coach_that_fails_leaves_the_rest_of_the_page(monkeypatch):
    keep([win("Ann", "Bo")])
    monkeypatch.setattr(luck, "solver_for", lambda *_: 1 / 0)
    said = words("/players?name=Ann")
    assert ("could not weigh these games" in said, "1 win in 1 game" in said) == (True, True)
