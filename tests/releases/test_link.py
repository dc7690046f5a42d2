"""A release's logger with today's firmware, and today's logger with that release's firmware."""

from gamebox.log.collector import Collector
from gamebox.log.database import open_database
from tests.releases.old_link import ask, events_in, line, messages
from tools.release.evening import box_with


def conversation(release):
    """(the request's bytes, its words after HEARD, the answer)."""
    for each in release.json("link.json"):
        request = each["request"].encode()
        [(_, asked)], [(_, answer)] = messages(">", request), messages("<", each["answer"].encode())
        yield request, asked.split()[1:], answer


def recorded_events(release):
    return [event for _, words, answer in conversation(release) if words[0] == "read" for event in events_in(answer)[1]]


def last_close(events):
    """A logger must acknowledge this far, or the box cannot tell that its finished games are safe."""
    return max(sequence for sequence, _, text in events if text.startswith("@close "))


def test_the_releases_logger_collects_the_same_events_from_todays_firmware(release):
    box, collected = box_with(release.json("box.json")["files"]), {}
    for request, words, then in conversation(release):
        now = ask(box, request)
        if words[0] == "hello":
            verb, journal, _code, last, *counts = then.split()[:7]
            assert (now.split()[:2], now.split()[4:7]) == ([verb, journal], counts)
            assert int(now.split()[3]) >= int(last)  # it may note that it has resumed
        elif words[0] == "read":
            after, wanted = int(words[2]), max((event[0] for event in events_in(then)[1]), default=0)
            while after < wanted:  # a line may hold fewer events than it did
                last, events = events_in(now)
                assert (events[0][0], last >= wanted) == (after + 1, True)
                collected |= {event[0]: event for event in events}
                after = events[-1][0]
                if after < wanted:
                    now = ask(box, line(">", after, f"- read {words[1]} {after}"))
        else:
            assert now == then
    expected = recorded_events(release)
    assert list(collected.values())[: len(expected)] == expected
    assert int(ask(box, line(">", 1, "- hello")).split()[4]) >= last_close(expected)


class RecordedFirmware:
    """It gives the recorded answers, and `unknown` to whatever the release did not know."""

    def __init__(self, release):
        self.answers = {tuple(words): answer for _, words, answer in conversation(release)}
        self.journal, self.events = self.answers["hello",].split()[1], recorded_events(release)
        self.acknowledged = 0

    def answer(self, text):
        _heard, verb, journal, sequence = [*text.split(), "", "", ""][:4]
        if verb == "hello":
            return self.answers["hello",]
        if verb not in ("read", "ack") or journal != self.journal or not sequence.isdigit():
            return self.answers.get(tuple(text.split()[1:]), "unknown")
        if verb == "ack":
            self.acknowledged = int(sequence)
            return "ok"
        following = ["{} {} {}".format(*event) for event in self.events if event[0] > int(sequence)]
        return self.answers.get((verb, journal, sequence), "\t".join([f"events {self.events[-1][0]}", *following[:1]]))


def test_todays_logger_collects_every_event_from_the_releases_firmware(release, tmp_path):
    firmware = RecordedFirmware(release)
    with open_database(tmp_path / "games.sqlite", create=True) as database:
        collector = Collector(database)
        for second in range(2 * len(firmware.events)):
            for number, text in messages(">", collector.request(second)):
                collector.receive(line("<", number, firmware.answer(text)))
            if collector.finished:
                break
        query = "SELECT sequence, opened, text FROM events JOIN games ON game = id ORDER BY sequence"
        assert database.sql.execute(query).fetchall() == firmware.events
        assert database.sql.execute("SELECT problem FROM games WHERE problem != ''").fetchall() == []
    assert (collector.finished, collector.notices) == (True, [])
    assert last_close(firmware.events) <= firmware.acknowledged <= firmware.events[-1][0]
