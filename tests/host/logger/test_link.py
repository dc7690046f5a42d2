"""Both ends of the link, joined."""

import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import pytest

from gamebox.checks.screens import LONG_NAMES
from gamebox.history import queries
from gamebox.history.database import open_database
from gamebox.logger.collector import Collector
from gamebox.logger.session import VirtualLogger
from gamebox.virtual.box import stored_events
from gamebox.virtual.checked import CheckedBox
from gamebox.virtual.memory_files import MemoryFiles
from gamebox_fw import link
from gamebox_fw.store import archive
from gamebox_fw.store.journal import KEEP_FREE_BYTES
from tests.firmware.store.test_journal import play_pig_quickly


@pytest.fixture
def database(tmp_path):
    with open_database(tmp_path / "games.sqlite", create=True) as opened:
        yield opened


def logged(database):
    query = "SELECT sequence, opened, text FROM events JOIN games ON game = id ORDER BY sequence"
    return database.sql.execute(query).fetchall()


def on_the_box(box):
    return [
        (number, game, "~@seed" if "@seed" in text else text) for number, game, text in stored_events(box.board.data)
    ]


def test_lines_survive_noise_echoes_and_arriving_a_byte_at_a_time():
    line = link.encode(link.TO_HOST, 7, "events 1\t1 1 @player Zoë")
    noise = b"AT\r\n" + link.encode(link.TO_BOX, 1, "- hello") + b"x" * 5000 + line[:20] + line.replace(b"Z", b"z")
    decoder = link.Decoder(link.TO_HOST)
    messages = [message for byte in noise + line.replace(b"\n", b"\r\n") for message in decoder.feed(bytes([byte]))]
    assert messages == [(7, "events 1\t1 1 @player Zoë")]


def test_the_box_speaks_only_when_asked_and_never_overfills_its_buffer(box):
    box.press("roll roll")
    assert box.exchange(b"AT\r\n" + link.encode(link.TO_HOST, 1, "- hello")) == b""
    for number in range(20):  # a host that asks and never reads
        box.board.serial.to_box = link.encode(link.TO_BOX, number, f"- read {box.journal.id} 0")
        box.wake()
        box.advance(50)
    assert b"@open" in box.exchange()


def test_a_request_that_was_answered_twice_may_have_left_an_answer_in_the_buffer(box):
    box.press("roll " * 12)
    read = f"read {box.journal.id} 0"
    assert b"@open" in box.exchange(link.encode(link.TO_BOX, 1, "- " + read))
    for request in (link.encode(link.TO_BOX, 1, "- " + read), link.encode(link.TO_BOX, 2, "1 " + read)):
        box.board.serial.to_box = request
        box.wake()  # which fails if the box would stall
    assert len(box.exchange()) == 256


@pytest.mark.parametrize("seed", range(8))
def test_each_move_is_stored_once_through_cuts_damage_and_killed_loggers(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(archive, "SEGMENT_BYTES", 3000)
    chance, box = random.Random(seed), CheckedBox(seed)
    box.settings.set("tumble", "off")
    box.settings.set_roster("players", [name.replace("M", "ë") for name in LONG_NAMES])

    def garbled(data):
        if data and chance.random() < 0.15:
            at = chance.randrange(len(data))
            return chance.choice(
                [data[:at], data[at:], data[:at] + chance.randbytes(3) + data[at + 1 :], data * 2, b""]
            )
        return data

    def die_before_committing(_game):
        raise KeyboardInterrupt

    for _ in range(25):
        with open_database(tmp_path / "games.sqlite", create=True) as database:
            collector = Collector(database)
            for _ in range(chance.randrange(60)):
                box.press(chance.choice(["roll", "roll", "roll", "bank", "bank", "menu", "left", "left left", "3000"]))
                if chance.random() < 0.02:
                    box.power_cycle()
                if chance.random() < 0.02:
                    database.refresh = die_before_committing
                try:
                    for _ in range(4):
                        collector.receive(garbled(box.exchange(garbled(collector.request(box.board.now() / 1000)))))
                        box.advance(3)
                except KeyboardInterrupt:
                    break
            assert box.journal.acknowledged <= max([row[0] for row in logged(database)], default=0)
    with open_database(tmp_path / "games.sqlite") as database:
        VirtualLogger(box, database).finish()
        assert logged(database) == on_the_box(box)
        assert [played["problem"] for played in queries.games(database) if played["problem"]] == []
    assert len(on_the_box(box)) > 100


def test_a_game_set_aside_for_long_is_collected_in_order_and_dated_as_approximate(box, database, monkeypatch):
    monkeypatch.setattr(archive, "SEGMENT_BYTES", 3000)
    box.start("charades")
    box.press("menu")
    box.choose("Save for later")
    list(play_pig_quickly(box, 600))
    box.press("menu")
    box.choose("Charades  saved")
    box.press("roll menu left roll roll 500")
    logger = VirtualLogger(box, database)
    logger.finish()
    assert logged(database) == on_the_box(box)
    assert box.journal.acknowledged == box.journal.last_sequence
    box.press("roll")
    logger.finish()
    assert [played["approximate"] for played in queries.games(database)][-2:] == [True, False]


def test_dropped_and_damaged_games_are_reported_and_the_rest_is_collected(database):
    box = CheckedBox(1, MemoryFiles(capacity=KEEP_FREE_BYTES + 44 * 1024))
    list(play_pig_quickly(box, 4000))
    contents = box.board.data.contents
    newest = box.journal.archive.segments[-1]
    contents[newest] = contents[newest].replace(b" bank ", b" tank ", 1)[:-3] + b"xx\n"
    box.power_cycle()
    logger = VirtualLogger(box, database)
    logger.finish()
    assert logged(database) == on_the_box(box)
    assert f"dropped {box.journal.dropped} old games" in logger.collector.notices[0]
    assert [played["problem"] for played in queries.games(database) if played["problem"]] == [
        "some of its events were lost on the box"
    ]


def test_the_seed_and_the_prompts_stay_secret_while_the_game_is_open(box, database):
    box.start("charades")
    box.press("roll")
    VirtualLogger(box, database).finish()
    seed = box.match.seed.hex()
    assert not any(seed in text for _, _, text in logged(database))
    assert not any("@prompt" in text for text in queries.public_events(database, queries.game(database, 1)))


def test_loggers_for_several_boxes_share_a_database(tmp_path):
    def log(seed):
        box = CheckedBox(seed)
        list(play_pig_quickly(box, 150))
        with open_database(tmp_path / "shared.sqlite", create=True) as database:
            VirtualLogger(box, database).finish()
        return len(on_the_box(box))

    with ThreadPoolExecutor(3) as pool:
        total = sum(pool.map(log, range(3)))
    assert sqlite3.connect(tmp_path / "shared.sqlite").execute("SELECT count(*) FROM events").fetchone() == (total,)
