"""Choosing who plays this game, out of more who are ticked. The others stay ticked for the next."""

from gamebox_fw.parts.menu import Ticking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox_fw.box import Box


class WhoPlays(Ticking):
    """The last seat that is filled starts the game, and BANK does with fewer."""

    def __init__(self, box: "Box", names: list[str], seats: range, start: "Callable[[list[str]], None]") -> None:
        title = f"Which {seats[0]} play?" if len(seats) == 1 else f"Tick up to {seats[-1]}"
        super().__init__(box, "Who plays?" if seats[-1] == 1 else title, names, lambda: self._chosen, self._tick)
        self._chosen: list[str] = []
        self._seats, self._start = seats, start

    def labels(self) -> tuple[str, str]:
        return super().labels()[0], "start" if len(self._chosen) in self._seats else "back"

    def on_bank(self) -> None:
        if len(self._chosen) in self._seats:
            self._start(self._chosen)
        else:
            self.box.pop()

    def on_menu(self) -> None:
        self.box.pop()

    def _tick(self, name: str) -> None:
        if name in self._chosen:
            self._chosen.remove(name)
        elif len(self._chosen) + 1 == self._seats[-1]:
            self._start(self._chosen + [name])
        else:
            self._chosen.append(name)
            self.box.guard()  # the cursor has moved on, so a double press would seat the next as well
