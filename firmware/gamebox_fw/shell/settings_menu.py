"""The box's settings."""

from gamebox_fw import sound
from gamebox_fw.parts.menu import Choice, Menu
from gamebox_fw.store.settings import SETTINGS
from gamebox_fw.ui.font import RIGHT_ARROW, TICK_MARK
from shared_rules import registry
from shared_rules.listing import GROUPS, UNGROUPED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.parts.menu import Line
    from shared_rules.options import Option

_THE_REST = "Only in A to Z"


class SettingsMenu(Menu):
    title = "Settings"

    def lines(self) -> "list[Line]":
        return [self._line(setting) for setting in SETTINGS] + [("Hide games", RIGHT_ARROW, self._choose_a_group)]

    def labels(self) -> tuple[str, str]:
        return "change", "back"

    def _choose_a_group(self) -> None:
        def line(group: str) -> "Line":
            return group or _THE_REST, RIGHT_ARROW, lambda: self.box.push(Hiding(self.box, group))

        self.box.push(Choice(self.box, "Hide games", [line(group) for group in GROUPS + (UNGROUPED,)]))

    def _line(self, setting: "Option") -> "Line":
        """Each press takes the next value at once, so that it can be heard or seen."""
        value = self.box.settings.values[setting.name]

        def change() -> None:
            values = list(setting.values)
            self.box.settings.set(setting.name, values[(values.index(value) + 1) % len(values)])
            self.box.play(sound.POINT)

        return setting.label, str(value), change


class Hiding(Menu):
    def __init__(self, box: "Box", group: str) -> None:
        super().__init__(box)
        self.title, self._games = group or _THE_REST, registry.in_group(group)
        self._titles = [registry.title_of(name) for name in self._games]

    def lines(self) -> "list[Line]":
        hidden = self.box.settings.hidden.split()
        return [
            (title, "" if name in hidden else TICK_MARK, self._toggle) for name, title in zip(self._games, self._titles)
        ]

    def labels(self) -> tuple[str, str]:
        return "show" if self._games[self.cursor] in self.box.settings.hidden.split() else "hide", "done"

    def _toggle(self) -> None:
        settings = self.box.settings
        settings.hidden = " ".join(sorted(set(settings.hidden.split()) ^ {self._games[self.cursor]}))
        settings.changed = True
