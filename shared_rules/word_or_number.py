"""An option that is a number or one of a few words, such as `target=500` and `target=none`."""

from shared_rules.errors import Refused
from shared_rules.options import Number
from shared_rules.text import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

NONE = "none"


class WordOrNumber(Number):
    """The box offers the words below the lowest number. Without a `default`, the first word is that."""

    def __init__(
        self,
        name: str,
        label: str,
        about: str,
        stops: "Sequence[int]",
        words: tuple[str, ...] = (NONE,),
        default: int = 0,
        unit: str = "",
    ) -> None:
        super().__init__(name, label, about, default, stops, unit=unit)
        self._words = words
        self.values = list(words) + list(stops)
        self.default = default or words[0]

    def allowed(self) -> str:
        return ", ".join(self._words) + " or " + super().allowed()

    def step(self, value: int | str, direction: int) -> int | str:
        if value not in self.values:
            return super().step(value, direction)
        return self.values[max(0, min(len(self.values) - 1, self.values.index(value) + direction))]

    def parse(self, text: str) -> int | str:  # type: ignore[override]  # Number promises an int, as it always has
        try:
            return text.lower() if text.lower() in self._words else super().parse(text)
        except Refused:
            raise Refused("bad-number", f"{self.name} must be {self.allowed()}, not {quoted(text)}") from None


def limit(options: dict[str, int | str], name: str) -> int:
    """The option's number, or 0 for `none`."""
    return 0 if options[name] == NONE else int(options[name])
