"""Crack my code: a tree of guesses that finds each of the 5,040 codes in seven at most."""

import struct

import numpy as np
from numpy.typing import NDArray

from shared_rules.games.pencil.codes import every_code
from shared_rules.games.pencil.crack_my_code import LENGTH
from shared_rules.games.pencil.cracking import HAS_MORE, SPAN_BITS, TABLE, answer_number

MOST_GUESSES = 7
_FOUND = answer_number(LENGTH, 0)
_GUESSES_TRIED = 20  # at each point, before an earlier guess is blamed


class _Planter:
    def __init__(self) -> None:
        self.codes = list(every_code(LENGTH))
        digits = np.array([[int(digit) for digit in code] for code in self.codes])
        self.answers = np.zeros((len(digits), len(digits)), np.uint8)  # by code and guess
        for place in range(LENGTH):
            for other in range(LENGTH):
                worth = answer_number(1, 0) if place == other else answer_number(0, 1)
                self.answers += np.uint8(worth) * (digits[:, place, None] == digits[None, :, other])

    def best_guesses(self, left: NDArray[np.intp]) -> list[int]:
        """Those that tell most first, and of equals one that may be the code."""
        answers = self.answers[left]
        sizes = np.arange(len(left) + 1)
        doubt = np.round(1000 * sizes * np.log2(2 * sizes + 1)).astype(np.int64)
        cost = sum(doubt[(answers == answer).sum(axis=0)] for answer in np.unique(answers) if answer != _FOUND)
        return [int(guess) for guess in np.argsort(cost, kind="stable")[:_GUESSES_TRIED]]

    def words(self, left: NDArray[np.intp], answer: int, guesses: int) -> list[int] | None:
        """The part of the table for these codes. None if so many guesses may not do."""
        if len(left) == 1:
            return [int(self.codes[left[0]])]
        if guesses == 1:
            return None
        is_first = guesses == MOST_GUESSES
        for guess in [int(left[0])] if is_first or len(left) == 2 else self.best_guesses(left):
            answers, under = self.answers[left, guess], []
            for each in np.unique(answers[answers != _FOUND]):
                if not (words := self.words(left[answers == each], int(each), guesses - 1)):
                    break
                under += words
            else:
                assert is_first or len(under) < 1 << SPAN_BITS
                return [HAS_MORE | int(self.codes[guess]), 0 if is_first else answer << SPAN_BITS | len(under), *under]
        return None


def tables() -> dict[str, bytes]:
    planter = _Planter()
    words = planter.words(np.arange(len(planter.codes)), 0, MOST_GUESSES)
    assert words
    return {TABLE: struct.pack(f">{len(words)}H", *words)}
