"""Poker Dice's solver. Dice that are held stay held, so a position is a hand and the part of it that is held."""

from functools import cache

import numpy as np

from gamebox.coach.solver import Progress, Solver
from gamebox.coach.solvers.round_wins import Turn, Values, round_wins_solver
from gamebox.coach.solvers.throws import Faces, faces_of, landings
from shared_rules.game import Game
from shared_rules.games.dice.poker_dice import PokerDice, rank_of

DICE = PokerDice.dice_count
HANDS = sorted((faces for faces, _ in landings(DICE)), key=lambda faces: rank_of(list(faces)))
HOLDS = [faces for count in range(DICE) for faces, _ in landings(count)] + HANDS
_HOLD_NUMBERS = {faces: number for number, faces in enumerate(HOLDS)}


def hold_number(faces: Faces) -> int:
    return _HOLD_NUMBERS[tuple(sorted(faces))]


class PokerTurn(Turn):
    def __init__(self, rolls: int) -> None:
        self.label, self._rolls = f"poker-dice-{rolls}", rolls
        self.results = np.array([rank_of(list(hand)) for hand in HANDS])
        positions = [(held, rest, chance) for held in HOLDS for rest, chance in landings(DICE - len(held))]
        numbers = {(hold_number(held), rest): number for number, (held, rest, _) in enumerate(positions)}
        self._holds = np.array([hold_number(held) for held, _, _ in positions])
        self._hands = np.array([hold_number(held + rest) - hold_number(HANDS[0]) for held, rest, _ in positions])
        self._chances = np.array([[chance] for _, _, chance in positions])
        self._first_of_hold = np.searchsorted(self._holds, range(len(HOLDS)))
        self._holding_more = []  # positions with one loose die, then with two...: each, and where one more held leads
        for loose in range(1, DICE + 1):
            more = {
                number: [numbers[hold_number((*held, rest[at])), rest[:at] + rest[at + 1 :]] for at in range(loose)]
                for number, (held, rest, _) in enumerate(positions)
                if len(rest) == loose
            }
            self._holding_more.append((np.array(list(more)), np.array(list(more.values())).T))

    def best(self, payoffs: Values) -> Values:
        return np.asarray(self._by_hold(payoffs, self._rolls)[0])

    def moves(self, game: Game, payoffs: Values) -> dict[str, float]:
        assert isinstance(game, PokerDice)
        by_hold, held = self._by_hold(payoffs, game.rolls_left)[:, 0], tuple(game.faces_at(game.held))
        holds = {move: tuple(game.dice) if move == "bank" else held + faces_of(move) for move in game.legal_moves()}
        return {move: float(by_hold[hold_number(faces)]) for move, faces in holds.items()}

    def _by_hold(self, payoffs: Values, rolls: int) -> Values:
        """The best mean, before the first of so many rolls. To hold all five is to bank."""
        if rolls == 1:
            landed = payoffs[self._hands]
        else:
            landed = self._by_hold(payoffs, rolls - 1)[self._holds]
            for positions, with_one_more in self._holding_more:
                landed[positions] = np.maximum(landed[positions], landed[with_one_more].max(0))
        return np.asarray(np.add.reduceat(landed * self._chances, self._first_of_hold))


turn_of = cache(PokerTurn)


def solver_for(game: Game, progress: Progress) -> Solver | None:
    return round_wins_solver(game, turn_of(game.number("rolls")), progress)
