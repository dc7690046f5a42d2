"""The screen for drawing a first player, seats or teams, and the spin before each draw is shown."""

from gamebox_fw import lights, sound
from gamebox_fw.games.board.aid_screen import AidScreen
from gamebox_fw.parts.dialogs import LINES_ON_A_PAGE
from gamebox_fw.screen import Screen
from gamebox_fw.store.settings import PLAYERS
from gamebox_fw.ui.font import LARGE, LEFT_ARROW, PICK_TAG, RIGHT_ARROW, SMALL, TITLE
from gamebox_fw.ui.items import LINE, row, text
from shared_rules.errors import Refused
from shared_rules.games.board.who_goes_first import FIRST, ORDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.parts.referee import Referee
    from gamebox_fw.ui.items import Item
    from shared_rules.games.board.who_goes_first import WhoGoesFirst

_HOPS_MS = (50,) * 12 + (60, 70, 85, 100, 120, 145, 175, 210, 255, 310, 380)
_LOOK_EVERY_MS = 12  # while a result is hidden the loop wakes for nothing else, not even to end a click
_TITLES = {FIRST: "First player", ORDER: "Seats"}


def _large(name: str, drawn: bool = False) -> "Item":
    return text(name, 0, 13, height=28, fonts=(TITLE, LARGE, SMALL), inverted=drawn)


class Spin(Screen):
    """It is never told the result. Names come in no order, so the last hop may be to any of them."""

    def __init__(self, referee: "Referee", backdrop: "list[Item]") -> None:
        self.box, self._referee, self._backdrop = referee.box, referee, backdrop
        self._seats = referee.game.seats_in()
        self._hop = 0
        self._at = self.box.now % len(self._seats)
        self._hops_at = self.box.now + _HOPS_MS[0]
        self.box.hand_over(sum(_HOPS_MS))

    def scene(self) -> "list[Item]":
        return self._backdrop + [_large(self._referee.game.players[self._seats[self._at]])]

    def labels(self) -> tuple[str, str]:
        return "", ""

    def lights(self, count: int) -> "lights.Pattern":
        return lights.spin(count, self._referee.colour(self._seats[self._at]), self._hop * lights.FRAME_MS)

    def tick(self) -> None:
        if self.box.now < self._hops_at:
            return
        self._hop += 1
        if self._hop == len(_HOPS_MS):
            self.box.pop()
            self.box.play(sound.SCORED)
            return
        count = len(self._seats)
        self._at = (self._at + 1 + self._hops_at % 97 % (count - 1)) % count
        self._hops_at += _HOPS_MS[self._hop]
        self.box.play(sound.CLICK)

    def wake_at(self) -> int:
        return min(self._hops_at, self.box.now + _LOOK_EVERY_MS)

    def hides_result(self) -> bool:
        return True


class WhoGoesFirstScreen(AidScreen):
    """LEFT and RIGHT go through the kinds of draw, and the pages of the one that stands. So they lose nothing."""

    game: "WhoGoesFirst"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._kind = FIRST
        self.follow("")

    def follow(self, move: str) -> None:
        game = self.game
        self._kind, self._page = game.kind or (self._kind if self._kind in game.kinds() else FIRST), 0

    def scene(self) -> "list[Item]":
        game, kind = self.game, self._kind
        if kind != game.kind:
            question = "Who goes first?" if kind == FIRST else "Shuffle seats" if kind == ORDER else "Draw teams"
            hint = f"{LEFT_ARROW}{RIGHT_ARROW} first, seats or teams"
            among = text(f"{len(game.seats_in())} players", 0, 33)
            return self._top() + [text(question, 0, 15, height=16, fonts=(LARGE, SMALL)), among, text(hint, 0, 44)]
        if kind == FIRST:
            return self._top() + [_large(game.names()[0], drawn=True), text(PICK_TAG + "use for next game", 0, 43)]
        first = self._page * LINES_ON_A_PAGE
        return self._top(f" {self._page + 1}/{self._pages(kind)}" if self._pages(kind) > 1 else "") + [
            row(left, right, 13 + place * LINE, inverted=marked, margin=1)
            for place, (left, right, marked) in enumerate(self._lines()[first : first + LINES_ON_A_PAGE])
        ]

    def result_scene(self) -> "list[Item]":
        return [_large("Finished")]

    def labels(self) -> tuple[str, str]:
        return "spin again" if self._kind == self.game.kind else "spin", "home"

    def lights(self, count: int) -> "lights.Pattern":
        game = self.game
        if self._kind != game.kind:
            return super().lights(count)
        if game.teams_drawn:
            return [(colour, count // game.teams_drawn) for colour in lights.SEAT_COLOURS[: game.teams_drawn]]
        return lights.solid(count, self.referee.colour(game.order[0]))

    def on_roll(self) -> None:
        referee = self.referee
        referee.submit(self.game.shuffle(self._kind).draw(referee.match.seed, referee.match.rolls))
        if self.box.settings.is_on("tumble"):
            self.box.push(Spin(referee, [text(self._title(), 0, 0)]))
        else:
            self.box.play(sound.SCORED)
            self.box.hand_over()

    def on_step(self, direction: int) -> None:
        stops = [(kind, page) for kind in self.game.kinds() for page in range(self._pages(kind))]
        self._kind, self._page = stops[(stops.index((self._kind, self._page)) + direction) % len(stops)]
        self.box.play(sound.CLICK)

    def on_pick(self) -> None:
        game, settings = self.game, self.box.settings
        if self._kind != game.kind:
            raise Refused("roll-first", "spin first")
        if game.teams_drawn:
            raise Refused("not-now", "teams set no seats")
        settings.playing[PLAYERS] = [name for name in game.names() if name in settings.roster[PLAYERS]]
        settings.changed = True
        self.box.play(sound.POINT)
        self.box.notify("Next game is seated")

    def _title(self) -> str:
        return _TITLES.get(self._kind) or self._kind[-1] + " teams"

    def _top(self, page: str = "") -> "list[Item]":
        choice = f"{LEFT_ARROW} {self._title()}{page} {RIGHT_ARROW}"
        offer = PICK_TAG + ("use" if page else "use these")
        return [row(choice, offer, 0) if self._kind == self.game.kind == ORDER else text(choice, 0, 0)]

    def _pages(self, kind: str) -> int:
        game = self.game
        return (len(game.order) + LINES_ON_A_PAGE - 1) // LINES_ON_A_PAGE if kind == game.kind != FIRST else 1

    def _lines(self) -> list[tuple[str, str, bool]]:
        """Every other team is marked, to set it off from its neighbours."""
        return [
            (name, team, number % 2 == 1) for number, (team, names) in enumerate(self.game.line_ups()) for name in names
        ] or [(f"{place}. {name}", "", False) for place, name in enumerate(self.game.names(), 1)]


SCREEN = WhoGoesFirstScreen
