"""The box's settings."""

from gamebox_fw import sound
from gamebox_fw.parts.menu import Menu
from gamebox_fw.store.settings import SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.parts.menu import Line
    from shared_rules.options import Option


class SettingsMenu(Menu):
    title = "Settings"

    def lines(self) -> "list[Line]":
        return [self._line(setting) for setting in SETTINGS]

    def labels(self) -> tuple[str, str]:
        return "change", "back"

    def _line(self, setting: "Option") -> "Line":
        """Each press takes the next value at once, so that it can be heard or seen."""
        value = self.box.settings.values[setting.name]

        def change() -> None:
            values = list(setting.values)
            self.box.settings.set(setting.name, values[(values.index(value) + 1) % len(values)])
            self.box.play(sound.POINT)

        return setting.label, str(value), change
