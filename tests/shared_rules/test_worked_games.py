import json

import pytest

from gamebox.device.worked_games import worked_games
from gamebox.history.story import summary, tell
from shared_rules.record import RecordError, parse_record


@pytest.mark.parametrize("case", worked_games(), ids=lambda case: case.title)
def test_worked_game(case):
    _, lines, expected = case
    record = parse_record(lines)
    if expected.startswith("{"):
        state, wanted = summary(record.name, record.replay()), json.loads(expected)
        assert {key: state[key] for key in wanted} == wanted
        assert len(tell(record)) > 1
    else:
        with pytest.raises(RecordError) as refusal:
            record.replay()
        assert (refusal.value.reason, refusal.value.line) == (expected, len(lines))
