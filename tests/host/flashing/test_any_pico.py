"""`gamebox flash` from each state that a Pico comes in."""

from types import SimpleNamespace

import pytest

from gamebox.device import bootsel, ports
from gamebox.errors import UserError
from gamebox.flashing import steps
from gamebox.image.chips import CHIPS, RP2040, RP2350
from gamebox.own_games import folder, loading, reading
from gamebox.virtual.box import VirtualBox
from tests.conftest import ROOT
from tests.host.flashing.stand_in_pico import BOARDS
from tests.host.flashing.test_old_boxes import copies, pulled_at
from tests.host.image.stand_in import uf2_of
from tests.refusals import assert_refused

THEIRS = {"main.py": b"blink()", "lib/sensor.py": b"x" * 9000, "data/settings.json": b"{}"}


@pytest.mark.parametrize("chip", CHIPS, ids=lambda chip: chip.name)
def test_a_blank_pico_needs_no_answer_wherever_the_cable_is_pulled(new_pico, flash, chip):
    pico = new_pico(chip=chip).plug_in()
    flash()
    for step in range(1, pico.steps + 1, pico.steps // 15) if chip == RP2040 else ():
        cut = new_pico(chip=chip).plug_in()
        assert pulled_at(step, cut, flash)
        cut.plug_in()
        assert flash().endswith(cut.firmware)
    assert (pico.copied, pico.files(), copies()) == (["", pico.firmware], {}, [])


@pytest.mark.parametrize("board", BOARDS)
def test_stock_micropython_is_sent_to_bootsel_and_a_second_run_copies_nothing(new_pico, flash, board):
    pico = new_pico(board).plug_in()
    assert flash().endswith(pico.firmware)
    flash()
    assert pico.copied == [pico.firmware]


@pytest.mark.parametrize("holding_bootsel", [False, True])
def test_an_update_writes_nothing_among_the_files(new_pico, flash, holding_bootsel):
    pico = new_pico().plug_in()
    flash()
    pico.write_file("data/settings.json", b"ours")
    pico.write_file("notes.txt", b"the maker's")
    pico.firmware, before = "0.2.0+00000000", bytes(pico.flash[RP2040.files_at :])
    pico.plug_in(holding_bootsel)
    flash()
    assert (pico.flash[RP2040.files_at :], pico.firmware) == (before, pico.copied[1])


@pytest.mark.parametrize("how", ["running", "in BOOTSEL", "an old MicroPython"])
@pytest.mark.parametrize("board", BOARDS)
def test_somebody_elses_files_are_saved_after_asking_once(new_pico, flash, board, how):
    pico = new_pico(board, THEIRS, version=(1, 19) if how == "an old MicroPython" else (1, 28))
    place = pico.own_place
    pico.plug_in(how == "in BOOTSEL")
    with pytest.raises(UserError, match=r"3 other files \(data/settings.json, lib/sensor.py, main.py\).*--yes"):
        flash(answer=False)
    assert (pico.files(place), copies()) == (THEIRS, [])
    assert flash(answer=True).count("?") == 1
    assert (pico.files(), copies()) == ({}, [THEIRS])


@pytest.mark.parametrize("chip", CHIPS, ids=lambda chip: chip.name)
def test_data_that_are_no_files_are_saved_after_asking_even_after_a_no(new_pico, flash, chip):
    pico = new_pico(chip=chip)
    pico.flash[0x100000:0x100008] = b"CIRCUITP"
    pico.plug_in()
    with pytest.raises(UserError, match=r"4 KiB of data that MicroPython cannot read.*needs its own .uf2 again"):
        flash(answer=False)
    flash(answer=True)
    assert copies() == [{"flash-at-100000.bin": b"CIRCUITP".ljust(4096, b"\xff")}]


def test_a_c_program_is_sent_to_bootsel_after_asking(new_pico, flash, monkeypatch):
    pico = new_pico()
    monkeypatch.setattr(ports, "with_c_programs", lambda: [] if pico.plugged else ["COM4"])
    monkeypatch.setattr(ports, "ask_for_bootsel", lambda _: pico.plug_in())
    with pytest.raises(UserError, match="COM4 runs another program, and nothing was changed"):
        flash(answer=False)
    assert flash(answer=True).endswith(pico.firmware)


def test_it_fails_unless_the_new_firmware_answers(new_pico, flash, monkeypatch):
    new_pico().plug_in()
    monkeypatch.setattr(steps, "greeting_from", lambda _: SimpleNamespace(version="code-0123abcd"))
    with pytest.raises(UserError, match="the box answers as code-0123abcd, and not 0"):
        flash()


def test_with_no_terminal_a_question_is_a_refusal_that_names_the_flag(new_pico, run):
    pico = new_pico(RP2040.plain_board, THEIRS).plug_in()
    assert "--yes" in run("flash").stderr
    assert f"running {pico.firmware}" in run("flash", "--yes").stdout
    assert copies() == [THEIRS]


def test_a_micropython_for_the_other_chip_changes_nothing(new_pico, run, tmp_path):
    pico = new_pico().plug_in()
    (tmp_path / "other.uf2").write_bytes(uf2_of(RP2350))
    assert_refused(run("flash", "--uf2", tmp_path / "other.uf2"), "is for an RP2350, and this Pico is an RP2040")
    assert [path.name for path in pico.drive.iterdir()] == ["INFO_UF2.TXT"]


def test_no_pico_and_a_wrong_drive_say_what_to_do(new_pico, run, tmp_path):
    new_pico()
    assert_refused(run("flash"), "hold its BOOTSEL button")
    assert_refused(run("flash", "--drive", tmp_path), "not a Pico's BOOTSEL drive")


def test_stock_micropython_is_given_no_names_to_keep(new_pico, run, monkeypatch):
    """Its files overlap the firmware's, which may be there and waiting for their image."""
    monkeypatch.setattr("gamebox.device.asking.SILENCE_SECONDS", 0.2)
    pico = new_pico(RP2040.plain_board).plug_in()
    assert_refused(run("players", "Ann"), "does not answer as a gamebox")
    assert pico.files(RP2040.stock_files_at) == {}


def test_a_drive_may_vanish_as_the_copy_ends_but_not_before(tmp_path, monkeypatch):
    def vanish(_):
        raise OSError(5, "Input/output error")

    monkeypatch.setattr(bootsel.os, "fsync", vanish)
    bootsel.install(bytes(1024), tmp_path, lambda *_: None)
    monkeypatch.setattr(bootsel, "_PIECE", 512)
    with pytest.raises(UserError, match="failed"):
        bootsel.install(bytes(1024), tmp_path, lambda *_: None)


@pytest.fixture
def dare(tmp_path):
    (tmp_path / "dare.py").write_text((ROOT / "tests/twenty_one.py.txt").read_text("utf-8"), "utf-8")
    (game,) = reading.games_in(tmp_path / "dare.py")
    return game._replace(group="Dice", seats=(1, 8))


def test_the_owners_games_are_sent_when_they_change_and_taken_off_only_after_asking(new_pico, flash, dare):
    pico = new_pico().plug_in()
    assert "Sent your game dare" in flash(games=[dare])
    sent = pico.files()
    assert (sorted(sent), sent["games/shared_rules/dare.mpy"][:2]) == (
        ["games/dare.json", "games/shared_rules/dare.mpy"],
        b"M\x06",
    )
    pico.write_file("data/landmark", b"a position")
    assert "Sent" not in flash(games=[dare])
    assert "stays on the box" in flash(answer=False)
    assert pico.files() == sent | {"data/landmark": b"a position"}
    changed = dare._replace(rules=dare.rules._replace(text=dare.rules.text + "MORE = 1\n"))
    assert "in a version that is not here" in flash(answer=False, games=[changed])
    loading.enlist(dare)
    flash(games=[changed])
    assert pico.files().keys() == sent.keys()
    assert pico.files() != sent
    flash(answer=True)
    assert (pico.files(), len(pico.copied), copies()[0].keys()) == ({}, 2, sent.keys())


def test_a_game_in_play_gets_the_version_that_it_began_with_until_it_is_over(new_pico, flash, dare):
    def add_and_flash(game):
        folder.write(game)
        loading.list_installed()
        loading.keep_their_versions()
        flash(games=loading.listed.values())
        return sorted(path for path in pico.files() if path.startswith("games/"))

    pico = new_pico().plug_in()
    plain = add_and_flash(dare)
    box = VirtualBox(1)
    box.start("dare", ["Ann", "Bo"])
    pico.write_file("data/journal-1/tails/1", box.board.data.read("journal-1/tails/1"))
    changed = dare._replace(rules=dare.rules._replace(text=dare.rules.text + "MORE = 1\n"))
    earlier = [f"games/dare@{dare.version()}.json", f"games/shared_rules/dare__{dare.version()}.mpy"]
    assert add_and_flash(changed) == sorted(plain + earlier)
    pico.write_file("data/journal-1/tails/1", b"")
    assert add_and_flash(changed) == plain


def test_a_game_that_would_crowd_out_unlogged_ones_waits(new_pico, flash, dare):
    pico = new_pico().plug_in()
    flash()
    pico.write_file("data/full", bytes(760 * 1024))
    assert "no room for your game dare" in flash(games=[dare])
    assert list(pico.files()) == ["data/full"]
