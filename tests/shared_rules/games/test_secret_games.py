"""The rules of Battleship, Bulls and Cows, Crack my code and Hangman, beyond their worked games."""

import random
import unicodedata
from collections import Counter
from functools import partial
from itertools import combinations, product

import pytest

from gamebox.checks.random_play import replayed
from gamebox.checks.rules import is_legal
from gamebox.opponents import playing
from shared_rules.games.pencil import cracking
from shared_rules.games.pencil.battleship import LENGTHS, cells_of
from shared_rules.games.pencil.codes import bulls_and_cows, every_code
from shared_rules.games.pencil.crack_my_code import CrackMyCode
from shared_rules.games.pencil.hangman import letter_of, lines_of
from shared_rules.grids import cell_name
from tools.tables.crack_my_code import tables

TABLE = playing.tables(cracking.TABLE)


@pytest.mark.parametrize("touching", ["yes", "no"])
def test_the_placings_that_are_listed_are_just_those_that_are_taken(touching):
    options = {"size": 7, "touching": touching}
    game = replayed("battleship", ["Ann", "Bo"], options, ["place b2 across", "place d2 across"])
    every = [f"place {cell_name(cell)} {way}" for cell in product(range(8), repeat=2) for way in ("across", "down")]
    assert game.legal_moves() == [move for move in every if is_legal(game, move)]


@pytest.mark.parametrize("size", [6, 7, 8, 10])
def test_ships_that_may_not_touch_never_do_and_always_have_room(size):
    for seed in range(25):
        chance, game = random.Random(seed), replayed("battleship", ["Ann", "Bo"], {"size": size, "touching": "no"}, [])
        while game.seat == 0:
            game.play(chance.choice(game.legal_moves()))
        for fleet in (game.fleets[0], game.filled_up([], partial(chance.randint, 1))):
            for one, other in combinations(map(cells_of, fleet, LENGTHS), 2):
                assert min(max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in product(one, other)) > 1
    assert (game.size, "the box uses 8" in " ".join(game.explain(game.options))) == (max(size, 8), size < 8)


SPREAD = [f"place {row}1 across" for row in "acegi"] * 2


def test_the_water_round_a_sunk_ship_is_marked_where_ships_may_not_touch():
    game = replayed("battleship", ["Ann", "Bo"], {"touching": "no"}, [*SPREAD, "fire i1", "fire j9", "fire i2"])
    assert [row[:4] for row in game.view().seas[1][6:]] == ["....", "ooo.", "##o.", "ooo."]
    assert game.view().fleets == [[[]] * 5, [[], [], [], [], [8, 0, 0]]]


@pytest.mark.parametrize(("again", "turns"), [("no", [1, 0, 1]), ("yes", [0, 0, 1])])
def test_a_hit_may_earn_another_shot(again, turns):
    shots = ["fire i1", "fire i2", "fire j9"]
    games = [replayed("battleship", ["Ann", "Bo"], {"hit_again": again}, SPREAD + shots[:count]) for count in (1, 2, 3)]
    assert [game.turn for game in games] == turns
    assert [grid.last for grid in games[0].grids()] == [[], [(8, 0)]]


def test_a_code_may_have_any_digit_in_any_place_and_differs_for_each_turn():
    game = replayed("bulls-and-cows", ["Ann", "Bo"], {"digits": 5}, [])
    codes = [game.chances()[0].draw(b"%d" % number, 0)[5:] for number in range(1000)]
    counts = Counter(pair for code in codes for pair in enumerate(code))
    assert len(counts) == 50
    assert 65 < min(counts.values()) < max(counts.values()) < 135
    game.play("code " + codes[0])
    game.play("leave 1")
    assert game.chances()[0].draw(b"0", 0)[5:] != codes[0]


@pytest.mark.slow
def test_every_code_is_cracked_in_seven_and_only_a_contradiction_stumps_the_box():
    """Through every answer that can be given to every guess, with the table and the reader that the box has."""
    found = {}

    def follow(game, codes):
        guess = cracking.next_guess(TABLE, game.clues)
        assert bool(guess) == bool(codes)
        if guess:
            game.play("guess " + guess)
            answers = {code: "answer {} {}".format(*bulls_and_cows(code, guess)) for code in codes}
            for answer in game.legal_moves():
                fitting = [code for code in codes if answers[code] == answer]
                clues = list(game.clues)
                game.play(answer)
                if not game.over:
                    follow(game, fitting)
                elif fitting:
                    found[guess] = len(game.clues)
                game.clues, game.guess, game.over = clues, guess, False
            game.guess = ""

    follow(CrackMyCode([]), list(every_code(4)))
    assert (len(found), max(found.values()), round(sum(found.values()) / 5040, 2)) == (5040, 7, 5.24)


def test_onlookers_are_told_of_a_contradiction():
    moves = ["guess 0123", "answer 0 0", "guess 4567", "answer 0 0"]
    assert replayed("crack-my-code", [], {}, moves[:2]).notes() == ["360 codes still possible"]
    assert replayed("crack-my-code", [], {}, moves).notes() == ["No code fits these answers"]


@pytest.mark.slow
def test_the_table_is_what_its_tool_makes():
    assert tables() == {cracking.TABLE: TABLE(0, 16 * 1024)}


def test_every_latin_letter_is_found_by_the_letter_under_its_accent():
    for character in map(chr, [*range(32, 0x180), *range(0x218, 0x21C), *range(0x1EA0, 0x1EFA)]):
        base = unicodedata.normalize("NFD", character)[0]
        if base.isascii():
            assert letter_of(character) == (base.upper() if base.isalpha() else "")
    assert "".join(map(letter_of, "øßŁæ÷ж7")) == "OSLA"


@pytest.mark.parametrize(
    ("word", "shown"),
    [("Crème brûlée", "__è_e ____ée"), ("R2-D2's  eye", "_2-_2'_ e_e"), ("Cafe\u0301", "___e"), ("a_ÉB", "_ É_")],
)
def test_signs_and_digits_show_from_the_start_and_accents_match(word, shown):
    assert replayed("hangman", ["Ann"], {}, ["word " + word, "try É"]).shown == shown


@pytest.mark.parametrize("word", ["x" * 30, "ab " + "x" * 27, "a b c d e f g h i j k l m n op", "Jack-in-the-box toy"])
def test_the_longest_words_fit_two_lines(word):
    lines = lines_of(word, 16)
    assert ("".join(lines), len(lines), max(map(len, lines)) <= 16) == (word, 2, True)


def test_hangman_is_a_draw_if_nobody_finds_a_word_and_shared_if_all_do():
    missed, found = ["word x"] + ["try " + letter for letter in "abcdef"], ["word x", "try x"]
    ends = [replayed("hangman", ["Ann", "Bo"], {}, turn * 2) for turn in (missed, found)]
    assert [(game.over, game.winners()) for game in ends] == [(True, []), (True, [0, 1])]
