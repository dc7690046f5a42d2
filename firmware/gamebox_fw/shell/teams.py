"""Setting up a guessing game's people: who is in which team, and who has a pack of their own."""

from gamebox_fw.parts.menu import Menu, ValueEditor, how_many_set
from gamebox_fw.store.settings import OWN_PACK, PLAYERS, is_nameless
from shared_rules.game.facts import Facts
from shared_rules.options import Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.parts.menu import Line
    from gamebox_fw.store.settings import Settings

_FEWEST_IN_A_TEAM = 2  # one to act, and one to guess
_SAME = "as-the-rest"


class Actors(Facts):
    """What the list of names needs to know of the people who make up the teams."""

    max_players, is_for_a_crowd, lists_every_move = 16, True, False


def named_players(settings: "Settings") -> list[str]:
    return [name for name in settings.playing[PLAYERS] if not is_nameless(PLAYERS, name)]


def actors_for(settings: "Settings", teams: list[str]) -> list[str]:
    """Nobody, if too few are named to be all the players."""
    names = named_players(settings)[: Actors.max_players]
    return names if teams and len(names) >= _FEWEST_IN_A_TEAM * len(teams) else []


def dealing_moves(settings: "Settings", teams: list[str]) -> list[str]:
    """Round the teams in the order of ticking."""
    return [f"member {place % len(teams) + 1} {name}" for place, name in enumerate(actors_for(settings, teams))]


class OwnPacks(Menu):
    title = "Own words"

    def __init__(self, box: "Box", game: str, names: list[str], packs: list[str]) -> None:
        super().__init__(box)
        self._game, self._names = game, names
        self._option = Option(OWN_PACK, self.title, "In place of the words that the others get", [_SAME] + packs)

    def chosen(self) -> dict[str, str]:
        own = self.box.settings.own_packs_in(self._game)
        return {name: own[name] for name in self._names if own.get(name) in self._option.values}

    def line(self) -> "Line":
        """That leads here."""
        return self.title, how_many_set(len(self.chosen())), lambda: self.box.push(self)

    def lines(self) -> "list[Line]":
        chosen = self.chosen()
        return [self._line(name, chosen.get(name, _SAME)) for name in self._names]

    def labels(self) -> tuple[str, str]:
        return "change", "done"

    def _line(self, name: str, pack: str) -> "Line":
        def keep(new: int | str) -> None:
            self.box.settings.set_own_value(self._game, OWN_PACK, name, None if new == _SAME else new)

        shown = "" if pack == _SAME else self._option.shown(pack)
        shown = shown if len(name + shown) < 20 else shown[: 18 - len(name)] + "…"
        return name, shown, lambda: self.box.push(ValueEditor(self.box, self._option, pack, keep, name))
