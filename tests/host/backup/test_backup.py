"""Backup, restore, delete and rename."""

import io
import json
import sys
import zipfile
from contextlib import nullcontext

import pytest

from gamebox import places
from gamebox.backup import box_contents, zip_file
from gamebox.contents.files import BoxFiles, settings_in
from gamebox.contents.reaching import box_files
from gamebox.history.database import usual_path
from gamebox.virtual.disk_files import locked_folder
from gamebox.virtual.memory_files import MemoryFiles
from tests.host.boxes import Family, dump, edit, logged_games
from tests.refusals import assert_refused


@pytest.fixture
def move_house(monkeypatch, tmp_path):
    return lambda: monkeypatch.setenv("GAMEBOX_HOME", str(tmp_path / "new laptop"))


def files_at_home():
    folder = places.virtual_box_folder()
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_new_laptop_gets_everything_and_a_second_restore_changes_nothing(run, tmp_path, move_house):
    box = Family(1).play(3).begin()
    box.log()
    edit("UPDATE games SET played_at = '2020-02-03T04:05:06+00:00', ended_at = '2020-02-03T05:00:00+00:00'")
    (tmp_path / "trip.txt").write_text("Tent")
    for command in (["players", "Zoë"], ["settings", "volume=2"], ["words", tmp_path / "trip.txt"]):
        run(*command, "--port", "virtual")
    run("play", "--data", places.virtual_box_folder(), "--press", "menu roll roll roll")
    run("rename", "Ann", "Anna")
    run("hide", 2)
    questions = [("history", "--hidden", "--json"), ("stats", "--json"), ("export", "--json")]
    answers, files = [run(*question).data for question in questions], files_at_home()
    assert run("backup", tmp_path / "all.zip").stdout.startswith("Saved 4 games")

    move_house()
    assert "4 added" in run("restore", tmp_path / "all.zip").stdout
    assert ([run(*question).data for question in questions], files_at_home()) == (answers, files)
    before = dump()
    assert "4 here already" in run("restore", tmp_path / "all.zip").stdout
    assert (dump(), files_at_home()) == (before, files)
    assert box.win().close().play().log().notices == []
    assert logged_games() == sorted(box.games())


def test_restoring_merges_with_what_a_copy_of_the_box_gave_another_database(run, tmp_path):
    one = Family(1).play(1).begin()
    other = one.copy(2).close().play(1)
    one.win().close().play(1).log()
    edit("UPDATE games SET played_at = '2020-02-03T04:05:06+00:00', approximate = 0")
    other.log(tmp_path / "other")
    run("backup", tmp_path / "one.zip")
    assert "2 added, 1 here already" in run("restore", tmp_path / "one.zip", "--db", tmp_path / "other").stdout
    one.log(tmp_path / "other")
    assert logged_games(tmp_path / "other") == sorted(one.games() | other.games())
    first = run("history", "--json", "--db", tmp_path / "other").data[0]
    assert (first["played_at"][:4], first["approximate"]) == ("2020", False)


def test_a_box_that_has_names_of_its_own_keeps_them_and_gains_the_backups():
    def box(names, **values):
        files = MemoryFiles({"words/trip.txt": names[0].encode(), f"words/{names[0]}.txt": b"Tent"})
        settings = settings_in(files)
        settings.set_roster("players", names)
        settings.values |= values
        settings._files = files
        settings.save()
        return BoxFiles.switched_off(files)

    saved, files = box_contents.copy_out(box(["Zoë", "ann"], volume=2, brightness=1)), box(["Ann"], volume=5)
    assert box_contents.merge_in(files, saved, None) == ["the pack Zoë", "names and settings"]
    settings = settings_in(files)
    assert (settings.roster["players"], settings.level("volume"), settings.level("brightness")) == (
        ["Ann", "Zoë"],
        5,
        1,
    )
    assert (files.read("words/trip.txt"), box_contents.merge_in(files, saved, None)) == (b"Ann", [])


def repacked(path, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in change(members).items():
            archive.writestr(name, data)


def with_games(old, new):
    return lambda members: members | {"games.jsonl": new.join(members["games.jsonl"].rsplit(old, 1))}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda members: {"photo.jpg": b"x"}, "it has no gamebox-backup.json"),
        (lambda members: members | {"gamebox-backup.json": json.dumps({"format": 2})}, "a newer gamebox"),
        (lambda members: members | {"games.jsonl": b""}, "games are missing"),
        (lambda members: members | {"games.jsonl": b" " * (zip_file.MAX_PART_BYTES + 1)}, "limit of 16 MiB"),
        (with_games(b'"opened":', b'"opened":-'), "not as gamebox writes"),
        (with_games(b'"ended_at":"', b'"ended_at":"x'), "not as gamebox writes"),
        (with_games(b"Ann", b"\\udceb"), "damaged"),
        (with_games(b'""}', b""), "damaged"),
    ],
)
def test_what_is_not_a_sound_backup_is_refused_before_anything_changes(run, tmp_path, change, cause):
    Family(1).play(2).log()
    run("backup", tmp_path / "b.zip")
    repacked(tmp_path / "b.zip", change)
    assert_refused(run("restore", tmp_path / "b.zip", "--db", tmp_path / "new"), cause)
    assert not (tmp_path / "new").exists()


def test_the_database_is_neither_a_backup_nor_a_place_for_one(run):
    Family(1).play().log()
    assert_refused(run("restore", places.data_folder() / "games.sqlite"), "not a whole zip")
    assert_refused(run("backup", places.data_folder() / "games.sqlite"), "the database itself")


def test_only_the_boxs_own_files_are_ever_written(run, tmp_path):
    run("backup", tmp_path / "b.zip")
    names = ("../../out.txt", "words/../../../out.txt", "words/..\\out.txt", "main.py", "words/trip.txt")
    repacked(tmp_path / "b.zip", lambda members: members | {f"virtual-box/{name}": b"Tent" for name in names})
    assert run("restore", tmp_path / "b.zip").returncode == 0
    written = {path.name for path in tmp_path.rglob("*") if path.is_file()}
    assert written - {"in-use.lock"} == {"b.zip", "games.sqlite", "trip.txt"}


def test_deleted_games_come_back_from_neither_the_box_nor_a_backup(run, tmp_path, move_house):
    box = Family(1).play(1, ["Secret", "Bo"]).play(1).begin(["Secret", "Bo"])
    box.log()
    run("backup", tmp_path / "before.zip")
    assert_refused(run("delete", 1, 9, "--yes"), "no game 9")
    assert run("delete", 1, 3, "--yes").stdout == "Deleted 2 games.\n"
    assert b"Secret" not in (places.data_folder() / "games.sqlite").read_bytes()
    assert box.win().close().play().log().notices == []
    assert "2 left out as deleted" in run("restore", tmp_path / "before.zip").stdout
    assert [each["id"] for each in run("history", "--json").data] == [2, 4]
    run("backup", tmp_path / "after.zip")
    move_house()
    run("restore", tmp_path / "after.zip")
    box.log()
    assert len(logged_games()) == 2


def test_backups_bring_the_same_games_in_either_order(run, tmp_path, monkeypatch):
    Family(1).play(1, ["Secret", "Bo"]).play(1).log()
    run("backup", tmp_path / "older.zip")
    run("delete", 1, "--yes")
    run("backup", tmp_path / "newer.zip")
    expected = logged_games()
    for order in (("older", "newer"), ("newer", "older")):
        monkeypatch.setenv("GAMEBOX_HOME", str(tmp_path / order[0]))
        for name in order:
            run("restore", tmp_path / f"{name}.zip")
        assert logged_games() == expected


@pytest.mark.parametrize("is_being_played", [False, True])
def test_a_deleted_games_names_leave_the_virtual_box_and_its_backups(run, tmp_path, move_house, is_being_played):
    family = Family(1).play(1, ["Secret", "Bo"]).play(1).begin(["Bo", "Secret"])
    family.table.record("join Secret 2")
    family.move().log()
    for path, data in family.box.board.data.contents.items():
        (places.virtual_box_folder() / path).parent.mkdir(parents=True, exist_ok=True)
        (places.virtual_box_folder() / path).write_bytes(data if path != "settings.json" else b"")
    with locked_folder(places.virtual_box_folder()) if is_being_played else nullcontext():
        run("delete", 1, 3, "--yes")
    assert (b"Secret" in b"".join(files_at_home().values())) == is_being_played
    run("backup", tmp_path / "b.zip")
    with zipfile.ZipFile(tmp_path / "b.zip") as archive:
        assert [name for name in archive.namelist() if b"Secret" in archive.read(name)] == []
    move_house()
    run("restore", tmp_path / "b.zip")
    played = run("play", "--data", places.virtual_box_folder(), "--db", usual_path(), "--press", "roll")
    assert (played.stderr, len(logged_games()), run("verify").returncode) == ("", 1, 0)


def test_bests_head_starts_and_hidden_games_are_merged(run, tmp_path, move_house):
    def keep(**parts):
        with box_files("virtual") as files:
            files.edit_settings(lambda settings: vars(settings).update(parts))

    family = Family(1).play(1, ["Ann"])
    family.log()
    race = family.box.settings.bests[0].split()[0]
    keep(bests=[f"{race} 3", "a 7", "b 9"], own_values=["pig give 5 Ann", "pig give 6 Bo"], hidden="nim sos")
    run("backup", tmp_path / "b.zip")
    move_house()
    keep(bests=[f"{race} 5", "b 1", "c 2"], own_values=["pig give 10 Bo"], hidden="sos uno")
    notes = run("restore", tmp_path / "b.zip").stderr
    with box_files("virtual") as files:
        merged = settings_in(files)
    assert sorted(merged.bests) == sorted([f"{race} 3", "a 7", "b 1", "c 2"])
    assert (merged.own_values, merged.hidden) == (["pig give 10 Bo", "pig give 5 Ann"], "sos uno nim")
    assert ("left out 1 solo best" in notes, "Bo's 'give' in pig" in notes) == (True, True)


def test_delete_asks_first(run, monkeypatch):
    Family(1).play().log()
    assert_refused(run("delete", 1), "add --yes")
    for answer, left in (("\n", 1), ("y\n", 0)):
        keyboard = type("Keyboard", (io.StringIO,), {"isatty": lambda _: True})(answer)
        monkeypatch.setattr(sys, "stdin", keyboard)
        assert "Game 1, Pig" in run("delete", 1).stdout
        assert len(logged_games()) == left


def test_after_a_rename_show_has_one_spelling_and_the_box_is_looked_at(run):
    box = Family(1).begin(["Anne", "Bo"])
    box.table.record("join Cyy")
    box.win().close().log()
    run("players", "Anne", "--port", "virtual")
    assert "The virtual box still offers Anne" in run("rename", "Anne", "Zoë").stdout
    assert "still offers" not in run("rename", "Cyy", "Di").stdout
    story = run("show", 1).stdout
    assert [name for name in ("Anne", "Cyy", "Zoë rolls", "Di joins") if name in story] == ["Zoë rolls", "Di joins"]


@pytest.mark.parametrize(("top", "slash"), [("", "/"), ("my backup/", "/"), ("a/b/", "\\")])
def test_a_backup_may_be_unzipped_and_zipped_again(run, tmp_path, move_house, top, slash):
    def zipped_again(members):
        members["games.jsonl"] = b"\xef\xbb\xbf" + members["games.jsonl"].replace(b"\n", b"\r\n") + b"\r\n"
        moved = {(top + name).replace("/", slash): data for name, data in members.items()}
        return moved | {f"__MACOSX/{top}._gamebox-backup.json": b"\0", f"{top}.DS_Store": b"\0"}

    Family(1).play(2).log()
    run("players", "Zoë", "--port", "virtual")
    run("backup", tmp_path / "b.zip")
    repacked(tmp_path / "b.zip", zipped_again)
    move_house()
    assert "2 added" in run("restore", tmp_path / "b.zip").stdout
    assert "Zoë" in run("players", "--port", "virtual").stdout


def test_a_folder_or_a_zip_of_several_backups_is_refused_with_the_remedy(run, tmp_path):
    run("backup", tmp_path / "b.zip")
    repacked(tmp_path / "b.zip", lambda old: {f"{top}/{name}": old[name] for top in "ab" for name in old})
    assert_refused(run("restore", tmp_path / "b.zip"), "several backups")
    assert_refused(run("restore", tmp_path), "zip it again")


@pytest.mark.parametrize("event", ["@close%", "@player Bo"])
def test_a_game_with_an_event_taken_out_still_fails_after_a_move(run, tmp_path, move_house, event):
    Family(1).play().log()
    edit(f"DELETE FROM events WHERE text LIKE '{event}'")
    assert "missing from the database" in run("verify").stdout
    run("backup", tmp_path / "b.zip")
    move_house()
    run("restore", tmp_path / "b.zip")
    assert run("verify").returncode == 1


@pytest.mark.parametrize(
    "damage", ["games SET options = '{'", "games SET played_at = '1x', ended_at = '1x'", "seats SET score = 'x'"]
)
def test_a_sound_backup_mends_a_damaged_row(run, tmp_path, damage):
    Family(1).play().log()
    run("backup", tmp_path / "b.zip")
    before = dump()
    edit(f"UPDATE {damage}")
    assert "1 brought up to date" in run("restore", tmp_path / "b.zip").stdout
    assert dump() == before


def test_the_owner_is_told_when_the_virtual_box_keeps_its_own_games(run, tmp_path, move_house):
    run("play", "--data", places.virtual_box_folder(), "--press", "menu roll roll roll")
    run("backup", tmp_path / "b.zip")
    assert run("restore", tmp_path / "b.zip").stderr == ""
    move_house()
    run("play", "--data", places.virtual_box_folder(), "--press", "menu")
    assert "unfinished games" in run("restore", tmp_path / "b.zip").stderr


def test_history_is_plain_about_what_it_leaves_out(run):
    Family(1).play(2).log()
    assert "1 earlier game:" in run("history", "--limit", 1).stdout
    assert "No games to show" in run("history", "--game", "yahtzee").stdout
    run("hide", 1)
    assert ["(hidden)" in line for line in run("history", "--hidden").stdout.splitlines()] == [False, True, False]
    run("hide", 2)
    assert "--hidden" in run("history").stdout


def test_damaged_settings_in_a_backup_are_not_put_on_a_box(capsys):
    files = MemoryFiles()
    assert (
        box_contents.merge_in(BoxFiles.switched_off(files), {"settings.json": b'{"format": 1, "values": 1e999}'}, None)
        == []
    )
    assert (files.contents, "damaged" in capsys.readouterr().err) == ({}, True)
