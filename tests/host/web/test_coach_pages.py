"""The coach on a game's page and on Live."""

import threading
import time

import pytest

from gamebox.coach import luck, solver
from gamebox.web.coaching import LiveOdds, Reports, percent
from shared_rules import registry

RECORD = "game: pig\nplayers: Ann, Bo\noptions: target=20\nroll 2\nbank\nroll 6\nroll 6\nroll 6\nroll 5\nbank"


def slowed(monkeypatch, module):
    """Solving lasts until the event is set."""
    release, calls, solver_for = threading.Event(), [], solver.solver_for

    def slowly(name, game, progress):
        calls.append(name)
        progress("Solving", 0.25)
        release.wait(30)
        return solver_for(name, game)

    monkeypatch.setattr(module, "solver_for", slowly)
    return release, calls


def eventually(holds):
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_page_does_not_wait_for_a_solve_or_begin_it_twice(monkeypatch):
    release, calls = slowed(monkeypatch, luck)
    reports = Reports()
    eventually(lambda: reports.of(RECORD, True).share == 0.25)
    assert not reports.of(RECORD, True).done.is_set()
    release.set()
    assert reports.of(RECORD, True).done.wait(30)
    assert (calls, reports.of(RECORD, True).telling.rows[1][-1]) == (["pig"], "100.0%")


def test_live_says_that_it_is_solving_and_then_shows_only_exact_chances(monkeypatch):
    release, _ = slowed(monkeypatch, solver)
    odds = LiveOdds(lambda: None)
    odds.follow(1, "pig", registry.new_game("pig", ["Ann", "Bo"], {"target": 20}))
    eventually(lambda: "Working out" in odds.of(1)["chances_note"])
    release.set()
    eventually(lambda: odds.of(1) == {"chances": ["62%", "38%"], "chances_note": ""})
    assert not odds.of(2)["chances"]
    odds.follow(1, "pig", registry.new_game("pig", ["Ann", "Bo", "Cy"], {"target": 20}))
    eventually(lambda: odds.of(1) == {"chances": [], "chances_note": ""})


def test_live_solves_no_game_that_is_weighed_in_points():
    names = ("pig", "poker-dice", "ship-captain-crew", "yahtzee", "threes", "hearts")
    assert tuple(filter(solver.may_know_the_chances, names)) == names[:3]


def test_nobody_is_written_off_while_they_can_win():
    assert [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "under 1%", "50%", "over 99%", "100%"]


@pytest.mark.browser
def test_the_pages_show_the_chances_and_lead_to_the_costliest_choice(evening, serve, visit):
    server = serve(*evening.web)
    evening.start("pig", ["Ann", "Bo"], target=20)
    page = visit(server.address)
    page.locator(".chance", has_text="62%").wait_for()
    evening.press("roll bank roll roll roll roll bank", 2, 6, 6, 6, 5)
    page.goto(server.address + "/games/1")
    page.locator("#luck p", has_text="costliest").get_by_text("See it").click()
    assert page.inner_text(".move") == "Move 2 of 7 · Ann banks"
    assert page.locator("#chances .line").count() == 2
