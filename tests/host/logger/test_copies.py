"""Copied, restored and damaged boxes: every game that a box has is in the history, once."""

import json
import random
import re

import pytest

from gamebox import places
from gamebox.history.review import LOST_EVENTS
from gamebox.logger.reading import PARTED
from gamebox_fw.store import lines
from tests.conftest import ROOT
from tests.host.boxes import Family, dump, edit, logged_games


def longest(logs):
    """A game that only one copy has played on is one game."""
    return sorted(log for log in logs if not any(other != log and other[: len(log)] == log for other in logs))


def test_both_copies_of_a_box_are_kept_and_the_owner_is_told_once(run):
    one = Family(1).play(2)
    other = one.copy(2).play(2)
    assert one.play(2).log().notices == []
    assert other.log().notices == [PARTED]
    assert logged_games() == sorted(one.games() | other.games())
    before = dump()
    assert (one.log().notices, other.log().notices, dump()) == ([], [], before)
    assert "6 of 6 games verified" in run("verify").stdout


def test_a_restored_box_has_its_new_games_stored_however_few_they_are():
    box = Family(1).play(1)
    restored = box.copy(2)
    box.play(30).log()
    assert restored.log().changed == set()
    assert len(restored.play(1).log().changed) == 1
    assert logged_games() == sorted(box.games() | restored.games())


def test_a_game_in_play_at_the_copy_is_kept_with_both_its_endings(run):
    one = Family(1).begin()
    one.log()
    other = one.copy(2)
    one.win().close().log()
    other.close().log()
    assert [each["outcome"] for each in run("history", "--json").data] == ["won", "abandoned"]
    assert run("verify").returncode == 0


@pytest.mark.parametrize("seed", range(8))
def test_any_play_on_any_copies_logged_in_any_order_is_stored_once(seed):
    chance, boxes, expected = random.Random(seed), [Family(seed).begin()], set()
    for step in range(60):
        box = chance.choice(boxes)
        actions = ["begin", "play", "log", "log", "copy"]
        if box.table.occupied:
            actions += ["close"] if box.table.match.game.over else ["move", "win", "close"]
            actions += ["set_aside"] * 2 if len(box.table.saved_games()) < 4 else []
        elif box.table.saved_games():
            actions += ["take_up"] * 3
        action = chance.choice(actions)
        if action == "copy":
            boxes = [*boxes[-2:], box.copy(100 * seed + step + 10)]
        else:
            getattr(box, action)()
        if action == "log":
            expected |= box.games()
            assert logged_games() == longest(expected)


def test_games_that_an_earlier_logger_passed_over_are_collected_after_all():
    box = Family(1).play(3)
    box.log()
    edit("DELETE FROM games WHERE id = 2; DELETE FROM events WHERE game = 2; UPDATE games SET anchor = 0")
    box.log()
    assert logged_games() == sorted(box.games())


def without(box, unwanted):
    """The box, with these events gone from its archive."""
    contents = dict(box.box.board.data.contents)
    for path in box.table.journal.archive.segments:
        kept = [line for line in contents[path].splitlines(True) if not unwanted(lines.decode(line[:-1]))]
        contents[path] = b"".join(kept)
    return Family(9, contents)


@pytest.mark.parametrize("logged_while_open", [False, True])
def test_a_game_whose_close_is_lost_is_flagged_and_does_not_stay_open(run, logged_while_open):
    box = Family(1).begin().win()
    if logged_while_open:
        box.log()
    box.close().play(1)
    collector = without(box, lambda entry: entry[1] == 1 and entry[2].startswith("@close")).log()
    games = run("history", "--json").data
    assert [(each["outcome"], each["problem"]) for each in games] == [("damaged", LOST_EVENTS), ("won", "")]
    assert collector.notices == [
        "Not saved, as the box no longer has them: 1 event.",
        "Saved only in part, and flagged: 1 game.",
    ]
    box.log()  # a sound copy mends it
    assert [each["problem"] for each in run("history", "--json").data] == ["", ""]


def test_damage_to_what_was_logged_already_adds_and_flags_nothing(run):
    box = Family(1).play(2)
    box.log()
    before = run("export", "--json").data
    for sequence, _ in max(box.games())[:-1]:
        assert without(box, lambda entry, lost=sequence: entry[0] == lost).log().notices == []
        assert run("export", "--json").data == before


def test_a_sound_copy_mends_a_game_whichever_event_after_its_opening_was_lost(run, tmp_path):
    box = Family(1).play(3)
    for sequence, _ in sorted(box.games())[1][1:]:
        database = tmp_path / str(sequence)
        without(box, lambda entry, lost=sequence: entry[0] == lost).log(database)
        assert [bool(each["problem"]) for each in run("history", "--json", "--db", database).data] == [0, 1, 0]
        assert box.log(database).notices == []
        assert logged_games(database) == sorted(box.games())
        assert run("verify", "--db", database).returncode == 0


def test_a_new_database_says_how_much_the_box_has_dropped_and_takes_it_from_a_copy_that_has_it():
    box = Family(1).play(12)
    first_kept = sorted(box.games())[4][0][0]
    [notice] = without(box, lambda entry: entry[0] < first_kept).log().notices
    said = re.fullmatch(r"Not saved, as the box no longer has them: (\d+) events, or about (\d+) games.", notice)
    assert (int(said[1]), int(said[2])) == (first_kept - 1, pytest.approx(4, abs=1))
    assert box.log().notices == []
    assert logged_games() == sorted(box.games())


def test_a_released_database_is_migrated_whole_and_its_box_read_again_adds_no_game(run):
    release = ROOT / "tests/releases/3e9f344"
    places.data_folder().mkdir()
    edit((release / "database.sql").read_text("utf-8"))
    before = run("history", "--json", "--hidden").data
    assert [each["ended_at"] for each in before] == [each["played_at"] for each in before]
    assert ("pig", "Pepe") in {(each["game"], each["player"]) for each in run("stats", "--json").data["feats"]}
    files = json.loads((release / "box.json").read_text("utf-8"))["files"]
    assert Family(1, {path: text.encode() for path, text in files.items()}).log().notices == []
    assert run("history", "--json", "--hidden").data == before
