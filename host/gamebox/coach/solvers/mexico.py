"""Mexico has no choices. Between two, each life that is lost is as likely to be either's."""

from math import comb

from gamebox.coach.solver import Progress, Solver, share_of_the_win
from shared_rules.game import Game
from shared_rules.games.dice.mexico import Mexico


class MexicoSolver(Solver):
    measure = "win"

    def values(self, game: Game) -> list[float]:
        assert isinstance(game, Mexico)
        if game.over:
            return [share_of_the_win(game, seat) for seat in range(2)]
        if game.played:
            first = 0.0
            for roll, ways in game.next_throw().outcomes():
                after = game.copy()
                after.play(roll)
                first += self.values(after)[0] * ways / game.sides**game.dice_count
        else:
            lives = sum(game.scores) - 1  # the game is over by the time that so many are lost
            first = sum(comb(lives, lost) for lost in range(game.scores[0])) / 2**lives
        return [first, 1 - first]

    def moves(self, game: Game) -> dict[str, list[float]]:
        return {move: self.values(game) for move in game.legal_moves()}


def solver_for(game: Game, progress: Progress) -> Solver | None:
    return MexicoSolver() if len(game.players) == 2 else None
