"""What a solver answers, and where its tables are kept."""

import hashlib
import importlib.util
import inspect
import threading
import zipfile
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from gamebox import places
from gamebox.terminal import warn
from gamebox.whole_files import replacing
from shared_rules import registry
from shared_rules.game import Game

Progress = Callable[[str, float], None]  # what is being worked out, and the share of it that is done
Arrays = dict[str, NDArray[Any]]

_locks: dict[Path, threading.Lock] = {}  # two pages may want one table at once
_unsaved: dict[Path, Arrays] = {}  # what the data folder would not take


def unwatched(_what: str, _share: float) -> None:
    """For whoever wants no progress bar."""


class Solver(ABC):
    """Values are for each seat, if all play their best from here on: its chance to win, or its final score."""

    measure: Literal["win", "points"]
    exact = True
    note = ""  # what the values assume, or why they are estimates

    @abstractmethod
    def values(self, game: Game) -> list[float]:
        """Of any state that the game can reach. At its end they are the result itself."""

    @abstractmethod
    def moves(self, game: Game) -> dict[str, list[float]]:
        """The values after each move that is open, the best of which has the mover's value in `values`.

        A bare `roll` is before the dice land, with nothing more kept. A `keep` has its faces in rising order, and
        stands for keeping just those and going on at one's best without keeping more from this roll.
        """

    def before_landing(self, game: Game, move: str) -> list[float]:
        """The values once this roll, such as `roll 4`, has been chosen and before its faces are known."""
        return self.moves(game)["roll"]

    def newly_counted(self, game: Game) -> list[float]:
        """Where values look only one turn ahead: what a turn that has just begun adds to them.

        It is below zero for turns that they had counted, and that will now never be played.
        """
        return [0.0] * len(game.players)


def share_of_the_win(game: Game, seat: int) -> float:
    winners = game.winners()
    return 1 / len(winners) if seat in winners else 0.0


def solver_for(name: str, game: Game, progress: Progress = unwatched) -> Solver | None:
    """None if the game, with these players and options, has none. The first call may take long."""
    solvers = _solvers_of(name)
    solver: Solver | None = solvers.solver_for(game, progress) if solvers else None
    return solver


def may_know_the_chances(name: str) -> bool:
    """False for a game with no solver, or with one of points. It is found without solving anything."""
    solvers = _solvers_of(name)
    kinds = [kind for _, kind in inspect.getmembers(solvers, inspect.isclass) if issubclass(kind, Solver)]
    return bool(solvers) and {kind.measure for kind in kinds if hasattr(kind, "measure")} != {"points"}


def _solvers_of(name: str) -> ModuleType | None:
    module = "gamebox.coach.solvers." + registry.tool_of(name).replace("-", "_")
    return importlib.import_module(module) if importlib.util.find_spec(module) else None


def cached(label: str, rules: type[Game], solve: Callable[[], Arrays], *helpers: ModuleType) -> Arrays:
    """Solved once for each label, and again if the source of the rules, of `solve` or of its helpers changes."""
    modules = [inspect.getmodule(each) or each for each in (rules, solve)]
    sources = "".join(map(inspect.getsource, [*modules, *helpers]))
    path = places.data_folder() / "solved" / f"{label}-{hashlib.sha256(sources.encode()).hexdigest()[:8]}.npz"
    with _locks.setdefault(path, threading.Lock()):
        return _unsaved.get(path) or _loaded(path) or _saved(path, solve())


def _loaded(path: Path) -> Arrays | None:
    try:
        with np.load(path) as stored:
            return dict(stored)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile):
        return None


def _saved(path: Path, arrays: Arrays) -> Arrays:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as file:
            np.savez(file, allow_pickle=False, **arrays)
    except OSError as error:
        _unsaved[path] = arrays
        warn(f"cannot save in {path.parent} ({error.strerror}), so this will be worked out again next time")
    return arrays
