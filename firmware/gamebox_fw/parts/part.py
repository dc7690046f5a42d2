"""A piece of a game's screen. It hears of every change in the game, and gets the presses that the screen leaves."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.game.answers import Undo


class Part:
    def follow(self, move: str) -> None:
        """After each move."""

    def undone(self, step: "Undo") -> None:
        self.follow("")

    def hinted(self, move: str) -> None:
        """The expert would make this move."""

    def press(self, button: str) -> None:
        pass

    def on_pause(self) -> None:
        pass

    def on_resume(self) -> None:
        pass

    def tick(self) -> None:
        pass

    def wake_at(self) -> int | None:
        return None

    def clock_running(self) -> bool:
        return False
