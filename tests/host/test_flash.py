import contextlib
import functools
import hashlib
import http.server
import struct
import threading
from types import SimpleNamespace

import pytest
from littlefs import LittleFS, UserContext

from gamebox import places
from gamebox.device import bootsel, ports, uf2, update
from gamebox.device.checks import Checks
from gamebox.errors import UserError
from gamebox_fw.pins import PINS
from tests.box.little_files import LittleFiles
from tests.host.test_commands import assert_refused


class Pico(LittleFiles):
    def sha256(self, path):
        return hashlib.sha256(self.read(path)).hexdigest() if self.size(path) else None

    def copy(self, path, new_path):
        self.write(new_path, [self.read(path)])

    def remove(self, path):
        self.fs.remove(path, recursive=True)


def version(number):
    folder = f"code-0000000{number}"
    code = {"same.pack": b"same" * 900, "a.pack": b"a%d" % number * 900, "b.pack": b"b%d" % number * 900}
    return {"main.py": b"ours", "code.txt": folder.encode() + b"\n"} | {f"{folder}/{name}": code[name] for name in code}


def flash(pico, built):
    done = {}
    update.update(pico, built, done.__setitem__)
    return done


def runs(pico, built):
    return all(pico.read(path) == content for path, content in built.items())


def test_only_what_changed_is_sent_and_the_data_stays():
    pico = Pico()
    pico.make_folder("data")
    pico.write("data/settings.json", [b"mine"])
    assert set(flash(pico, version(1)).values()) == {"sent"}
    assert set(flash(pico, version(1)).values()) == {"kept"}
    assert list(flash(pico, version(2)).values()) == ["sent", "sent", "copied", "sent", "kept"]
    assert sorted(pico.names("")) == ["code-00000002", "code.txt", "data", "main.py"]
    assert pico.read("data/settings.json") == b"mine"


@pytest.mark.parametrize("before", [version(1), {"main.py": b"theirs"}], ids=["update", "first time"])
def test_a_cable_pulled_at_any_point_leaves_the_old_version_or_the_new(before):
    pico = Pico()
    flash(pico, before) if len(before) > 1 else pico.write("main.py", [before["main.py"]])
    images = []
    pico.flash.before_write = images.append
    flash(pico, version(2))
    assert len(images) > 30
    for image in images:
        cut = Pico(image)
        assert runs(cut, before) or runs(cut, version(2))
        flash(cut, version(2))
        assert runs(cut, version(2))
        assert cut.read(update.BACKUP) == (b"" if len(before) > 1 else b"theirs")


def test_a_file_that_arrives_damaged_is_not_used():
    pico = Pico()
    flash(pico, version(1))
    pico.write = lambda path, chunks, write=pico.write: write(path, [b"".join(chunks)[:-1]])
    with pytest.raises(UserError, match="arrived damaged"):
        flash(pico, version(2))
    assert runs(pico, version(1))


@pytest.mark.parametrize(
    "found",
    [
        ([1, 24, 1], 0x1306, "rp2"),
        ([1, 30, 0], 0x1306, "rp2"),
        ([1, 28, 0], 0x1307, "rp2"),
        ([1, 28, 0], 0x2B06, "esp32"),
    ],
)
def test_a_micropython_that_is_not_tested_is_refused_with_what_to_do(found):
    with pytest.raises(UserError, match=r"needs MicroPython 1\.25 to 1\.29.*hold BOOTSEL"):
        update.check_micropython(SimpleNamespace(call=lambda _: ["micropython", *found, ""]))


def test_an_image_of_such_a_micropython_is_refused_before_it_is_used():
    assert uf2.Image(image_for("pico", "1.25.0"), "it").board == uf2.BOARDS["pico"]
    with pytest.raises(UserError, match=r"it is MicroPython v1\.24, and the firmware needs MicroPython 1\.25"):
        uf2.Image(image_for("pico", "1.24.1"), "it")


def image_for(name, version="1.28.0"):
    board = uf2.BOARDS[name]
    pages = [f"MicroPython v{version}; {board.title} with {board.chip}".encode(), b"more"]
    return b"".join(
        struct.pack(
            "<8I476sI",
            0x0A324655,
            0x9E5D5157,
            0x2000,
            0x10000000 + 256 * at,
            256,
            at,
            2,
            board.family,
            page,
            0x0AB16F30,
        )
        for at, page in enumerate(pages)
    )


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    """A folder that is served on loopback in place of the official site."""
    folder = tmp_path / "site"
    folder.mkdir()
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv(bootsel.URL_VARIABLE, f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(places, "cache_folder", lambda: tmp_path / "cache")
        yield folder
        server.shutdown()


@pytest.fixture
def drive(tmp_path):
    (tmp_path / "RPI-RP2").mkdir()
    (tmp_path / "RPI-RP2/INFO_UF2.TXT").write_text("UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n")
    return tmp_path / "RPI-RP2"


def quietly(*_):
    pass


def test_micropython_is_downloaded_checked_cached_and_copied_to_the_drive(downloads, drive, monkeypatch):
    from gamebox.commands.device import _install_micropython

    served = downloads / f"RPI_PICO_W-{bootsel.RELEASE}.uf2"
    for content, cause in (
        (b"<html>", "not a whole"),
        (image_for("pico-w")[:512], "not a whole"),
        (image_for("pico"), "is for"),
    ):
        served.write_bytes(content)
        with pytest.raises(UserError, match=cause):
            bootsel.official_image(uf2.BOARDS["pico-w"], quietly)
    served.write_bytes(image_for("pico-w"))
    bootsel.official_image(uf2.BOARDS["pico-w"], quietly)
    served.unlink()
    with pytest.raises(UserError, match="404"):
        bootsel.official_image(uf2.BOARDS["pico"], quietly)

    monkeypatch.setattr(
        bootsel.psutil, "disk_partitions", lambda: [SimpleNamespace(mountpoint=each) for each in (downloads, drive)]
    )
    monkeypatch.setattr(
        ports, "attached", lambda: ["COM3", "COM7"] if (drive / "micropython.uf2").exists() else ["COM3"]
    )
    monkeypatch.setattr(ports, "open_port", lambda *_: SimpleNamespace(close=quietly))
    assert _install_micropython(None, "pico-w", None, None, yes=True) == "COM7"
    assert (drive / "micropython.uf2").read_bytes() == image_for("pico-w")


@pytest.mark.parametrize(
    ("options", "installs", "advice"),
    [
        ([], "Pico.", "Pico W's loses its games, names and words: it needs --board pico-w."),
        (["--board", "pico-w"], "Pico W.", "Pico's loses its games, names and words: it needs --board pico."),
    ],
)
def test_a_pico_in_bootsel_mode_is_left_alone_until_its_owner_agrees(
    gamebox, downloads, drive, options, installs, advice
):
    result = gamebox("flash", "--drive", drive, *options)
    assert result.returncode != 0
    assert "nothing was changed; --yes" in result.stderr
    assert f"MicroPython for the Raspberry Pi {installs}" in result.stdout
    assert advice in result.stdout
    assert [path.name for path in drive.iterdir()] == ["INFO_UF2.TXT"]


@pytest.mark.parametrize("agrees", [True, False])
def test_the_owner_is_asked_at_a_terminal_for_an_image_of_their_own_too(drive, tmp_path, monkeypatch, agrees):
    from gamebox.commands import device

    (tmp_path / "w.uf2").write_bytes(image_for("pico-w"))
    questions = []
    monkeypatch.setattr(device.sys, "stdin", SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr(device.typer, "confirm", lambda question: questions.append(question) or agrees)
    monkeypatch.setattr(ports, "attached", list)
    monkeypatch.setattr(ports, "open_port", lambda *_: SimpleNamespace(close=quietly))
    with contextlib.nullcontext() if agrees else pytest.raises(UserError, match="nothing was changed"):
        device._install_micropython("COM7", None, tmp_path / "w.uf2", drive, yes=False)
    assert questions == ["Is this Pico new, or did it have the Raspberry Pi Pico W's MicroPython?"]
    assert (drive / "micropython.uf2").exists() == agrees


@pytest.mark.parametrize("name", uf2.BOARDS)
def test_the_advice_for_an_old_micropython_names_the_board_that_keeps_the_games(name):
    board = uf2.BOARDS[name]
    found = ["micropython", [1, 24, 1], 0x1306, "rp2", f"{board.title} with {board.chip}"]
    with pytest.raises(UserError, match=f"`gamebox flash --board {name}`"):
        update.check_micropython(SimpleNamespace(call=lambda _: found))


def test_a_drive_may_vanish_as_the_copy_ends_but_not_before(drive, monkeypatch):
    def vanish(_):
        raise OSError(5, "Input/output error")

    monkeypatch.setattr(bootsel.os, "fsync", vanish)
    image = uf2.Image(image_for("pico"), "it")
    bootsel.install(image, drive, quietly)
    monkeypatch.setattr(bootsel, "_PIECE", 512)
    with pytest.raises(UserError, match="failed"):
        bootsel.install(image, drive, quietly)
    with pytest.raises(UserError, match="is an RP2040"):
        bootsel.install(uf2.Image(image_for("pico2"), "it"), drive, quietly)


@pytest.mark.parametrize("name", uf2.BOARDS)
def test_the_drag_and_drop_file_has_the_files_where_each_board_looks(name):
    board = uf2.BOARDS[name]
    combined = uf2.Image(uf2.Image(image_for(name), "in").with_files(version(1)), "out")
    context = UserContext(0)
    context.buffer = bytearray().join(page for at, page in combined._pages.items() if at >= 0x10000000 + board.files_at)
    volume = LittleFS(
        context,
        mount=False,
        block_size=4096,
        block_count=board.files_kib // 4,
        read_size=32,
        prog_size=256,
        cache_size=1024,
    )
    volume.mount()
    assert (combined.board, volume.open("main.py", "rb").read()) == (board, b"ours")


def test_no_box_and_several_boxes_say_what_to_do(monkeypatch):
    found = [SimpleNamespace(device="COM1", vid=0x0403, pid=0x6001)]
    monkeypatch.setattr(ports.list_ports, "comports", lambda: found)
    with pytest.raises(UserError, match="no box found"):
        ports.find(None)
    found.append(SimpleNamespace(device="COM4", vid=0x2E8A, pid=5))
    assert ports.find(None) == "COM4"
    found.append(SimpleNamespace(device="COM5", vid=0x2E8A, pid=5))
    with pytest.raises(UserError, match=r"COM4, COM5.*--port"):
        ports.find(None)


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (OSError(13, ""), "no permission"),
        (OSError(16, ""), "busy"),
        (OSError("could not open: PermissionError(13)"), "busy"),
    ],
)
def test_a_port_that_will_not_open_says_why(error, advice):
    assert advice in str(ports.explain("COM4", error))


@pytest.mark.parametrize("command", ["flash", "test --auto", "log --once", "players", "words", "settings"])
def test_a_missing_port_is_one_line(gamebox, tmp_path, command):
    assert_refused(gamebox(*command.split(), "--port", tmp_path / "ttyACM9"), "ttyACM9")


def test_the_guided_test_names_the_pin_to_look_at():
    presses = iter(["roll", "left", None, "right", "pick", "menu"])
    answers = {"wiring": lambda: (PINS, 16, []), "show": lambda: True, "next_press": lambda: next(presses)}
    checks = Checks(lambda method, *_: answers.get(method, quietly)())
    failures = {
        each.part: each.detail
        for each in checks.guided(lambda question: "frame" in question or "edges" in question, quietly)
        if not each.passed
    }
    assert list(failures) == ["ring", "buzzer", "BANK", "LEFT"]
    assert "GP16 (pin 21)" in failures["ring"]
    assert "GP18 (pin 24)" in failures["buzzer"]
    assert failures["BANK"] == "it is on GP12 (pin 16); move it to GP11 (pin 15)"
