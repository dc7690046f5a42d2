"""`gamebox simulate`, and the simulation under it."""

import json
import os
import signal
import subprocess
import sys
import time
from functools import partial

import joblib
import psutil
import pytest
from typer.testing import CliRunner

from gamebox.cli import app_with
from gamebox.errors import UserError
from gamebox.opponents import simulation
from gamebox.opponents.simulation import SetUp, interval, simulate
from shared_rules.errors import Refused
from tests.host.opponents.owners_games import NOUGHTS, TWENTY_ONE, enlisted


def run(line):
    return CliRunner().invoke(app_with(["simulate"]), ["simulate", *line.split()], catch_exceptions=False).stdout


def test_json_is_in_the_order_of_the_players_and_a_head_start_follows_its_player():
    line = "pig --players easy,easy --cores 1 --games 40 --seed 1 --option target=20 -o dice=1 --json --head-start "
    result = json.loads(run(line + "2=19"))
    assert (result["options"]["target"], result["head_starts"], sum(result["wins"])) == (20, [0, 19], 40)
    assert result["wins"][1] > 28
    assert result["mean_scores"][1] >= 19 > result["mean_scores"][0]
    assert json.loads(run(line + "0,19")) == result


def test_the_table_says_whether_it_is_more_than_chance():
    line = "pig --players easy,easy --cores 1 --games 40 --seed 1 --options target=20"
    assert "Easy 2 wins most often, by more than chance." in run(line + " --head-start 2=19")
    assert "could be chance" in run(line)


def test_the_lead_goes_round_and_shared_wins_and_draws_are_counted(tmp_path):
    first_wins = TWENTY_ONE.replace("self.over = True", "self.over, self.scores = True, [2, 2, 1]")
    with enlisted(first_wins, tmp_path) as name:
        tally = simulate(SetUp(name, ["easy"] * 3), 3)
    assert tally.wins == tally.shared_wins == {0: 2, 1: 2, 2: 2}
    assert (tally.lead_wins, tally.draws) == (3, 0)
    with enlisted(NOUGHTS.replace("not any(self.scores)", "True"), tmp_path) as name:
        tally = simulate(SetUp(name, ["easy"] * 2), 2)
    assert (tally.wins.total(), tally.draws) == (0, 2)


def test_other_processes_know_an_owners_game_and_give_the_same_result(tmp_path, monkeypatch):
    monkeypatch.setattr(simulation, "_SECONDS_ALONE", 0)
    with enlisted(TWENTY_ONE, tmp_path) as name:
        alone, shared = (simulate(SetUp(name, ["fair", "easy"], seed=3), 8, workers=count) for count in (1, 2))
        assert alone == shared != simulate(SetUp(name, ["fair", "easy"], seed=4), 8, workers=1)


def test_wilsons_interval():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=0.0001)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hearts", "cannot play Hearts: real cards"),
        ("bulls-and-cows", "people must work out its secret"),
        ("risk", "nobody wins it"),
        ("chess960", "unknown game"),
        ("pig --players expert,hard", "unknown level 'hard'"),
        ("pig --players ,", "name a level"),
        ("pig --players " + "easy," * 9, "at most 8"),
        ("liars-dice --players easy", "at least 2"),
        ("pig --games 0", "must be 1 to"),
        ("pig --games 10000001", "must be 1 to"),
        ("pig --options colour=red", "unknown option"),
        ("pig --head-start 3=5", "must be 1 to 2"),
        ("pig --head-start 5", "whose"),
        ("pig --head-start 2=100", "under 100"),
        ("pig --head-start 2=1 --head-start easy=2", "two head starts"),
        ("liars-dice --head-start 2=1", "do not add up"),
    ],
)
def test_refusals(line, cause):
    with pytest.raises((UserError, Refused), match=cause):
        run(line)


def test_a_game_that_never_ends_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(simulation, "MOST_MOVES", 30)
    endless = TWENTY_ONE.replace("self.over = True", "pass")
    with enlisted(endless, tmp_path) as name, pytest.raises(UserError, match="not ended after 30 moves"):
        simulate(SetUp(name, ["easy"]), 5)


def test_a_fault_in_an_owners_game_is_blamed_on_its_line(tmp_path):
    faulty = TWENTY_ONE.replace("self.over = True", "1 / 0")
    with enlisted(faulty, tmp_path) as name, pytest.raises(UserError, match=r"game 1: .*trial\.py.*division"):
        simulate(SetUp(name, ["easy"]), 5)


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix" or joblib.cpu_count() < 2, reason="needs a process group, and two cores")
def test_ctrl_c_leaves_no_traceback_and_no_process():
    command = [sys.executable, "-m", "gamebox", "simulate", "beetle", "--games", "10000000"]
    at_a_terminal = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job would pass on ignoring it
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, start_new_session=True, preexec_fn=at_a_terminal
    ) as process:
        children = psutil.Process(process.pid).children
        while process.poll() is None and sum(child.cpu_times().user for child in children()) < joblib.cpu_count() * 2:
            time.sleep(0.1)  # until the workers have started, however busy the computer is
        os.killpg(process.pid, signal.SIGINT)
        errors = process.communicate(timeout=60)[1]  # a worker that was left would hold the pipe open
    assert (process.returncode, errors) == (130, "gamebox: stopped before the last game, so there is no result\n")
