"""A game's options, declared as data. Set-up screens, validation and the manual all read these."""

from shared_rules.errors import Refused
from shared_rules.text import clock_text, quoted, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

NONE = "none"


class Option:
    """One of a few values; the first is the default."""

    unit = ""
    is_later = (
        False  # than its game. So a game that lacks it has its default, and at that it is no part of a solo best's key
    )
    suggested: int | str | None = None  # what set-up begins on, if not the default
    is_offered = True  # by set-up and how to play

    def __init__(self, name: str, label: str, about: str, values: "Sequence[int | str]") -> None:
        self.name = name
        self.label = label
        self.about = about
        self.values = values  # what the box steps through
        self.default = values[0]

    def later(self, suggested: int | str | None = None) -> "Option":
        """For an option that is added to a game that has been released."""
        self.is_later, self.suggested = True, suggested
        return self

    def withdrawn(self) -> "Option":
        """For a released option that has no effect. It stays declared, as stored games name it."""
        self.is_offered = False
        return self

    def allowed(self) -> str:
        return ", ".join([str(value) for value in self.values])

    def shown(self, value: int | str) -> str:
        return clock_text(value) if self.unit == "s" and isinstance(value, int) else str(value).replace("-", " ")

    def step(self, value: int | str, direction: int) -> int | str:
        """The value that the box offers after this one, or before it."""
        values = list(self.values)
        return values[(values.index(value) + direction) % len(values)]

    def parse(self, text: str) -> int | str:
        for value in self.values:
            if str(value) == text.lower():
                return value
        raise Refused("bad-option", f"{self.name} must be one of {self.allowed()}, not {quoted(text)}")


class Number(Option):
    """Any whole number from `lowest` to the last of `stops`, which are the ones the box offers."""

    def __init__(
        self, name: str, label: str, about: str, default: int, stops: "Sequence[int]", lowest: int = 1, unit: str = ""
    ) -> None:
        super().__init__(name, label, about, stops)
        self._stops = stops
        self.default = default
        self.lowest = lowest
        self.highest = stops[-1]
        self.unit = unit

    def allowed(self) -> str:
        return f"{self.lowest} to {self.highest}"

    def step(self, value: int | str, direction: int) -> int | str:
        beyond = [stop for stop in self._stops if (stop - int(value)) * direction > 0]
        return beyond[0 if direction > 0 else -1] if beyond else value

    def parse(self, text: str) -> int:
        return whole_number(text, self.lowest, self.highest, self.name)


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

    def parse(self, text: str) -> int | str:  # type: ignore[override]  # a Number has only numbers
        try:
            return text.lower() if text.lower() in self._words else super().parse(text)
        except Refused:
            raise Refused("bad-number", f"{self.name} must be {self.allowed()}, not {quoted(text)}") from None


def limit(options: dict[str, int | str], name: str) -> int:
    """The option's number, or 0 for `none`."""
    return 0 if options[name] == NONE else int(options[name])


def resolve(declared: "Sequence[Option]", given: dict[str, int | str]) -> dict[str, int | str]:
    """A checked value for every declared option."""
    names = [option.name for option in declared]
    for name in sorted(given):
        if name not in names:
            known = "options are " + ", ".join(names) if names else "game has none"
            raise Refused("unknown-option", f"unknown option {quoted(name)}; the {known}")
    return {option.name: option.parse(str(given.get(option.name, option.default))) for option in declared}


def stated(declared: "Sequence[Option]", values: dict[str, int | str]) -> dict[str, int | str]:
    """Without the options that came later and are at their defaults, which go without saying."""
    implied = {option.name: option.default for option in declared if option.is_later}
    return {name: value for name, value in values.items() if implied.get(name) != value}


def parse_options(text: str) -> dict[str, int | str]:
    """Read 'dice=2, target=50'. Spaces may stand around the signs, or instead of the commas."""
    tight = "=".join([part.strip() for part in text.split("=")])
    given: dict[str, int | str] = {}
    for pair in tight.replace(",", " ").replace(";", " ").split():
        parts = pair.lower().split("=")
        if len(parts) != 2:
            raise Refused("bad-option", f"write an option as name=value, not {quoted(pair)}")
        if parts[0] in given:
            raise Refused("bad-option", f"the option {quoted(parts[0])} is given twice")
        given[parts[0]] = parts[1]
    return given


def format_options(values: dict[str, int | str]) -> str:
    return ", ".join([f"{name}={values[name]}" for name in sorted(values)])
