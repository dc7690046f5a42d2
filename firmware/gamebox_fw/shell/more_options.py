"""The rest of a game's set-up: its rarer options, what each player may have their own of, and saving it by name."""

from gamebox_fw.parts.dialogs import confirm
from gamebox_fw.parts.menu import Menu, ValueEditor, how_many_set
from gamebox_fw.shell.name_editor import NameEditor
from shared_rules.errors import Refused
from shared_rules.kinds import WithClock
from shared_rules.options import Number
from shared_rules.text import check_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox_fw.box import Box
    from gamebox_fw.parts.menu import Line
    from shared_rules.game import Game
    from shared_rules.options import Option

_MOST_STEPS = 40
MAX_SET_UPS = 12


def head_start(game: "Game") -> Number:
    """In steps that suit the game. Where low wins it is taken off."""
    goal = game.goal()
    step = game.score_step if not goal else 500 if goal > 5000 else 50 if goal > 500 else 5 if goal > 30 else 1
    most = min(goal - 1, _MOST_STEPS * step) if goal else _MOST_STEPS * step
    stops = range(-(most // step) * step, 1, step) if game.lowest_wins else range(0, most + 1, step)
    return Number("give", "Head start", "The score to begin on. It sets no record.", 0, stops, stops[0])


def saving_line(set_up: Menu, key: str, remember: "Callable[[str], None]") -> "Line":
    """It saves a game's set-up under a name of its own, or forgets one that has such a name."""
    box, settings = set_up.box, set_up.box.settings
    game, _, title = key.partition(":")

    def keep(name: str) -> None:
        check_name(name, [])
        if f"{game}:{name}" in settings.options:
            raise Refused("same-name", "that name is taken")
        remember(f"{game}:{name}")
        settings.note_played(f"{game}:{name}")  # so that it is the first in the list
        box.screens = [set_up]  # the lists under it are out of date
        box.guard()

    def ask_for_a_name() -> None:
        if len([other for other in settings.options if ":" in other]) >= MAX_SET_UPS:
            raise Refused("too-many-set-ups", f"{MAX_SET_UPS} are saved: forget one")
        box.push(NameEditor(box, "", keep))

    def forget() -> None:
        settings.options.pop(key, None)
        settings.changed = True
        box.go_home()

    if title:
        return (
            "Forget this set-up",
            "",
            lambda: confirm(box, "Forget it?", f"{title} goes from the list.", ("forget", forget)),
        )
    return "Save under a name…", "", ask_for_a_name


class MoreOptions(Menu):
    """`trial` makes the game as it is set up now, or refuses."""

    title = "More options"

    def __init__(self, box: "Box", name: str, options: "Callable[[], list[Line]]", trial: "Callable[[], Game]") -> None:
        super().__init__(box)
        self._name, self._options, self._trial = name, options, trial

    def lines(self) -> "list[Line]":
        try:
            game = self._trial()
        except Refused:  # too few are ticked, or too many
            return self._options()
        gives = game.scores_add_up and len(game.players) > 1 and "give" not in game.verbs
        own: list[Option] = [head_start(game)] if gives else []
        own += game.seat_options() if isinstance(game, WithClock) else []
        return [self._own_line(option, game.players) for option in own] + self._options()

    def labels(self) -> tuple[str, str]:
        return "choose", "done"

    def _own_line(self, option: "Option", players: list[str]) -> "Line":
        seats = OwnValues(self.box, self._name, option, players)
        return option.label, how_many_set(len(seats.values())), lambda: self.box.push(seats)


class OwnValues(Menu):
    def __init__(self, box: "Box", name: str, option: "Option", players: list[str]) -> None:
        super().__init__(box)
        self.title = option.label
        self._name, self._option, self._players = name, option, players

    def values(self) -> dict[str, int]:
        own = self.box.settings.own_values_in(self._name, self._players)
        return {player: value for verb, player, value in own if verb == self._option.name}

    def lines(self) -> "list[Line]":
        values = self.values()
        return [self._line(player, values.get(player, self._option.default)) for player in self._players]

    def labels(self) -> tuple[str, str]:
        return "change", "done"

    def _line(self, player: str, value: int | str) -> "Line":
        option = self._option

        def keep(new: int | str) -> None:
            self.box.settings.set_own_value(
                self._name, option.name, player, None if new == option.default else int(new)
            )

        return player, option.shown(value), lambda: self.box.push(ValueEditor(self.box, option, value, keep, player))
