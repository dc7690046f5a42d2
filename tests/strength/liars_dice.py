"""Liar's Dice: the levels against each other, and what can be read from their bids."""

import random
from collections import Counter, defaultdict
from functools import cache
from math import comb

from gamebox.opponents import playing
from gamebox.opponents.simulation import SetUp, share_text, simulate
from shared_rules import registry
from shared_rules.opponents import strategy_of
from shared_rules.strategy import decided

NAME, FACES, COMPUTER, READER = "liars-dice", range(2, 7), 0, 1


@cache
def spread(dice):
    return [comb(dice, count) * 2 ** (dice - count) / 3**dice for count in range(dice + 1)]


def matches(cup, face):
    return cup.count(face) + cup.count(1)


class Reader:
    """An opponent who has seen the computer's cup after each of its bids, and learnt what they tell and when it calls.

    It makes the move that is likeliest to win the round, by what it has learnt.
    """

    def __init__(self, chance):
        self.chance = chance
        self.held = defaultdict(Counter)  # by what was bid and a face: how many of it the computer had
        self.calls = defaultdict(Counter)  # by a bid and what the computer had of it: whether it called
        self.reads = True

    @staticmethod
    def clue(view, bids, face):
        count, last = bids[-1]
        return *view.scores, count, face == last, face in [each for _, each in bids[:-1]]

    def belief(self, view, bids, face):
        blind = spread(view.scores[COMPUTER])
        seen = self.held[self.clue(view, bids, face)] if bids and self.reads else Counter()
        return [(seen[count] + 5 * chance) / (seen.total() + 5) for count, chance in enumerate(blind)]

    def guess(self, view, bids):
        """The face of which the computer has most."""
        return max(FACES, key=lambda face: sum(n * p for n, p in enumerate(self.belief(view, bids, face))))

    def move(self, view, bids, explores):
        cup, beliefs = view.cups[READER], {face: self.belief(view, bids, face) for face in FACES}
        worth = {}
        if view.bid:
            count, face, _ = view.bid
            worth["liar"] = sum(beliefs[face][: max(0, count - matches(cup, face))])
        for count, face in view.bids()[:15]:
            total = 0
            for held, chance in enumerate(beliefs[face]):
                seen = self.calls[*view.scores, count - held]
                called = (seen[True] + 0.5) / (seen.total() + 1)
                total += chance * (called * (held + matches(cup, face) >= count) + (1 - called) / 2)
            worth[f"bid {count} {face}"] = total
        return max(worth, key=lambda move: worth[move] + self.chance.random() * (0.3 if explores else 0.02))

    def play(self, level, number, learns, guesses):
        """One game. Returns whether the reader won it."""
        game, seed = registry.new_game(NAME, ["Bot", "Reader"]), self.chance.randbytes(16)
        game.seat, strategy = number % 2, strategy_of(NAME, seed + b"whims", playing.tables)
        while not game.over:
            game.play(game.next_throw().draw(seed, game.whole_rounds))
            bids, cup = [], game.cups[COMPUTER]
            while game.in_play:
                view = game.view(game.seat)
                if game.seat == READER:
                    game.play(self.move(view, bids, learns))
                    continue
                move = decided(strategy.think(view, level)).move
                if learns and game.bid:
                    self.calls[*game.scores, game.bid[0] - matches(cup, game.bid[1])][move == "liar"] += 1
                game.play(move)
                if move == "liar":
                    break
                bids.append(tuple(game.bid[:2]))
                if learns:
                    for face in FACES:
                        self.held[self.clue(game, bids, face)][matches(cup, face)] += 1
                else:
                    most = [face for face in FACES if cup.count(face) == max(map(cup.count, FACES))]
                    if len(most) == 1:
                        guesses[self.guess(game.view(READER), bids) in most] += 1
        return game.winners() == [READER]


def reading(level, games):
    """Right guesses, all guesses, and the reader's wins with its reading and without."""
    reader, guesses = Reader(random.Random(1)), Counter()
    for number in range(games):
        reader.play(level, number, True, guesses)
    with_reading = sum(reader.play(level, number, False, guesses) for number in range(games))
    reader.reads = False
    without = sum(reader.play(level, number, False, Counter()) for number in range(games))
    return guesses[True], guesses.total(), with_reading, without


def figures(games: int = 4000) -> list[tuple[str, str]]:
    rows = []
    for better, worse in (("expert", "fair"), ("fair", "easy"), ("expert", "easy")):
        tally = simulate(SetUp(NAME, [better, worse]), games)
        rows.append((f"Liar's Dice: {better} beats {worse}", share_text(tally.wins[0], games)))
    tally = simulate(SetUp(NAME, ["expert", "fair", "fair", "fair"]), games // 2)
    rows.append(("Liar's Dice: expert wins among three fair", share_text(tally.wins[0], tally.games)))
    for level in ("expert", "fair"):
        right, guesses, with_reading, without = reading(level, games)
        rows += [
            (f"Liar's Dice: a reader names {level}'s commonest face (20% blind)", share_text(right, guesses)),
            (f"Liar's Dice: the reader beats {level}", share_text(with_reading, games)),
            (f"Liar's Dice: it beats {level} with no reading", share_text(without, games)),
        ]
    return rows
