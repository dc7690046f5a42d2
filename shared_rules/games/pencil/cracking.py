"""The box's guesses at a code, read from a tree that finds any in seven.

The table is big-endian 16-bit words. A guess that can only be the code is one word: its digits as a number. Any other
has HAS_MORE set, and then a word with the answer that leads to it (four bits) and the words that lie under it.
"""

from shared_rules.games.pencil.codes import bulls_and_cows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from shared_rules.games.pencil.codes import Clue

TABLE = "crack_my_code.table"
HAS_MORE, SPAN_BITS = 0x8000, 12


def answer_number(bulls: int, cows: int) -> int:
    return 5 * bulls + cows


def next_guess(read: "Callable[[int, int], bytes]", clues: "list[Clue]") -> str:
    """After its own earlier guesses. Nothing, if no code fits the answers."""
    guess, _, at, end = _node(read, 0)
    end = 0xFFFF  # the first guess has more under it than its word can say
    for asked, bulls, cows in clues:
        wanted, answer = answer_number(bulls, cows), -1
        while answer != wanted:
            if at >= end or not read(at, 1):
                return ""
            guess, answer, under, at = _node(read, at)
            answer = answer_number(*bulls_and_cows(guess, asked)) if answer < 0 else answer
        at, end = under, at
    return guess


def _node(read: "Callable[[int, int], bytes]", at: int) -> tuple[str, int, int, int]:
    """Its guess, its answer or -1 if that goes without saying, and the offsets between which lies all under it."""
    data = read(at, 4)
    first = data[0] << 8 | data[1]
    guess = f"{first & ~HAS_MORE:04d}"
    if first < HAS_MORE:
        return guess, -1, at + 2, at + 2
    answer, words = divmod(data[2] << 8 | data[3], 1 << SPAN_BITS)
    return guess, answer, at + 4, at + 4 + 2 * words
