"""Views, chance, copies, results, words, undo and help, in every game."""

import random
import re
from collections import Counter
from itertools import islice, product

import pytest

from gamebox.checks import rules as checks
from gamebox.checks.random_play import NAMES, positions, random_game, random_move, replayed, state_of
from gamebox.checks.rules import is_legal
from shared_rules import registry
from shared_rules.chance import Throw
from shared_rules.errors import Refused
from shared_rules.game import answers
from shared_rules.games.dice.farkle import Farkle
from shared_rules.text import spaced

OWNERS_WHERE_MOVES_GIVE_CLUES = {"battleship": 1, "bulls-and-cows": 0, "hangman": 0}
every_game = pytest.mark.parametrize("name", registry.names())
WITH_PLAYERS = [name for name in registry.names() if registry.rules_of(name).max_players]
WITH_TURNS = [
    name for name in WITH_PLAYERS if registry.rules_of(name).takes_turns and registry.rules_of(name).shows_scores
]


@pytest.mark.parametrize("name", [name for name in registry.names() if name != "werewolf-village"])  # wolves share
def test_changing_a_secret_changes_no_view_but_its_owners(name):
    owners = OWNERS_WHERE_MOVES_GIVE_CLUES.get(name, 1)
    seats_that_could_tell = checks.keeps_its_secrets(name, throughout=name not in OWNERS_WHERE_MOVES_GIVE_CLUES)
    assert seats_that_could_tell == ({owners} if registry.rules_of(name).secret_verbs else set())


@every_game
def test_it_is_restored_whole_and_playing_on_a_copy_leaves_the_original_alone(name):
    checks.restores(name)


@every_game
def test_chance_is_due_just_when_its_moves_are_legal(name):
    checks.leaves_to_chance_just_what_is_legal(name)


@pytest.mark.parametrize("alike", [True, False])
def test_a_throws_outcomes_have_the_weights_of_real_dice(alike):
    every = Counter("roll " + spaced(sorted(faces) if alike else faces) for faces in product(range(1, 5), repeat=4))
    assert dict(Throw(4, 4, alike).outcomes()) == every


def plainly(move):
    verb, *words = move.split()
    return (verb, *(words if verb in ("bid", "take") else sorted(words)))


@pytest.mark.parametrize("name", [name for name in registry.names() if registry.rules_of(name).lists_every_move])
def test_the_decisions_are_exactly_the_legal_moves_that_are_not_chance(name):
    chance = random.Random(name)
    for game, _, _ in positions(name, each=25):
        decisions = game.decisions()
        assert all(is_legal(game, move) for move in decisions)
        assert decisions or game.chances() or game.over
        for verb in set(game.verbs) - {*game.chance_verbs, "shake"}:
            for _ in range(10):
                numbers = chance.choice([[die.face for die in game.shown_dice()] or [1], range(1, 10)])
                move = " ".join([verb, *map(str, chance.choices(numbers, k=chance.randrange(4)))])
                assert is_legal(game, move) == (plainly(move) in map(plainly, decisions)), move


def test_a_game_that_real_cards_or_a_clock_decide_has_no_decisions():
    assert [registry.new_game(name, NAMES[:3]).decisions() for name in ("hearts", "charades")] == [None, None]


@every_game
def test_every_move_is_told_in_words_and_telling_changes_nothing(name):
    checks.can_be_told(name)
    for seed in range(3):
        turn = None
        for game, _, moves in islice(random_game(name, seed), 120):
            if moves:
                words = game.view().in_words(moves[-1], turn)
                assert words[0].isupper()
                assert "None" not in words
                assert words.partition(": ")[2] != moves[-1] != words
            turn = game.turn


@pytest.mark.parametrize(
    ("name", "moves", "words"),
    [
        ("lives", ["lose 4"], "Di loses a life"),
        ("lives", ["lose 1 2 4"], "Ann, Bo and Di lose a life"),
        ("charades", ["start", "got 16"], "Ann guesses one, 16 s left"),
        ("poker-dice", ["roll 1 2 3 5 6"], "Ann rolls 9 10 J K A"),
        ("hearts", ["points 13 4 9 0"], "Hand 1: Ann 13, Bo 4, Cy 9, Di 0"),
        ("turn-clock", ["start", "pass 12.5"], "Ann moves, 0:13 left"),
    ],
)
def test_the_words_for_a_move(name, moves, words):
    game = replayed(name, NAMES[:4], {}, moves[:-1])
    turn = game.turn
    game.play(moves[-1])
    assert game.in_words(moves[-1], turn) == words


@pytest.mark.parametrize("name", WITH_PLAYERS)
def test_finishing_before_anybody_has_played_is_nobodys_win(name):
    game = registry.new_game(name, NAMES[: max(2, registry.rules_of(name).min_players)])
    assert game.finish_warning().endswith("start afresh." if game.is_aid else "so nobody wins.")
    game.play("finish")
    assert (game.over, game.result().kind, game.winners()) == (True, answers.UNDECIDED, [])


@pytest.mark.parametrize("name", [name for name in WITH_TURNS if name != "turn-clock"])  # whose time stays used
def test_finishing_counts_the_scores_of_the_last_whole_round(name):
    options = {"rounds": 3} if name in ("drop-dead", "shut-the-box") else {}
    for seed in range(6):
        chance, game = (
            random.Random(seed),
            registry.new_game(name, NAMES[: min(3, registry.rules_of(name).max_players)], options),
        )
        counted, rounds, movers = list(game.scores), 0, set()
        while not game.over and rounds < 3:
            finished = game.copy()
            finished.play("finish")
            assert finished.scores == counted
            assert bool(finished.winners()) == (rounds > 0 and set(counted) != {game.opening_score})
            assert ("nobody wins" in game.finish_warning()) == (not finished.winners())
            move, seat = random_move(game, chance), game.seat
            if not move.startswith(("adjust", "slips")):
                game.play(move)
                movers.add(seat)
            if game.whole_rounds > rounds:
                assert game.has_own_rounds or movers >= set(game.playing())
                counted, rounds, movers = list(game.scores), rounds + 1, set()
        assert rounds or game.over


def test_in_threes_whoever_has_not_rolled_does_not_win_a_finish():
    turns = ["roll 1 1 1 1 1", "keep 1 1 1 1 1", "roll 2 2 2 2 2", "keep 2 2 2 2 2", "roll 6 6 6 6 6", "keep 6 6 6 6 6"]
    assert replayed("threes", NAMES[:2], {}, [*turns[:2], "finish"]).winners() == []
    game = replayed("threes", NAMES[:2], {}, turns)
    assert game.finish_warning() == "1 whole round counts, and this one does not: Ann wins."
    game.play("finish")
    assert (game.scores, game.winners()) == ([5, 10], [0])


def test_a_whole_side_wins_and_a_draw_is_nobodys():
    class Teams(registry.rules_of("tally")):
        def is_draw(self):
            return not any(self.scores)

        def winning_side(self):
            return "The village", [0, 2]

    results = []
    for moves in (["end"], ["point 2", "end"]):
        game = Teams(NAMES[:3])
        list(map(game.play, moves))
        results.append(vars(game.result()))
    assert results == [
        {"kind": answers.DRAW, "winners": [], "side": ""},
        {"kind": answers.SIDE, "winners": [0, 2], "side": "The village"},
    ]


@pytest.mark.parametrize("name", ["charades", "fishbowl"])
def test_a_correction_is_reversed_by_the_opposite_one(name):
    def position(game):
        return {key: value for key, value in state_of(game).items() if key not in ("news", "mid_turn", "made")}

    tried = 0
    for game, _, moves in positions(name, seeds=30, each=60):
        for change in (1, -1) if game.may_adjust() and moves[-1].startswith(("got", "time")) else ():
            twin = game.copy()
            try:
                twin.play(twin.correction(change))
                back = twin.correction(-change)
            except Refused:
                continue
            twin.play(back)
            assert position(twin) == position(game)
            tried += 1
    assert tried > 50


@pytest.mark.parametrize("name", registry.names_and_presets())
def test_how_to_play_tells_of_every_option_in_force(name):
    rules = registry.rules_of(name)
    for option in rules.offered_options():
        texts = {" ".join(rules.explain({option.name: value})) for value in option.values}
        assert len(texts) == len(option.values)
    assert rules.explain()[0] == rules.how_to_play[0]


def test_a_presets_summary_goes_when_its_options_are_changed():
    golf = registry.rules_of("golf")
    assert ["Nine hands" in " ".join(golf.explain({"rounds": rounds})) for rounds in (9, 18)] == [True, False]


def test_farkles_help_has_the_figures_that_its_rules_score():
    for table, ones in product(("flat", "doubling", "adding"), (1000, 300)):
        options = {"table": table, "triple_ones": ones}
        game, text = Farkle(["Ann"], options), " ".join(Farkle.explain(options))
        assert re.search(r"three 1s are (\d+)", text)[1] == str(game.worth([1, 1, 1]))
        said = {"are 1000, 2000": 2000, "doubles": 1600, "as much again": 1200}
        assert [worth for words, worth in said.items() if words in text] == [game.worth([4] * 5)]


def test_a_yahtzee_card_loses_the_box_of_a_round_that_does_not_count():
    turns = [move for box in ("ones", "ones", "chance") for move in ("roll 1 1 2 3 4", "score " + box)]
    game = replayed("yahtzee", NAMES[:2], {}, [*turns, "finish"])
    assert [sum(filter(None, card)) for card in game.cards] == game.scores == [2, 2]
