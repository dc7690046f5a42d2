"""Damage, stray files and odd JSON under the Pico's own MicroPython and littlefs."""

import json

import pytest

from gamebox.history.database import open_database
from gamebox.logger.collector import Collector
from gamebox.virtual.box import stored_events
from gamebox_fw.store.journal import FOLDER
from tests.chip.bench_top import Chip, image_of
from tests.firmware.store.damaged_journals import run, sound_journal
from tests.firmware.store.odd_documents import HEAD, PINS, SETTINGS, VALUES

pytestmark = pytest.mark.chip


def collect(chip, database):
    """Returns the box's greeting."""
    collector, deadline = Collector(database), chip.now + 30_000
    while not collector.finished:
        assert chip.now < deadline
        chip.send(collector.request(chip.now / 1000))
        chip.run(10)
        collector.receive(bytes(chip.serial))
        chip.serial.clear()
    return collector.greeting


def test_a_zeroed_archive_and_stray_files_cost_only_the_games_that_were_touched(uf2, tmp_path):
    sound = sound_journal("in play")
    data, touched = dict(sound.contents), set()
    oldest, *_, newest = sound.files("archive")
    first_game_ends = data[oldest].index(b"\n", data[oldest].index(b"@close"))
    for path, at, length in ((newest, len(data[newest]) - 100, 100), (oldest, first_game_ends - 20, 21)):
        data[path], start, end = run(data[path], at, length, 0)
        touched |= sound.games_touched(path, start, end)
    for folder in ("archive", "bodies", "tails"):
        data |= {f"{FOLDER}/{folder}/{name}": b"[.Shell]" for name in ("desktop.ini", "²", "old/notes", "5/notes")}
    chip = Chip(uf2, image_of(data)).boot()
    chip.play("600 roll")
    sequence, game, text = stored_events(chip.data())[-1]
    assert (sequence, game, text[:4]) == (sound.events[-1][0] + 1, sound.in_play, "roll")
    with open_database(tmp_path / "games.sqlite", create=True) as database:
        collect(chip, database)
        logged = {sequence for (sequence,) in database.sql.execute("SELECT sequence FROM events")}
        assert {sequence for sequence, game, _ in sound.events if game not in touched} <= logged
        assert collect(chip, database).damaged == len(touched) == 2
    chip.assert_no_errors()


@pytest.mark.parametrize(
    "value",
    [each if each == b"1e999" else pytest.param(each, marks=pytest.mark.slow) for each in [*VALUES, b"9" * 15_000]],
    ids=lambda value: ascii(value[:10]),
)
def test_odd_json_does_not_stop_the_game_resuming(uf2, value):
    sound = sound_journal("in play")
    documents = {
        "settings.json": SETTINGS | {"dealt": {"animals": "?"}},
        "pins.json": PINS | {"leds": "?"},
        FOLDER + "/head.json": HEAD | {"acknowledged": "?"},
        "landmark": "?",
    }
    data = {path: json.dumps(document).encode().replace(b'"?"', value) for path, document in documents.items()}
    chip = Chip(uf2, image_of(sound.contents | data))
    assert chip.run_until(lambda: chip.led_frames, 15_000)
    chip.play("600 roll")
    assert stored_events(chip.data())[-1][:2] == (sound.events[-1][0] + 1, sound.in_play)
    assert chip.data().read("settings.json.damaged") == data["settings.json"]
    chip.assert_no_errors()
