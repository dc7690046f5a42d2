"""What somebody might boast of, in a game that was played to its end."""

from collections.abc import Iterator
from itertools import pairwise

from gamebox.history.review import Turn
from shared_rules.game import Game

BEST_SCORE, FEWEST_TURNS, BIGGEST_TURN = "best score", "fewest turns", "biggest turn"
_GOALS = ("target", "wins", "floor")  # options that end a game at a score
_LENGTHS = ("rounds", "turns")  # and those that end it whatever the scores


def score_rank(game: Game, seat: int) -> int:
    """As for every feat, less is better."""
    return game.scores[seat] if game.lowest_wins else -game.scores[seat]


def feats_of(game: Game, turns: list[Turn], seat: int) -> Iterator[tuple[str, int, int]]:
    """Each feat's name, its value and its rank."""
    if game.opening_score or game.endless:  # lives that run out, or a game as long as people liked
        return
    scores = [turn.score for turn in turns if turn.seat == seat]
    if _has_a_set_length(game):
        yield BEST_SCORE, game.scores[seat], score_rank(game, seat)
    elif scores and seat in game.winners() and not game.left:
        yield FEWEST_TURNS, len(scores), len(scores)
    biggest = max((after - before for before, after in pairwise([*scores, game.scores[seat]])), default=0)
    if biggest > 1 and not game.lowest_wins:  # where scores are rounds won, every good turn is worth 1
        yield BIGGEST_TURN, biggest, -biggest


def _has_a_set_length(game: Game) -> bool:
    """Otherwise it is a race, and the winner's score only repeats the goal."""
    numbers = [name for name, value in game.options.items() if isinstance(value, int)]
    if any(name in _GOALS for name in numbers):
        return False
    return any(name in _LENGTHS for name in numbers) or not game.joinable
