import functools
import hashlib
import http.server
import struct
import threading
from pathlib import Path

import pytest

import gamebox_fw
from gamebox import places
from gamebox.assets import assets
from gamebox.errors import UserError
from gamebox.image import build, compiler, micropython, uf2
from gamebox.image.chips import CHIPS, FLASH_ADDRESS, RP2040, RP2350
from tests.host.image.stand_in import Follower, micropython_for, uf2_of
from tests.refusals import assert_refused

LARGEST_STOCK_BYTES = 360 * 1024  # 1.28 takes 332 KiB


def addresses_in(data):
    return [struct.unpack_from("<I", data, at + 12)[0] - FLASH_ADDRESS for at in range(0, len(data), 512)]


def with_erratum_block(data):
    fields = (0x0A324655, 0x9E5D5157, 0xA000, 0x10FFFF00, 256, 0, 2, 0xE48BFF57, b"\xef" * 256, 0x0AB16F30)
    return struct.pack("<8I476sI", *fields) + data


@pytest.mark.parametrize(("chip", "files_at"), [(RP2040, 0x12C000), (RP2350, 0x180000)])
def test_an_image_has_no_gap_and_no_block_among_the_files(chip, files_at):
    image = build.build(micropython.parse(with_erratum_block(uf2_of(chip)), "it"))
    addresses = addresses_in(image.uf2)
    assert addresses == list(range(0, 256 * len(addresses), 256))
    assert chip.stock_files_at + 8192 - 256 <= addresses[-1] < files_at == chip.files_at


def test_all_is_frozen_as_written_and_leaves_room_for_a_real_micropython():
    stock = micropython_for(RP2040)
    version, modules = build.program(stock)
    flash = uf2.unpack(build.freeze(stock, modules), "it")[1]
    source = (Path(gamebox_fw.__path__[0]) / "table.py").read_text("utf-8")
    assert modules["gamebox_fw/table.py"] == compiler.compiled(source, "gamebox_fw/table.py")
    assert {"_boot.py", "main.py", "shared_rules/games/dice/pig.py"} <= set(Follower(flash).files)
    assert [path for path, content in assets().items() if content not in flash] == []
    assert version.encode() in flash
    assert len(flash) + LARGEST_STOCK_BYTES <= RP2040.files_at


def test_the_version_changes_with_the_code_the_assets_and_micropython(monkeypatch):
    versions = [build.program(micropython_for(chip))[0] for chip in (RP2040, RP2040, RP2350)]
    monkeypatch.setitem(assets(), "small.font", b"another")
    versions.append(build.program(micropython_for(RP2040))[0])
    monkeypatch.setattr(build, "BUILT_IN", build.BUILT_IN[1:])
    versions.append(build.program(micropython_for(RP2040))[0])
    assert (versions[0], len(set(versions))) == (versions[1], 4)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<html>", "not a whole"),
        (uf2_of(RP2040)[:1024], "not a whole"),
        (bytes(512), "not a .uf2"),
        (with_erratum_block(b""), "neither an RP2040"),
        (uf2_of(RP2040)[:512] * (len(uf2_of(RP2040)) // 512), "more in it than one program"),
        (uf2_of(RP2040, "Another board"), "not MicroPython for a Raspberry Pi Pico"),
        (uf2_of(RP2040, RP2040.board_with_radio), "is for a W.*RPI_PICO-"),
        (uf2_of(RP2350, RP2350.board_with_radio), "is for a W.*RPI_PICO2-"),
        (uf2_of(RP2040, version="1.24.1"), r"MicroPython v1\.24, and the firmware needs 1\.25 to 1\.29"),
        (uf2_of(RP2040, version="1.30.0"), "the firmware needs"),
        (uf2_of(RP2040, RP2040.plain_board + " gamebox_fw/app.py"), "has Gamebox in it already"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_that_is_not_the_right_micropython_is_refused_with_the_cause(data, cause):
    with pytest.raises(UserError, match=cause):
        micropython.parse(data, "it")


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A folder that is served on loopback in place of the official site, with stand-ins whose hashes are expected."""
    folder = tmp_path / "site"
    folder.mkdir()
    for chip, (name, _) in micropython.DOWNLOADS.items():
        (folder / name).write_bytes(uf2_of(chip))
        monkeypatch.setitem(micropython.DOWNLOADS, chip, (name, hashlib.sha256(uf2_of(chip)).hexdigest()))
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv(micropython.URL_VARIABLE, f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(places, "cache_folder", lambda: tmp_path / "cache")
        yield folder
        server.shutdown()


def test_a_download_is_checked_against_its_hash_and_cached(site):
    name = micropython.DOWNLOADS[RP2040][0]

    def official():
        return micropython.official(RP2040, lambda *_: None)

    (site / name).write_bytes(uf2_of(RP2040, version="1.28.1"))
    with pytest.raises(UserError, match="SHA-256"):
        official()
    (site / name).write_bytes(uf2_of(RP2040))
    downloaded = official()
    (site / name).unlink()
    assert official() == downloaded == micropython_for(RP2040)
    (places.cache_folder() / name).write_bytes(b"damaged")
    with pytest.raises(UserError, match=r"404.*get it yourself"):
        official()


def test_build_writes_a_file_for_each_chip(site, run, tmp_path):
    assert run("build", "--uf2", tmp_path / "box.uf2").returncode == 0
    written = {path.name: uf2.unpack(path.read_bytes(), "it")[0] for path in tmp_path.glob("*.uf2")}
    assert written == dict(zip(("box-rp2040.uf2", "box-rp2350.uf2"), CHIPS, strict=True))


def test_build_with_a_micropython_writes_just_the_file_that_is_named_and_never_that_one(run, tmp_path):
    stock = tmp_path / "stock.uf2"
    stock.write_bytes(uf2_of(RP2350))
    assert_refused(run("build", "--uf2", stock, "--micropython", stock), "would overwrite")
    assert "for an RP2350" in run("build", "--uf2", tmp_path / "box.uf2", "--micropython", stock).stdout
    assert (tmp_path / "box.uf2").read_bytes() == build.build(micropython_for(RP2350)).uf2
