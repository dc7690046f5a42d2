import pytest

from shared_rules.record import RecordError, parse_record


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "game: pig"),
        ("roll 3", 1, "game: pig"),
        ("# a remark|game: pog", 2, "unknown game 'pog'"),
        ("game: pig|roll 3", 2, "players:"),
        ("game: pig|players: Ann, Ann", 2, "Ann is named twice"),
        ("game: pig|players: Ann,, Bo", 2, "empty"),
        ("game: pig|players: Thirteen Char", 2, "longer than 12"),
        ("game: pig|players: A\x1b[2J", 2, "control character"),
        ("game: charades|players: Red", 2, "at least 2 teams"),
        ("game: pig|options: target=0|players: Ann", 2, "target must be 1 to 1000"),
        ("game: pig|players: Ann|options: dice=3", 3, "dice must be one of 1, 2"),
        ("game: pig|players: Ann|options: colour=red", 3, "unknown option 'colour'"),
        ("game: pig|players: Ann|options: dice", 3, "name=value"),
        ("game: pig|players: Ann|options: dice=1, dice=2", 3, "twice"),
        ("game: pig|game: pig", 2, "twice"),
        ("game: pig|player: Ann", 2, "unknown header 'player'"),
        ("format: 2|game: pig", 1, "format 1"),
        ("game: pig|players: Ann|roll 3||options: dice=2", 5, "headers come before moves"),
        ("game: pig|players: Ann|roll 3 3", 3, "1 die, not 2"),
        ("game: pig|players: Ann|hop", 3, "unknown move 'hop'"),
    ],
)
def test_a_bad_record_is_refused_at_its_line(text, line, cause):
    with pytest.raises(RecordError) as refusal:
        parse_record(text.split("|")).replay()
    assert refusal.value.line == line
    assert cause in refusal.value.message


def test_a_record_reads_as_people_type_it():
    lines = [
        "  Players : Ann , Bo,",
        "GAME:Ship, Captain, Crew",
        "Options: Wins = 1 cargo=Either",
        "ROLL\t6, 5, 4, 1, 2 # ok",
    ]
    game = parse_record(lines).replay()
    assert (game.players, game.cargo) == (["Ann", "Bo"], [1, 2])
    assert game.options == {"wins": 1, "cargo": "either", "ties": "share"}
