"""Whoever is at the computer."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from gamebox.errors import UserError


@dataclass(frozen=True)
class Owner:
    tell: Callable[[str], None]
    agrees: Callable[[str], bool]
    progress: Callable[[str], AbstractContextManager[Callable[[int, int], None]]]  # how much is done, of how much

    def must_agree(self, situation: str, question: str) -> None:
        if not self.agrees(f"{situation}. {question}"):
            raise UserError(f"{situation}. Those are left as they were; --yes goes on without asking")
