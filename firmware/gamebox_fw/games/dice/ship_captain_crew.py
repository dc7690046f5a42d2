"""Ship-Captain-Crew's screen: the three are drawn as they come aboard, and then the cargo is large."""

from gamebox_fw import lights, sound
from gamebox_fw.parts import cards
from gamebox_fw.parts.game_screen import GameScreen
from gamebox_fw.parts.holding_tray import HoldingTray
from gamebox_fw.ui.dice import CREW, die, slots_in_a_row
from gamebox_fw.ui.font import LARGE, RIGHT_ARROW, SMALL, TITLE
from gamebox_fw.ui.items import text
from gamebox_fw.ui.surface import WIDTH
from shared_rules.errors import Refused
from shared_rules.games.dice.ship_captain_crew import DICE, ROLE_FACES, ROLES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.lights import Effect
    from gamebox_fw.ui.dice import Slot
    from gamebox_fw.ui.items import Item
    from gamebox_fw.ui.surface import Surface
    from shared_rules.games.dice.ship_captain_crew import ShipCaptainCrew

_SIZE = 20
_CARGO_X = DICE * _SIZE + 1
_CALLS = (
    ((988, 220), (0, 50), (988, 120), (0, 70)),  # a horn
    ((2349, 70), (3136, 170), (2349, 70), (0, 70)),  # a whistle
    ((1568, 60), (1760, 60), (1976, 60), (2093, 130), (0, 70)),  # up the gangplank
)
_ALL_AT_ONCE = ((2637, 70), (3136, 70), (2637, 70), (3136, 70), (4186, 300))


def _slots(y: int) -> "list[Slot]":
    return slots_in_a_row(DICE, _SIZE, 0, y, DICE * _SIZE)


def _picture(slot: "Slot", role: int) -> "Item":
    return (slot[1], slot[0], _SIZE, _SIZE, _paint_picture, f"{ROLES[role]} ({ROLE_FACES[role]})", role)


def _paint_picture(surface: "Surface", item: "Item") -> bool:
    surface.sprite(CREW, _SIZE, item[6], item[1], item[0])
    return True


def _cargo(game: "ShipCaptainCrew", y: int) -> "Item":
    return text(str(sum(game.dice[len(ROLES) :])), _CARGO_X, y, WIDTH - _CARGO_X, 24, (TITLE,))


class _Deck(HoldingTray):
    most_picked = 1

    def held_die(self, slot: "Slot", place: int, in_a_throw: bool) -> "list[Item]":
        return [_picture(slot, place)] if place < len(ROLES) else super().held_die(slot, place, in_a_throw)


class ShipScreen(GameScreen):
    game: "ShipCaptainCrew"

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self._tray = _Deck(self.referee, self._header, lambda _: _slots(16))

    def scene(self) -> "list[Item]":
        game = self.game
        if not self.handing_over() or game.thrown_by is None or self.box.font(SMALL).width(game.made) > WIDTH:
            return super().scene()
        aboard, who_is_next = game.aboard(), f"{RIGHT_ARROW} {game.player}"
        items = [_picture(slot, at) if at < aboard else die(slot, game.dice[at]) for at, slot in enumerate(_slots(2))]
        items += [_cargo(game, 0)] if aboard == len(ROLES) else []
        items.append(text(game.made, 0, 24))
        if len(game.news) > 1:
            news = game.news[-1][1]
            return items + [text(news.split(":")[0] if len(news) > 20 else news, 0, 34), text(who_is_next, 0, 44)]
        return items + [text(who_is_next, 0, 34, height=20, fonts=(LARGE, SMALL))]

    def turn_scene(self) -> "list[Item]":
        game = self.game
        if game.has_crew:
            caption = "All at once" if game.boarded == len(ROLES) else "All aboard"
            return self._tray.scene(caption if game.pickable() else caption + "!", "cargo") + [_cargo(game, 15)]
        wanted = text(f"{ROLE_FACES[game.aside]}?", _CARGO_X, 15, WIDTH - _CARGO_X, 24, (TITLE,))
        chance = f"{game.crew_percent()}% chance" if self.hints() else ""
        return self._tray.scene("no " + ROLES[game.aside], chance) + [wanted]

    def turn_labels(self) -> tuple[str, str]:
        return f"roll, {self.game.rolls_left} left", "bank" if self.game.has_crew else ""

    def lights(self, count: int) -> "lights.Pattern":
        if self.handing_over():
            return super().lights(count)
        return lights.drain(count, self.referee.colour(), self.game.aside + 1, len(ROLES) + 1)

    def tune(self) -> "sound.Melody | None":
        game, aboard = self.game, self.game.aboard()
        if not game.boarded or game.thrown_by is None:
            return None
        calls: sound.Melody = sum(_CALLS[aboard - game.boarded : aboard], ())
        calls += _ALL_AT_ONCE if game.boarded == len(ROLES) else ()
        return calls + ((sound.GAINS if aboard == len(ROLES) else sound.LOSSES)[game.weight()] if game.news else ())

    def light_show(self) -> "Effect | None":
        return lights.rainbow if self.game.boarded == len(ROLES) and self.game.thrown_by is not None else None

    def on_pick(self) -> None:
        if self.game.mid_turn and not self.game.pickable():
            raise Refused("no-hold", "cargo rolls as a pair" if self.game.has_crew else "the box holds 6, 5, 4")
        super().on_pick()

    def _header(self) -> "list[Item]":
        game = self.game
        return cards.wide_header(
            game.player, f"{game.to_beat()} to beat" if game.to_beat() else f"{game.scores[game.seat]}/{game.goal()}"
        )


SCREEN = ShipScreen
