"""The journal by itself: full flash, damage, and the files that a power cut leaves."""

import os

import pytest

from gamebox.virtual.box import stored_events
from gamebox.virtual.memory_files import MemoryFiles
from gamebox_fw.store import archive, lines
from gamebox_fw.store.game_log import TAIL_LIMIT, Damaged
from gamebox_fw.store.journal import FOLDER, KEEP_FREE_BYTES, WARN_BYTES, Journal
from gamebox_fw.store.reader import Reader
from tests.firmware.store.store_helpers import read_all

TAIL, BODY = f"{FOLDER}/tails/1", f"{FOLDER}/bodies/1"


class CountedFiles(MemoryFiles):
    def __init__(self):
        super().__init__()
        self.written, self.read_from = [], []

    def write(self, path, chunks, append=False):
        super().write(path, chunks, append)
        self.written.append(path)

    def read(self, path, offset=0, size=-1):
        self.read_from.append(path)
        return super().read(path, offset, size)


class Store:
    def __init__(self):
        self.files, self.notices = CountedFiles(), []
        self.restart()

    def restart(self):
        self.journal = Journal(self.files, os.urandom, self.notices.append)
        self.reader = Reader(self.files, self.journal)
        return self.journal

    def save(self, log, *texts):
        for text in texts:
            self.journal.add(log, text)
        self.journal.commit()
        return log

    def begin(self, *texts):
        return self.save(self.journal.begin_game(), "@open pig", *texts)

    def finish(self, *texts):
        log = self.begin(*texts, "@close won")
        self.tidy()
        return log

    def tidy(self):
        assert not all(self.journal.tidy() for _ in range(100))

    def leave_free(self, count):
        self.files.capacity += count - self.files.free_bytes()

    def spoil(self, path, old, new):
        assert old in self.files.contents[path]
        self.files.contents[path] = self.files.contents[path].replace(old, new)

    def games(self):
        return sorted({game for _, game, _ in stored_events(self.files)})


@pytest.fixture
def store():
    return Store()


@pytest.fixture
def a_segment_for_each_game(monkeypatch):
    monkeypatch.setattr(archive, "SEGMENT_BYTES", 1)


def test_the_events_of_one_commit_are_one_write(store):
    store.files.written.clear()
    store.begin("roll 3", "bank")
    assert store.files.written == [TAIL]


@pytest.mark.parametrize("idle", [True, False])
def test_the_tail_stays_small_and_a_move_waits_for_a_fold_only_if_there_was_no_idle_moment(store, idle):
    log, written_by_moves = store.begin(), set()
    for _ in range(80):
        store.files.written.clear()
        store.save(log, "roll 3")
        written_by_moves.update(store.files.written)
        assert store.files.size(TAIL) <= TAIL_LIMIT
        if idle:
            store.tidy()
    assert written_by_moves == ({TAIL} if idle else {TAIL, BODY})


def test_a_game_that_is_set_aside_leaves_the_tails_to_the_game_in_play(store):
    store.begin("@aside")
    store.tidy()
    assert store.files.names(FOLDER + "/tails") == []


def test_a_long_tail_that_was_folded_is_not_read_twice_after_a_restart(store):
    store.begin(*["roll 3"] * 22)
    store.tidy()
    assert store.files.read(TAIL) == store.files.read(BODY)
    assert len(list(store.restart().unfinished()[0].events())) == 23


def test_a_game_that_was_archived_as_the_power_went_is_archived_once(store):
    store.begin("@close won")
    tail = store.files.read(TAIL)
    store.tidy()
    store.files.write(TAIL, [tail])
    store.restart()
    store.tidy()
    assert [store.files.read(path) for path in store.journal.archive.segments] == [tail]


def test_a_game_of_which_the_archive_has_only_the_beginning_is_kept(store):
    store.begin("roll 3", "@close won")
    store.files.write(f"{FOLDER}/archive/{3:010d}", [lines.encode(1, 1, "@open pig")])
    store.restart()
    store.tidy()
    assert [text for _, _, text in read_all(store.reader)] == ["@open pig", "roll 3", "@close won"]


def test_numbers_go_on_from_the_archive_when_its_newest_segment_is_empty(store):
    store.finish()
    store.files.write(f"{FOLDER}/archive/{4:010d}", [])
    assert store.restart().last_sequence == 2


def test_an_acknowledgement_lasts_and_its_numbers_are_not_used_again_even_if_the_games_are_gone(store):
    store.finish()
    store.journal.acknowledge(2)
    store.tidy()
    store.files.remove(store.journal.archive.segments[0])
    assert (store.restart().acknowledged, store.journal.begin_game().game) == (2, 3)


def test_the_count_of_damaged_games_lasts_and_has_each_once(store):
    store.journal.count_damage(7)
    store.tidy()
    store.restart().count_damage(7)
    assert store.journal.damaged == 1
    store.journal.count_damage(9)
    assert store.journal.damaged == 2


# Full flash


def test_only_what_reached_flash_counts_as_saved(store):
    first = store.begin()
    store.journal.add(first, "@close won")
    store.leave_free(len(lines.encode(2, 1, "@close won")))
    store.begin()
    assert (store.journal.saved_sequence, store.journal.last_sequence) == (2, 3)
    assert store.reader.last_sequence(0) == 2


@pytest.mark.parametrize(("unsaved", "kept"), [(200, 200), (201, 0)])
def test_up_to_200_events_wait_for_room(store, unsaved, kept):
    log = store.begin()
    store.leave_free(0)
    store.save(log, *["roll 3"] * unsaved)
    store.leave_free(10**6)
    store.journal.commit()
    assert len(stored_events(store.files)) == 1 + kept


@pytest.mark.usefixtures("a_segment_for_each_game")
def test_a_move_that_does_not_fit_drops_the_oldest_game(store):
    games = [store.finish(*["roll 3"] * 10).game for _ in range(3)]
    store.leave_free(0)
    games.append(store.begin().game)
    assert (store.games(), store.restart().dropped, store.notices) == (games[1:], 1, [])


@pytest.mark.usefixtures("a_segment_for_each_game")
def test_housekeeping_that_does_not_fit_drops_the_oldest_game_and_goes_on(store):
    games = [store.finish(*["roll 3"] * 10).game for _ in range(3)]
    saved = store.begin("@aside")
    store.leave_free(0)
    store.tidy()
    assert store.games() == [*games[1:], saved.game]
    assert store.files.size(saved.body_path)


def test_the_newest_segment_is_never_dropped(store):
    finished = store.finish()
    store.leave_free(0)
    store.begin()
    assert (store.games(), store.journal.dropped) == ([finished.game], 0)


def test_each_dropped_game_that_no_host_has_is_counted_once(store, monkeypatch):
    logged = store.finish()
    store.finish("join @close Al")
    store.finish()
    store.journal.acknowledge(logged.last_sequence)
    monkeypatch.setattr(archive, "SEGMENT_BYTES", 1)
    store.leave_free(KEEP_FREE_BYTES - 1000)
    newest = store.finish()
    assert (store.games(), store.restart().dropped) == ([newest.game], 2)


@pytest.mark.usefixtures("a_segment_for_each_game")
def test_when_room_is_short_all_the_games_that_a_host_has_go_and_the_others_stay(store):
    logs = [store.finish() for _ in range(4)]
    store.journal.acknowledge(logs[1].last_sequence)
    store.leave_free(KEEP_FREE_BYTES + WARN_BYTES // 2)
    logs.append(store.finish())
    assert (store.games(), store.journal.dropped) == ([log.game for log in logs[2:]], 0)


# Damage


@pytest.mark.parametrize(
    "entries",
    [
        pytest.param([(1, 1, "@open pig"), (3, 1, "bank")], id="a line is missing"),
        pytest.param([(1, 1, "@open pig"), (2, 7, "bank")], id="a line is of another game"),
        pytest.param([(1, 1, "@open pig"), (2, 1, "@aside"), *[(5, 1, "@resume")] * 2], id="a line is doubled"),
    ],
)
def test_sound_lines_that_do_not_follow_on_are_damage(store, entries):
    store.files.write(TAIL, [lines.encode(*entry) for entry in entries])
    with pytest.raises(Damaged):
        list(store.restart().unfinished()[0].events())


@pytest.mark.parametrize("sound_lines", [0, 1])
def test_the_numbers_of_unreadable_lines_are_not_used_again(store, sound_lines):
    store.begin(*["roll 3"] * 5)
    store.spoil(TAIL, b"roll", b"rill")
    if not sound_lines:
        store.spoil(TAIL, b"@open", b"@opan")
    assert store.restart().last_sequence >= 6


def test_the_number_of_a_torn_line_is_not_used_again_and_the_next_line_is_readable(store):
    store.begin("roll 3")
    store.files.contents[TAIL] = store.files.contents[TAIL][:-4]
    store.save(store.restart().unfinished()[0], "@close damaged")
    sequence, _, text = stored_events(store.files)[-1]
    assert (sequence > 2, text) == (True, "@close damaged")


def test_a_tail_that_is_cut_down_to_what_its_body_ends_with_is_damage(store):
    log = store.begin(*["roll 3"] * 22)
    store.tidy()
    store.save(log, "bank")
    store.files.write(TAIL, [b"\n"])
    with pytest.raises(Damaged):
        list(store.restart().unfinished()[0].events())


def test_a_body_that_ends_in_half_a_line_is_damage(store):
    store.begin("roll 3", "@aside")
    store.tidy()
    store.files.contents[BODY] = store.files.contents[BODY][:-4]
    with pytest.raises(Damaged):
        list(store.restart().unfinished()[0].events())


# Reading


def test_the_reader_passes_over_damaged_lines_to_the_nearest_sound_one(store):
    saved = store.begin("@aside")
    store.finish("roll 2", "roll 3")
    store.save(saved, "@resume", "roll 3", "@close won")
    store.tidy()
    store.spoil(store.journal.archive.segments[0], b"roll", b"rill")
    store.begin("roll 4", "bank")
    assert [sequence for sequence, _, _ in read_all(store.reader)] == [1, 2, 3, 6, 7, 9, 10, 11, 12]


def test_a_damaged_line_does_not_hide_a_later_one_that_was_found_before_it(store):
    store.finish("roll 2", "roll 3")
    store.spoil(store.journal.archive.segments[0], b"@close", b"@clise")
    store.spoil(store.journal.archive.segments[0], b"roll", b"rill")
    store.begin()
    assert [sequence for sequence, _, _ in read_all(store.reader)] == [1, 5]


def test_the_reader_gives_up_on_a_damaged_end_until_more_is_saved(store):
    store.finish()
    store.spoil(store.journal.archive.segments[0], b"@close", b"@clise")
    assert read_all(store.reader) == [(1, 1, "@open pig")]
    store.begin()
    assert read_all(store.reader, 1) == [(3, 3, "@open pig")]


@pytest.mark.usefixtures("a_segment_for_each_game")
def test_the_reader_starts_afresh_when_a_host_asks_from_further_back_in_mid_search(store):
    for _ in range(3):
        store.finish()
    assert store.reader.next_after(4) is None
    assert [sequence for sequence, _, _ in read_all(store.reader)] == [1, 2, 3, 4, 5, 6]


@pytest.mark.usefixtures("a_segment_for_each_game")
def test_the_reader_takes_one_block_at_a_time_and_leaves_old_segments_alone(store):
    for _ in range(4):
        newest = store.finish(*["roll 3"] * 200)
    entry, paths = None, set()
    while not entry:
        store.files.read_from.clear()
        entry = store.reader.next_after(newest.last_sequence - 1)
        assert len(store.files.read_from) <= 1
        paths.update(store.files.read_from)
    assert paths == {store.journal.archive.segments[-1]}
