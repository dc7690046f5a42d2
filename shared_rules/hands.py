"""Hands of points, as score pads and Categories write them down."""

from shared_rules.errors import Refused
from shared_rules.text import counted, split_verb, whole_number, whole_numbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.game import Game

    Hand = list[int | None]  # None stands for a player who had left


def seats_of(hand: "Hand") -> list[int]:
    return [seat for seat, points in enumerate(hand) if points is not None]


def read_points(arguments: str, shape: "Hand", lowest: int, highest: int) -> "Hand":
    """A number for each seat that has one in `shape`. The other seats may be given as 0."""
    numbers, seats = whole_numbers(arguments, lowest, highest, "points"), seats_of(shape)
    if len(numbers) == len(shape):
        if any(numbers[seat] for seat in range(len(shape)) if seat not in seats):
            raise Refused("seat-out", "a player who has left takes no points")
        numbers = [numbers[seat] for seat in seats]
    if len(numbers) != len(seats):
        raise Refused("points-count", f"give {counted(len(seats), 'number')}, one for each player, not {len(numbers)}")
    return [None if points is None else numbers.pop(0) for points in shape]


def points_in_words(game: "Game", hand: "Hand") -> str:
    return ", ".join([f"{game.players[seat]} {hand[seat]}" for seat in seats_of(hand)])


def blank_hand(game: "Game") -> "Hand":
    return [None if seat in game.left else 0 for seat in range(len(game.players))]


def read_correction(arguments: str, hands: int) -> tuple[int, str]:
    """The index of the hand that an `adjust` is about, and what it should have been."""
    if not hands:
        raise Refused("no-hand", "no hand to correct yet")
    number, rest = split_verb(arguments)
    return whole_number(number, 1, hands, "the hand") - 1, rest
