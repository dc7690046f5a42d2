"""Whoever is at the computer."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass


@dataclass(frozen=True)
class Owner:
    tell: Callable[[str], None]
    agrees: Callable[[str], bool]
    progress: Callable[[str], AbstractContextManager[Callable[[int, int], None]]]  # how much is done, of how much
