"""Yahtzee, exactly: each seat's expected final score."""

from functools import cache, lru_cache

import numpy as np

from gamebox.coach.solver import Progress, Solver
from gamebox.coach.solvers import yahtzee_cards as cards
from gamebox.coach.solvers import yahtzee_turn as turn
from shared_rules.game import Game
from shared_rules.games.dice.yahtzee import BOXES, EXTRA_YAHTZEE, ROLLS, Yahtzee


class YahtzeeSolver(Solver):
    measure = "points"

    def __init__(self, game: Game, progress: Progress) -> None:
        joker = str(game.options["joker"])
        self._scoring = turn.Scoring(joker)
        self._table = cache(lambda missed: cards.to_come(joker, missed, progress))
        self._keeps = lru_cache(16)(self._weigh_keeps)
        self._table(0)
        if len(game.players) > 1:
            self.note = "Each player is taken to play for the most points, not for the win."

    def values(self, game: Game) -> list[float]:
        assert isinstance(game, Yahtzee)
        values = self._between_turns(game)
        if not game.over and game.rolls_left < ROLLS:
            values[game.seat] = max(self._for_the_mover(game).values())
        return values

    def moves(self, game: Game) -> dict[str, list[float]]:
        assert isinstance(game, Yahtzee)
        if game.over:
            return {}
        values, seat = self._between_turns(game), game.seat
        if game.rolls_left == ROLLS:
            return {"roll": values}
        return {move: [*values[:seat], own, *values[seat + 1 :]] for move, own in self._for_the_mover(game).items()}

    def _between_turns(self, game: Yahtzee) -> list[float]:
        values = [float(score) for score in game.scores]
        for seat in game.seats_in():
            if _turns_left(game, seat):
                to_come = self._table(_missed(game, seat))[turn.card_of(game, seat)]
                values[seat] = _in_hand(game, seat) + float(to_come)
        return values

    def _for_the_mover(self, game: Yahtzee) -> dict[str, float]:
        missed, card = _missed(game, game.seat), turn.card_of(game, game.seat)
        filled, fifty, upper = card
        extra = EXTRA_YAHTZEE if fifty and len(set(game.dice)) == 1 else 0
        worth = {}
        for box in game.open_boxes():
            points = game.points_in(box)
            after = turn.after_filling(
                self._table(missed), filled, np.array([fifty]), np.array([upper]), box, np.array([points])
            )
            worth["score " + BOXES[box]] = points + extra + after.item()
        if game.rolls_left:
            keeps, standing = self._keeps(missed, card)[game.rolls_left], max(worth.values())
            for move in game.legal_moves():
                verb, *faces = move.split()
                if verb != "score":
                    kept = tuple(sorted(game.faces_at(game.held) if verb == "roll" else map(int, faces)))
                    worth[move] = standing if len(kept) == turn.DICE else keeps[turn.ROW_OF[kept]].item()
        in_hand = _in_hand(game, game.seat)
        return {move: in_hand + value for move, value in worth.items()}

    def _weigh_keeps(self, missed: int, card: tuple[int, int, int]) -> dict[int, turn.Grid]:
        filled, fifty, upper = card
        hands = cards.in_the_best_box(self._table(missed), self._scoring, filled, np.array([fifty]), np.array([upper]))
        return cards.keeps_by_rolls_left(hands)


def _in_hand(game: Yahtzee, seat: int) -> int:
    """The score without the upper bonus, which the tables count."""
    return game.scores[seat] - game.bonuses(seat)[0]


def _turns_left(game: Yahtzee, seat: int) -> int:
    return 0 if game.over else len(BOXES) - game.round + (0 if seat in game.played else 1)


def _missed(game: Yahtzee, seat: int) -> int:
    return game.cards[seat].count(None) - _turns_left(game, seat)


def solver_for(game: Game, progress: Progress) -> Solver:
    return YahtzeeSolver(game, progress)
