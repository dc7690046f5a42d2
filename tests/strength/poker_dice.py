import random

import numpy as np

from gamebox.coach.solvers.poker_dice import HANDS, turn_of
from gamebox.opponents import playing, simulation
from shared_rules.games.dice.poker_dice import PokerDice
from shared_rules.opponents import strategy_of
from shared_rules.strategy import EXPERT, decided
from shared_rules.text import spaced
from tests.strength.turns import PAIRS

GAMES = 4000


def positions(rolls, count):
    """Of a round for two. A quarter are the leader's, and some have dice held that nobody would hold."""
    chance = random.Random(rolls)
    for number in range(count):
        game = PokerDice(["Ann", "Bo"], {"rolls": rolls})
        if number % 4:
            game.play("roll " + spaced(chance.choice(HANDS)))
            game.play("bank")
        game.play("roll " + spaced(chance.choices(range(1, 7), k=5)))
        if rolls == 3 and chance.random() < 0.5:
            if held := game.dice[: chance.randrange(5)]:
                game.play("keep " + spaced(held))
            game.play("roll " + spaced(chance.choices(range(1, 7), k=game.dice_due())))
        yield game


def shortfall(rolls, count):
    """The most that any of so many of the expert's choices falls short of the best chance to win the round."""
    turn, strategy, most = turn_of(rolls), strategy_of("poker-dice", b"", playing.tables), 0
    for game in positions(rolls, count):
        payoffs = turn.against(np.array([game.to_beat()])) if game.played else turn.holds[:, None]
        chances, plan = turn.moves(game, payoffs), decided(strategy.think(game, EXPERT))
        move = "keep " + spaced(sorted(game.faces_at(plan.picks))) if plan.picks else plan.move
        most = max(most, max(chances.values()) - chances[move])
    return most


def figures() -> list[tuple[str, str]]:
    rows = []
    for rolls in (2, 3):
        rows.append(
            (f"rolls={rolls}: expert's most short of the best in 2,000 choices", f"{shortfall(rolls, 2000):.6f}")
        )
        for level, other in PAIRS:
            tally = simulation.simulate(simulation.SetUp("poker-dice", [level, other], {"rolls": rolls}), GAMES)
            won, lost = tally.won_without[0, 1], tally.won_without[1, 0]
            rows.append((f"rolls={rolls}: {level} beats {other}", simulation.share_text(won, won + lost)))
    return rows
