"""Until it ends, a computer tells the same of two villages that differ only in their secrets."""

import re

from gamebox.history import queries
from gamebox.history.database import open_database
from gamebox.history.review import Review
from gamebox.logger.session import VirtualLogger
from gamebox.web.live import Live
from tests.firmware.games.test_werewolf import DEALS, NAME, dealt
from tools.gallery_board_games import CROWD

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
COMMANDS = [
    *("show 1", "show 1 --json", "history", "history --json", "stats --json", "verify 1", "verify --json"),
    *("coach 1", "coach 1 --move 2", "export --format csv", "export --format json", "export --format records --id 1"),
]


def first_night(roles):
    return ["point 7" if role == "wolf" else "point 1" for role in roles.split()]


def log(box, path):
    """Returns what Live then shows."""
    with open_database(path, create=True) as database:
        VirtualLogger(box, database).finish()
        live = Live(path)
        live.look(database)
        return live.state()["game"]


def test_no_command_and_no_television_can_tell_two_villages_apart(run, tmp_path):
    told = []
    for number, roles in enumerate(DEALS):
        path = tmp_path / f"{number}.db"
        live = log(dealt(roles, NAMES, *first_night(roles), "start"), path)
        assert (live["headline"], live["note"], live["clock"]["left_ms"]) == (
            "Day 1",
            "Gus died in the night",
            180_000,
        )
        answers = [run(*command.split(), "--db", path) for command in COMMANDS]
        told.append([live, *(re.sub(r"\d\d:\d\d[:\d.]*", "", each.stdout + each.stderr) for each in answers)])
        assert not re.search(r"\b(wolf|villager|point)\b", str(told[-1]))
    assert told[0] == told[1] == told[2]


def test_the_television_has_no_clock_at_night(tmp_path):
    live = log(dealt(DEALS[0], NAMES, "point 7"), tmp_path / "db")
    assert (live["headline"], live["note"], live["clock"]) == ("Bo", "Night 1", None)


def test_the_end_is_told_in_full_and_the_deal_verifies(box, run, tmp_path):
    box.start(NAME, CROWD, wolves=4)
    box.press("roll " * (1 + 2 * 16 + 4) + "menu")
    box.choose("Finish now")
    box.press("roll bank")
    live = log(box, path := tmp_path / "db")
    assert sorted(seat["score"] for seat in live["seats"]).count("wolf") == 4
    assert "The wolves were " in run("show", 1, "--db", path).stdout
    assert "1 of 1 game verified" in run("verify", "--db", path).stdout
    with open_database(path) as database:
        assert queries.game(database, 1)["options"]["wolves"] == 4


def test_a_secret_move_that_the_rules_refuse_is_explained_only_after_the_end():
    review = Review(enumerate([*dealt(DEALS[0], NAMES).events, "~point 5"]))
    assert review.problem == "the rules disagree with a move that is still secret"
    review.add(len(review.log), "@close abandoned")
    assert review.problem == "the rules disagree: no wolf points at a wolf"
