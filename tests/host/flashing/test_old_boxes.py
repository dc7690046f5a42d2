"""A box of a release that had its code among its files keeps all that it held."""

import random
import shutil
import zipfile

import pytest

from gamebox import places
from gamebox.errors import UserError
from gamebox.history.database import open_database
from gamebox.image.chips import RP2040, RP2350
from gamebox.logger.session import VirtualLogger
from gamebox.virtual.box import stored_events
from gamebox.virtual.checked import CheckedBox
from gamebox.virtual.memory_files import MemoryFiles
from gamebox_fw.store.journal import KEEP_FREE_BYTES
from tests.firmware.store.little_files import LittleFiles
from tests.host.flashing.old_boxes import ARCHIVE, brim_full, code_of, data_in, data_of, only_files
from tests.host.flashing.stand_in_pico import BOARDS
from tests.releases.differences import differences
from tools.release.evening import position


def copies():
    found = []
    for path in sorted((places.data_folder() / "pico-files").glob("*.zip")):
        with zipfile.ZipFile(path) as archive:
            found.append(only_files({name: archive.read(name) for name in archive.namelist()}))
    return found


def room_of(board):
    chip = BOARDS[board]
    return chip.files_bytes if board == chip.board_with_radio else chip.flash_bytes - chip.stock_files_at


@pytest.mark.parametrize("holding_bootsel", [False, True], ids=["running", "in BOOTSEL"])
@pytest.mark.parametrize("board", BOARDS)
def test_every_file_is_moved_and_the_game_goes_on(new_pico, flash, release, board, holding_bootsel):
    data = data_of(release)
    pico = new_pico(board, code_of(release) | data).plug_in(holding_bootsel)
    assert flash().endswith(pico.firmware)
    assert pico.copied == [""] * holding_bootsel + [pico.firmware]
    assert pico.files() == only_files(data)
    assert only_files(data).items() <= copies()[0].items()
    game = CheckedBox(1, data_in(pico.files())).game
    assert differences(release.json("box.json")["in_play"]["position"], position(game)) == []


def pulled_at(step, pico, flash):
    """False if it was over before that."""
    pico.pull_at = step
    try:
        flash()
    except UserError:
        assert not pico.plugged
    pico.pull_at = None
    return not pico.plugged


@pytest.mark.parametrize(
    ("board", "every"),
    [(RP2040.plain_board, 9), (RP2040.board_with_radio, 7)]
    + [pytest.param(board, 1, marks=pytest.mark.slow) for board in BOARDS],
)
@pytest.mark.parametrize("release", ["18339d6"], indirect=True)
def test_after_a_cable_is_pulled_at_any_step_running_it_again_loses_nothing(new_pico, flash, release, board, every):
    """It is pulled a second time too, BOOTSEL is held at random, and a box that still starts is played on."""
    chance, old = random.Random(board), code_of(release) | data_of(release)
    for step in range(1, 10**4, every):
        shutil.rmtree(places.data_folder(), ignore_errors=True)
        pico, expected = new_pico(board, old).plug_in(holding_bootsel=step % 2), only_files(data_of(release))
        if not pulled_at(step, pico, flash):
            break
        for again in (chance.randrange(1, 400), None):
            pico.plug_in()
            if pico.board and not pico.only_looking and (pico.firmware or "main.py" in pico.files(pico.own_place)):
                expected["data/played-since"] = b"%d" % chance.randrange(10**6)
                pico.write_file("data/played-since", expected["data/played-since"])
            pulled_at(again, pico.plug_in(holding_bootsel=chance.random() < 0.5), flash)
        assert (pico.files(), pico.plugged, bool(pico.firmware)) == (expected, True, True), step
        assert not list(places.data_folder().rglob("*moving*"))
    assert step > 50


@pytest.mark.parametrize(
    "board",
    [each if each == RP2040.board_with_radio else pytest.param(each, marks=pytest.mark.slow) for each in BOARDS],
)
def test_a_brim_full_box_loses_no_game_and_then_has_no_cause_to_drop_one(new_pico, flash, release, board):
    old = brim_full(code_of(release), data_of(release), room_of(board))
    pico = new_pico(board, old).plug_in()
    said, moved = flash(), pico.files()
    left = sorted(path for path in only_files(old) if path.startswith("data/") and path not in moved)
    assert left == sorted(path for path in only_files(old) if ARCHIVE in path)[: len(left)]
    assert ("the oldest stay only in" in said) == bool(left)
    assert not left or board == BOARDS[board].plain_board
    assert [path for path in moved if moved[path] != old[path]] == ["data/journal-1/head.json"] * bool(left)
    assert LittleFiles(pico.flash[pico.chip.files_at :]).free_bytes() >= KEEP_FREE_BYTES

    with open_database(None, create=True) as database:
        database.sql.execute("PRAGMA synchronous = OFF")
        box = CheckedBox(1, MemoryFiles(data_in(moved).contents, 10**7))
        logger = VirtualLogger(box, database)
        logger.finish()
        logged = [sequence for (sequence,) in database.sql.execute("SELECT sequence FROM events ORDER BY sequence")]
    assert logged == [sequence for sequence, _, _ in stored_events(data_in(old))]
    assert (logger.collector.notices, box.game.over) == ([], False)


@pytest.mark.parametrize("release", ["3e9f344"], indirect=True)
@pytest.mark.slow
def test_a_full_box_whose_move_is_cut_short_ends_the_same(new_pico, flash, release):
    old = brim_full(code_of(release), data_of(release), room_of(RP2040.plain_board))
    pico = new_pico(RP2040.plain_board, old).plug_in()
    flash()
    steps, expected = pico.steps, pico.files()
    shutil.rmtree(places.data_folder())
    pico = new_pico(RP2040.plain_board, old).plug_in()
    assert pulled_at(steps * 3 // 4, pico, flash)
    pico.plug_in()
    flash()
    assert pico.files() == expected


@pytest.mark.parametrize("release", ["3e9f344"], indirect=True)
def test_packs_that_cannot_fit_are_refused_while_the_box_is_as_it_was(new_pico, flash, release):
    old = code_of(release) | data_of(release) | {"data/words/huge.txt": bytes(800 * 1024)}
    pico = new_pico(RP2040.plain_board, old).plug_in()
    with pytest.raises(UserError, match=r"\d+ KiB too large to move; take .* word packs"):
        flash()
    assert (pico.files(RP2040.stock_files_at), pico.copied) == (only_files(old), [])


def test_other_files_beside_a_box_are_saved_after_asking(new_pico, flash, release):
    old = code_of(release) | data_of(release) | {"main.py.before-gamebox": b"blink()"}
    for board in (RP2350.plain_board, RP2350.board_with_radio):
        pico = new_pico(board, old).plug_in()
        before = bytes(pico.flash)
        with pytest.raises(UserError, match=r"1 other file \(main.py.before-gamebox\).*--yes"):
            flash(answer=False)
        assert pico.flash == before
        flash(answer=True)
        assert (pico.files(), copies()[-1]["main.py.before-gamebox"]) == (only_files(data_of(release)), b"blink()")


def test_a_box_under_a_micropython_that_is_not_known_is_moved_by_way_of_the_stock_one(new_pico, flash, release):
    pico = new_pico(RP2040.plain_board, code_of(release) | data_of(release), version=(1, 22)).plug_in()
    flash()
    assert (pico.files(), pico.copied) == (only_files(data_of(release)), ["", pico.firmware])


@pytest.mark.parametrize("release", ["18339d6"], indirect=True)
def test_games_played_in_the_middle_of_a_move_are_not_overwritten_unasked(new_pico, flash, release):
    """The image was dropped on by hand, or another computer finished the job."""
    pico = new_pico(RP2040.plain_board, code_of(release) | data_of(release)).plug_in()
    flash()
    steps = pico.steps
    pico = new_pico(RP2040.plain_board, code_of(release) | data_of(release)).plug_in()
    assert pulled_at(steps * 2 // 3, pico, flash)
    pico.firmware = "0.2.0+00000000"
    pico.plug_in().write_file("data/journal-1/tails/999", b"played since")
    with pytest.raises(UserError, match=r"used since its move was cut short.*delete .*moving\.zip"):
        flash(answer=False)
    flash(answer=True)
    assert any(copy.get("data/journal-1/tails/999") == b"played since" for copy in copies())
    assert pico.files() == only_files(data_of(release))


@pytest.mark.parametrize("release", ["18339d6"], indirect=True)
def test_another_computer_does_not_take_a_half_moved_box_for_a_whole_one(new_pico, flash, release, monkeypatch):
    pico = new_pico(RP2040.plain_board, code_of(release) | data_of(release)).plug_in()
    flash()
    steps = pico.steps
    pico = new_pico(RP2040.plain_board, code_of(release) | data_of(release)).plug_in()
    assert pulled_at(steps - 60, pico, flash)
    pico.plug_in()
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("GAMEBOX_HOME", str(places.data_folder() / "another"))
        with pytest.raises(UserError, match="Another computer or user began to move"):
            flash(answer=False)
    flash()
    assert pico.files() == only_files(data_of(release))


def test_an_old_box_is_not_changed_and_does_not_keep_the_history_from_a_backup(new_pico, release, run, tmp_path):
    pico = new_pico(RP2040.plain_board, code_of(release) | data_of(release)).plug_in()
    before = bytes(pico.flash)
    assert "`gamebox flash` updates it" in run("players", "Ann", "Bo").stderr
    saved = run("backup", tmp_path / "b.zip")
    assert (saved.returncode, "`gamebox flash` updates it" in saved.stderr, pico.flash) == (0, True, before)
