"""Whatever is played can be written and read back, and whatever is written is read or refused at its line."""

import contextlib
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamebox.checks.random_play import NAMES, random_move
from shared_rules import registry
from shared_rules.errors import Refused
from shared_rules.record import RecordError, format_record, parse_record
from shared_rules.text import MAX_NAME_LENGTH
from tests.seeded import seeded

games = st.sampled_from(registry.names_and_presets())
letters = st.sampled_from("aZ1 :=;@~-'ëİ") | st.characters(categories=["L", "N", "P", "S"], exclude_characters=",#")
names = st.text(letters, min_size=1, max_size=MAX_NAME_LENGTH).map(str.strip).filter(bool)
seeds = st.integers(0, 1000)

NUMBERS = ["0", "1", "2", "6", "13", "+1", "-1", "1.5", "1e9", "nan", "1_0", "²", "٣", "9" * 5000]
WORDS = ["", "-", "+", ".", ",", "/", "1/", "3/4", ":", "=", "#", "\t", "\xa0", "nil", "alone", "d6", "ones", "Ann"]
any_text = st.text(st.characters(codec="utf-8"), max_size=12)
arguments = st.lists(st.sampled_from(NUMBERS + WORDS) | any_text, max_size=4).map(" ".join)


def play_at_random(game, count, seed):
    chance, moves = random.Random(seed), []
    while len(moves) < count and not game.over:
        moves.append(random_move(game, chance))
        game.play(moves[-1])
    return moves


def standing(game):
    return game.players, game.options, game.scores, game.turn, game.over, game.winners(), game.legal_moves()


@st.composite
def played_games(draw):
    """A game with any names and options, in which somebody may join, and the text of its record."""
    name = draw(games)
    rules = registry.rules_of(name)
    players = draw(st.lists(names, min_size=rules.min_players, max_size=rules.max_players, unique=True))
    options = {option.name: draw(st.sampled_from(list(option.values))) for option in rules.declared_options}
    game = registry.new_game(name, players, options)
    moves = play_at_random(game, draw(st.integers(0, 2)), draw(seeds))
    with contextlib.suppress(Refused):
        game.play(join := "join " + draw(names))
        moves.append(join)
    moves += play_at_random(game, draw(st.integers(0, 20)), draw(seeds))
    return game, moves, format_record(name, players, options, moves)


@st.composite
def spoilt_records(draw):
    """A sound record with some lines put in or replaced: text at random would never get past the headers."""
    name = draw(games)
    rules = registry.rules_of(name)
    players = NAMES[: min(max(rules.min_players, 2), rules.max_players)]
    moves = play_at_random(registry.new_game(name, players), draw(st.integers(0, 8)), draw(seeds))
    lines = format_record(name, players, {}, moves).splitlines()
    headers = ["format:", "game:", "players:", "options:", *(f"options: {one.name}=" for one in rules.declared_options)]
    openings = st.sampled_from([*rules.verbs, "end", "leave", "join"]) | st.sampled_from(["", "#", *headers])
    for _ in range(draw(st.integers(1, 2))):
        at = len(lines) - draw(st.integers(0, len(lines)))
        lines[at : at + draw(st.integers(0, 1))] = [f"{draw(openings)} {draw(arguments)}"]
    return lines


def refusal_of(lines):
    try:
        parse_record(lines).replay()
    except RecordError as refusal:
        return refusal


@seeded(120)
@given(played_games())
def test_a_written_record_reads_back_as_the_same_game(played):
    game, moves, text = played
    lines = text.splitlines()
    record = parse_record(lines)
    assert [move for _, move in record.moves] == [lines[number - 1] for number, _ in record.moves] == moves
    assert standing(record.replay()) == standing(game)


@seeded(250)
@given(spoilt_records() | st.lists(any_text, max_size=3))
def test_any_text_is_a_record_or_is_refused_at_a_line_that_says_something(lines):
    refusal, moved_down = refusal_of(lines), refusal_of(["# a remark", "", *lines])
    filled = [number for number, line in enumerate(lines, 1) if line.split("#")[0].strip()]
    if not refusal:
        assert moved_down is None
    elif not filled:
        assert (refusal.reason, refusal.line) == ("no-game", 1)
    else:
        assert refusal.line in filled
        assert refusal.message.startswith(f"line {refusal.line}: ")
        assert (moved_down.reason, moved_down.line) == (refusal.reason, refusal.line + 2)


@pytest.mark.parametrize("verb", ["join", "JOIN"])
def test_a_name_that_begins_with_a_colon_can_join_before_the_first_roll(verb):
    text = format_record("pig", ["Ann"], {}, [verb + " :)"])
    assert parse_record(text.splitlines()).replay().players == ["Ann", ":)"]
