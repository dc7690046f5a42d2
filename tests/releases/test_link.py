"""Today's logger collects from a release's firmware, so that `gamebox flash` loses none of its games."""

from gamebox.history.database import open_database
from gamebox.logger.collector import Collector
from tests.releases.old_link import events_in, line, messages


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
