"""The journal against a list of events, in any order of playing, tidying, collecting and losing power."""

from collections import namedtuple

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from gamebox.virtual.box import stored_events
from gamebox.virtual.memory_files import MemoryFiles
from gamebox_fw.store import archive
from gamebox_fw.store.journal import Journal
from gamebox_fw.store.reader import Reader
from tests.firmware.store.store_helpers import read_all
from tests.seeded import seeded

Event = namedtuple("Event", "sequence game text")
MOVES = ["bank", "roll 1 2 3 4 5 6", "join @close Zoë", "@clock 4000", "~@prompt own 1 " + "ë" * 60]


def last_events(events):
    """Of each game, oldest game first."""
    return {event.game: event.text for event in events}


class JournalAndList(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.files = MemoryFiles()
        self.saved, self.collected, self.notices = [], [], []
        self.acknowledged = self.surely_acknowledged = 0
        self.switch_on()
        self.first_id = self.journal.id

    def switch_on(self):
        self.journal = Journal(self.files, lambda count: bytes([len(self.saved) % 256]) * count, self.notices.append)
        self.reader = Reader(self.files, self.journal)
        self.unsaved = []

    def games(self, set_aside):
        last = last_events(self.saved + self.unsaved)
        return [game for game in last if last[game] != "@close won" and (last[game] == "@aside") == set_aside]

    def note(self, game, text):
        self.journal.add(next(log for log in self.journal.unfinished() if log.game == game), text)
        self.unsaved.append(Event(len(self.saved + self.unsaved) + 1, game, text))

    def leave_the_table(self, text):
        for game in self.games(set_aside=False):
            self.note(game, text)

    @rule(leaving=st.sampled_from(["@close won", "@aside"]))
    def begin(self, leaving):
        self.leave_the_table(leaving)
        game = self.journal.begin_game().game
        assert game == len(self.saved + self.unsaved) + 1
        self.note(game, "@open pig")

    @precondition(lambda self: self.games(set_aside=False))
    @rule(move=st.sampled_from(MOVES), times=st.sampled_from([1, 3, 9]), each_committed=st.booleans())
    def add(self, move, times, each_committed):
        for _ in range(times):
            self.note(self.games(set_aside=False)[0], move)
            if each_committed:
                self.commit()

    @precondition(lambda self: self.games(set_aside=False))
    @rule(text=st.sampled_from(["@close won", "@aside"]))
    def close_or_set_aside(self, text):
        self.leave_the_table(text)

    @precondition(lambda self: self.games(set_aside=True))
    @rule(data=st.data())
    def take_up(self, data):
        game = data.draw(st.sampled_from(self.games(set_aside=True)))
        self.leave_the_table("@close won")
        self.note(game, "@resume")

    @rule()
    def commit(self):
        self.journal.commit()
        self.saved, self.unsaved = self.saved + self.unsaved, []

    @rule(steps=st.sampled_from([1, 2, 10]), committed=st.booleans())
    def tidy(self, steps, committed):
        if committed:
            self.commit()
        more_to_do = all(self.journal.tidy() for _ in range(steps))
        if not more_to_do and not self.unsaved:
            self.surely_acknowledged = self.acknowledged

    @rule(offset=st.integers(-3, 3))
    def acknowledge(self, offset):
        sequence = len(self.saved) + offset
        self.journal.acknowledge(sequence)
        if sequence <= len(self.saved):
            self.acknowledged = max(self.acknowledged, sequence)

    @rule()
    def restart(self):
        self.switch_on()
        assert self.surely_acknowledged <= self.journal.acknowledged <= self.acknowledged
        self.acknowledged = self.surely_acknowledged = self.journal.acknowledged

    @rule(steps=st.sampled_from([1, 2, 5, 20]))
    def collect_a_little(self, steps):
        """The search stops halfway, so events move from file to file under it."""
        for _ in range(steps):
            after = len(self.collected)
            assert self.reader.last_sequence(after) == len(self.saved)
            if after < len(self.saved) and (entry := self.reader.next_after(after)):
                self.collected.append(entry)
        assert self.collected == self.saved[: len(self.collected)]

    @rule(data=st.data())
    def collect_from_anywhere(self, data):
        after = data.draw(st.integers(0, len(self.saved)))
        assert read_all(self.reader, after) == self.saved[after:]

    @invariant()
    def the_counts_agree(self):
        journal = self.journal
        assert (journal.saved_sequence, journal.last_sequence) == (len(self.saved), len(self.saved + self.unsaved))
        assert (journal.id, journal.acknowledged) == (self.first_id, self.acknowledged)
        assert (journal.dropped, journal.damaged, self.notices) == (0, 0, [])

    @invariant()
    def each_unfinished_game_reads_back(self):
        logs = self.journal.unfinished()
        assert [log.game for log in logs] == sorted(self.games(set_aside=True) + self.games(set_aside=False))
        for log in logs:
            assert list(log.events()) == [event.text.encode() for event in self.saved if event.game == log.game]

    def teardown(self):
        self.switch_on()
        while self.journal.tidy():
            pass
        assert read_all(self.reader) == stored_events(self.files) == self.saved
        closed = [event.game for event in self.saved if event.text == "@close won"]
        archived = b"".join(map(self.files.read, self.journal.archive.segments)).splitlines()
        in_closing_order = [event.sequence for game in closed for event in self.saved if event.game == game]
        assert [int(line.split()[0]) for line in archived] == in_closing_order


@pytest.mark.parametrize("segment_bytes", [1, 1500])
def test_the_journal_holds_what_was_committed_once_and_in_order(segment_bytes, monkeypatch):
    monkeypatch.setattr(archive, "SEGMENT_BYTES", segment_bytes)
    run_state_machine_as_test(JournalAndList, settings=seeded(30, stateful_step_count=50))
