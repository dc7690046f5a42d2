"""Known odds, worked out by playing every roll through the shipped rules."""

import pickle
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from shared_rules.games.dice import farkle, poker_dice, yahtzee
from shared_rules.registry import new_game
from shared_rules.text import spaced


@cache
def throws(dice):
    """Each sorted throw, with its chance."""
    counts = Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=dice))
    return [(faces, Fraction(count, 6**dice)) for faces, count in counts.items()]


def after(game, move):
    game = pickle.loads(pickle.dumps(game))
    game.play(move)
    return game


def after_each_roll(game):
    return [(after(game, "roll " + spaced(faces)), chance) for faces, chance in throws(game.dice_due())]


def test_pig_holding_at_20():
    outcomes = Counter()
    turns = {0: (new_game("pig", ["Ann", "Bo"]), Fraction(1))}
    while turns:
        game, reach = turns.pop(min(turns))
        for rolled, chance in after_each_roll(game):
            if rolled.turn != 0:
                outcomes[rolled.scores[0]] += reach * chance
            elif rolled.total >= 20:
                outcomes[after(rolled, "bank").scores[0]] += reach * chance
            else:
                turns[rolled.total] = (rolled, turns.get(rolled.total, (None, 0))[1] + reach * chance)
    assert float(outcomes[0]) == pytest.approx(0.624541, abs=5e-7)
    assert float(sum(score * chance for score, chance in outcomes.items())) == pytest.approx(8.141795, abs=5e-7)


def test_ship_captain_crew_finds_a_crew():
    within, found = [], Fraction(0)
    turns = {0: (new_game("ship-captain-crew", ["Ann", "Bo"]), Fraction(1))}
    for _ in range(3):
        before, turns = turns, {}
        for game, reach in before.values():
            for rolled, chance in after_each_roll(game):
                if rolled.has_crew or rolled.to_beat():
                    found += reach * chance
                else:
                    turns[rolled.aside] = (rolled, turns.get(rolled.aside, (None, 0))[1] + reach * chance)
        within.append(found)
    assert new_game("ship-captain-crew", ["Ann"]).crew_percent() == round(100 * within[2])
    assert within[0] == Fraction(205, 1296)
    assert list(map(float, within[1:])) == pytest.approx([0.356225, 0.539975], abs=5e-7)


@pytest.mark.parametrize(("dice", "chance"), list(enumerate(["2/3", "4/9", "5/18", "17/108", "25/324", "5/216"], 1)))
def test_farkle_nothing_scores(dice, chance):
    game = new_game("farkle", ["Ann", "Bo"])
    if dice < 6:
        game = after(after(game, "roll 1 1 1 1 1 2"), "keep" + " 1" * (6 - dice))
    found = sum(reach for rolled, reach in after_each_roll(game) if rolled.turn == 1)
    assert found == Fraction(chance)
    assert farkle.FARKLE_PERCENT[dice] == round(100 * found)


def test_yahtzee_first_rolls_that_score():
    rolls = after_each_roll(new_game("yahtzee", ["Ann"]))
    counts = [
        7776 * sum(reach for game, reach in rolls if after(game, "score " + box).scores[0])
        for box in yahtzee.BOXES[6:11]
    ]
    assert counts == [1656, 156, 300, 1200, 240]


def test_poker_dice_hands():
    hands = Counter()
    for game, reach in after_each_roll(new_game("poker-dice", ["Ann", "Bo"])):
        hands[after(game, "bank").to_beat() // 100_000] += 7776 * reach
    assert [hands[kind] for kind in reversed(range(len(poker_dice.HANDS)))] == [6, 150, 300, 240, 1200, 1800, 3600, 480]


def solved(key, value):
    """`value(game, solve)`, worked out once for each `key(game)`."""
    known = {}

    def solve(game):
        if key(game) not in known:
            known[key(game)] = value(game, solve)
        return known[key(game)]

    return solve


def test_shut_the_box_with_best_play():
    def chance_to_shut(game, solve):
        if game.over:
            return 1

        def with_dice(dice):
            rolls = [(after(game, "roll " + spaced(faces)), reach) for faces, reach in throws(dice)]
            return sum(
                reach * max(solve(after(each, move)) for move in each.legal_moves())
                for each, reach in rolls
                if each.must_shut
            )

        return max(map(with_dice, (1, 2) if game.may_roll_one() else (2,)))

    best = solved(lambda game: tuple(game.tiles), chance_to_shut)(new_game("shut-the-box", ["Ann", "Bo"]))
    assert float(best) == pytest.approx(0.09761372, abs=5e-9)


def mean_until_it_moves(key, gain, is_done):
    """The mean of `gain` to the end, where a roll may leave the `key` as it was."""

    def mean(game, solve):
        if is_done(game):
            return 0
        rolls = after_each_roll(game)
        moving = [(rolled, reach) for rolled, reach in rolls if key(rolled) != key(game)]
        total = sum(reach * gain(game, rolled) for rolled, reach in rolls)
        return (total + sum(reach * solve(rolled) for rolled, reach in moving)) / sum(reach for _, reach in moving)

    return solved(key, mean)


def test_drop_dead_mean_turn():
    mean = mean_until_it_moves(
        lambda game: game.dice_due(), lambda game, rolled: rolled.total - game.total, lambda game: game.over
    )
    assert mean(new_game("drop-dead", ["Ann"])) == Fraction(837242, 52117)


def test_beetle_mean_rolls():
    mean = mean_until_it_moves(lambda game: tuple(game.beetles[0]), lambda *_: 1, lambda game: game.over)
    assert float(mean(new_game("beetle", ["Ann"]))) == pytest.approx(44.252838, abs=5e-7)


def test_going_to_boston_mean_turn():
    def mean(game, solve):
        return game.to_beat() or sum(reach * solve(rolled) for rolled, reach in after_each_roll(game))

    solve = solved(lambda game: (len(game.held), sum(game.faces_at(game.held)), game.to_beat()), mean)
    assert solve(new_game("going-to-boston", ["Ann", "Bo"])) == Fraction(931, 72)


def test_threes_least_mean_turn():
    def kept(game):
        return game.scores[0] if game.over else int(game.status().split()[0]) if game.held else 0

    def still_to_come(game, solve):
        def best(rolled):
            ways = [rolled] if rolled.over else [after(rolled, move) for move in rolled.legal_moves()]
            return min(kept(way) + solve(way) for way in ways) - kept(game)

        return 0 if game.over else sum(reach * best(rolled) for rolled, reach in after_each_roll(game))

    least = solved(lambda game: game.dice_due(), still_to_come)(new_game("threes", ["Ann"], {"rounds": 1}))
    assert float(least) == pytest.approx(6.253979, abs=5e-7)
