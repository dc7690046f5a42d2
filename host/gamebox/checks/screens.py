"""Checks of a game on a virtual box, which fails at any exception and at anything that is cut off or overlaps."""

from itertools import islice

from gamebox.checks.fault import require
from gamebox.checks.random_play import state_of
from gamebox.history import verify
from gamebox.virtual.autoplay import play_to_the_end, short_options
from gamebox.virtual.checked import CheckedBox
from gamebox.virtual.memory_files import MemoryFiles
from shared_rules import registry

LONG_NAMES = tuple(f"{name:M<12}" for name in ("Wilhelmina", "Bartholomew", "W", "A", "B", "C", "D", "E"))
_MORE_NAMES = tuple(f"{name:M<12}" for name in "FGHIJKLN")


def _full_table(name: str, options: dict[str, int | str]) -> CheckedBox:
    box, rules = CheckedBox(seed=1), registry.rules_of(name)
    box.settings.set("tumble", "off")
    box.start(name, (LONG_NAMES + _MORE_NAMES)[: rules.max_players], **options)
    return box


def plays_by_button_with_the_widest_names(name: str, most_presses: int | None = None) -> CheckedBox:
    """To its end and into the log, unless random presses have not ended it after so many."""
    box = _full_table(name, short_options(name))
    presses = len(list(islice(play_to_the_end(box, 0), most_presses)))
    require(presses, "it is over before anybody has played", "over")
    if presses != most_presses:
        box.press("bank")
        verdict = verify.verify(list(enumerate(box.events)), verify.Faces())
        require(verdict["status"] == verify.VERIFIED, f"its log does not verify: {verdict['detail']}")
    return box


def fits_with_the_largest_options(name: str) -> None:
    box = _full_table(name, {each.name: each.values[-1] for each in registry.rules_of(name).declared_options})
    require(list(islice(play_to_the_end(box, 1), 150)), "it is over before anybody has played", "over")


def can_be_saved_and_listed(name: str) -> None:
    box = _full_table(name, {})
    box.press("menu")
    box.choose("Save for later")
    box.press("menu")
    require(box.selected == registry.title_of(name) + "  saved", "its title does not fit the list", "TITLE")


def outlasts_a_power_cut(name: str) -> None:
    box = _full_table(name, short_options(name))
    for _ in islice(play_to_the_end(box, 4), 0, 60, 3):
        again = CheckedBox(2, MemoryFiles(box.board.data.contents))  # type: ignore[attr-defined]
        require(state_of(again.game) == state_of(box.game), "it is not the same after a power cut")
