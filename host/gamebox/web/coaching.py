"""The coach for the pages. It works in threads of its own, so that nobody waits for a game to be solved."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypedDict

from gamebox.coach import luck, solver, telling
from gamebox.coach.luck import Ledger
from gamebox.coach.telling import Telling
from shared_rules.game import Game
from shared_rules.record import parse_record

_PATIENCE_SECONDS = 0.5  # enough for a game whose tables are there
_GAMES_KEPT = 64


@dataclass
class Report:
    """What the coach has to say of one logged game, or how far it has got."""

    done: threading.Event = field(default_factory=threading.Event)
    share: float = 0
    ledger: "Ledger | None" = None
    telling: "Telling | None" = None
    trouble: str = ""


class Reports:
    def __init__(self) -> None:
        self._begun = lru_cache(_GAMES_KEPT)(self._begin)

    def of(self, record: str, over: bool) -> Report:
        report = self._begun(record, over)
        if not report.share:
            report.done.wait(_PATIENCE_SECONDS)
        return report

    def _begin(self, record: str, over: bool) -> Report:
        report = Report()
        threading.Thread(target=self._fill, args=(report, record, over), daemon=True).start()
        return report

    def _fill(self, report: Report, text: str, over: bool) -> None:
        def advance(_what: str, share: float) -> None:
            report.share = share

        try:
            record = parse_record(text.splitlines())
            if over or solver.may_know_the_chances(record.name):
                reckoning = luck.reckon(record, advance)
                report.ledger, report.telling = reckoning.ledger, telling.tell(reckoning) if over else None
        except Exception as error:  # the rest of the page is worth having without it
            report.trouble = f"The coach could not weigh this game: {error}"
        finally:
            report.done.set()


class Odds(TypedDict):
    chances: list[str]  # by seat, or none
    chances_note: str


NO_ODDS = Odds(chances=[], chances_note="")


class LiveOdds:
    """Each seat's exact chance to win the game in play. Only the latest position is worked on."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._lock = threading.Lock()
        self._wanted: tuple[int, str, Game] | None = None
        self._working = False
        self._known = 0, NO_ODDS

    def of(self, number: int) -> Odds:
        known_of, odds = self._known
        return odds if known_of == number else NO_ODDS

    def follow(self, number: int, name: str, view: Game) -> None:
        with self._lock:
            self._wanted = number, name, view
            if not self._working:
                self._working = True
                threading.Thread(target=self._work, daemon=True).start()

    def _work(self) -> None:
        while True:
            with self._lock:
                wanted, self._wanted = self._wanted, None
                self._working = bool(wanted)
            if not wanted:
                return
            try:
                self._tell(wanted[0], self._chances(*wanted))
            except Exception as error:  # the scores must go on showing
                self._tell(wanted[0], [], f"The chances could not be worked out: {error}")

    def _chances(self, number: int, name: str, game: Game) -> list[str]:
        if game.over or len(game.seats_in()) < 2 or not game.lists_every_move or game.has_secret():
            return []

        if not solver.may_know_the_chances(name):
            return []
        solved = solver.solver_for(name, game, lambda _what, _share: self._tell(number, [], "Working out the chances…"))
        if not solved or not solved.exact or solved.measure != "win":
            return []
        return ["" if seat in game.left else percent(chance) for seat, chance in enumerate(solved.values(game))]

    def _tell(self, number: int, chances: list[str], note: str = "") -> None:
        odds = Odds(chances=chances, chances_note=note)
        if odds != self.of(number):
            self._known = number, odds
            self._changed()


def percent(chance: float) -> str:
    """Nobody is told that a game is lost, or won, while it is not."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
