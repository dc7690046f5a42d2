"""What can be kept from each roll of Farkle, as the rules score it."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from shared_rules.chance import Throw
from shared_rules.games.dice.farkle import Farkle

Faces = tuple[int, ...]


def rolls_of(dice: int) -> Iterator[tuple[Faces, int]]:
    """In rising order, each with the number of ways in which it falls."""
    for move, ways in Throw(dice).outcomes():
        yield tuple(int(face) for face in move.split()[1:]), ways


class Keeps:
    def __init__(self, game: Farkle) -> None:
        self.worth = cache(lambda faces: game.worth(list(faces)))

    def best(self, roll: Faces) -> list[tuple[int, int]]:
        """For each number of dice that can be kept: how many that leaves to roll, and the most points."""
        most = {size: max(map(self.worth, combinations(roll, size))) for size in range(1, len(roll) + 1)}
        return [(len(roll) - size or Farkle.dice_count, points) for size, points in most.items() if points]
