import pytest

from gamebox.history import verify
from gamebox.history.summary import Heading
from shared_rules.match import Match, opening
from tests.host.boxes import Family, edit


def only_sixes(undo):
    """Every other face is rolled, seen and made void."""
    log = opening("pig", ["Ann", "Bo"], {"target": 20}, bytes(16))
    match, voided = Match(log), 0
    while not match.game.over:
        face = match.next_faces(1)[0]
        more = ["roll 6", "bank"] if face == 6 else [f"roll {face}", f"{undo} 1"]
        voided += face != 6
        for event in more:
            match.apply(event)
        log += more
    return [*log, match.closing()], voided


def verdict_on(log):
    return verify.verify(list(enumerate(log)), verify.Faces())


def test_a_roll_made_void_fails_unless_it_is_a_take_back_and_those_are_counted():
    assert "without being logged as a take-back" in verdict_on(only_sixes("@undo")[0])["detail"]
    log, voided = only_sixes("@takeback")
    verdict = verdict_on(log)
    assert (verdict["status"], verdict["taken_back"]) == (verify.VERIFIED, voided)
    assert verdict["detail"].endswith(f"; {voided} taken back")


@pytest.mark.parametrize("spelling", ["ROLL 6", "Roll 6", "roll  6", "roll 6,", "~ROLL 6", "roll 06"])
@pytest.mark.parametrize("before_the_options", [0, 1])
def test_forged_rolls_fail_however_and_wherever_they_are_written(spelling, before_the_options):
    seed = next(
        bytes([n]) * 16 for n in range(99) if Match(opening("pig", ["A"], {}, bytes([n]) * 16)).next_faces(2)[0] == 6
    )
    log = opening("pig", ["Ann", "Bo"], {"target": 20}, seed)
    at = len(log) - before_the_options
    log[at:at] = [spelling] * 4 + ["bank"]
    assert verdict_on([*log, f"@close won {seed.hex()} 24 0"])["status"] == verify.FAILED


def test_no_event_can_be_taken_out_of_a_game_unnoticed():
    [log] = Family(1).play().games()
    for at in range(len(log) - 1):
        assert verify.verify([*log[:at], *log[at + 1 :]], verify.Faces())["status"] == verify.FAILED


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE seats SET score = score + 1 WHERE game = 1 AND seat = 0",
        "UPDATE seats SET won = NOT won WHERE game = 1",
        "UPDATE seats SET name = 'Cy' WHERE game = 1 AND seat = 0",
        "UPDATE games SET name = 'farkle' WHERE id = 1",
        "DELETE FROM games WHERE id = 1",
        "UPDATE games SET options = replace(options, '20', '30') WHERE id = 1",
        "UPDATE games SET lineup = replace(lineup, 'false', 'true') WHERE id = 1",
        "UPDATE feats SET value = 99 WHERE game = 1",
        "UPDATE faces SET times = 99 WHERE game = 1",
        "UPDATE events SET text = replace(text, 'pig', 'chess') WHERE game = 1",
        "UPDATE events SET text = replace(text, '@close won', '@close finished') WHERE game = 1",
        "UPDATE events SET text = '@close won' WHERE game = 1 AND text LIKE '@close%'",
        "DELETE FROM events WHERE sequence = 7; UPDATE games SET problem = ''",
        "DELETE FROM events WHERE game = 1 AND text LIKE '@close%'; UPDATE games SET problem = ''",
    ],
)
def test_whatever_is_edited_in_the_database_fails_that_game_alone(run, change):
    Family(1).play(2).log()
    edit(change)
    result = run("verify", "--json")
    assert (result.returncode, [each["status"] for each in result.data["games"]]) == (1, ["failed", "verified"])


def test_hidden_games_are_passed_over_unless_asked_for(run):
    Family(1).play(3).begin().log()
    edit("UPDATE seats SET score = 99 WHERE game < 3")
    assert run("hide", 1, 2).stdout == "Game 1 is hidden.\nGame 2 is hidden.\n"
    result = run("verify")
    assert result.returncode == 0
    assert "1 of 2 games verified, 1 unchecked.\nPassed over 2 hidden games" in result.stdout
    assert [run("verify", *more).returncode for more in (["--hidden"], [1])] == [1, 1]


def test_a_row_from_before_an_option_was_added_still_agrees_with_its_events():
    true = Heading("pig", '{"dice": 1, "last_turn": "no", "target": 50, "ties": "share"}', True, "won", "", "")
    rows = [
        '{"dice": 1, "target": 50}',
        '{"dice": 1, "target": 51}',
        '{"dice": 1, "last_turn": "yes", "target": 50}',
        "[]",
    ]
    assert [true._replace(options=row).agrees_with(true, "pig") for row in rows] == [True, False, False, False]
