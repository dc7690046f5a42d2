"""Ticking tonight's players, and keeping the list of names."""

from gamebox_fw.lights import SEAT_COLOUR_NAMES
from gamebox_fw.parts.dialogs import confirm
from gamebox_fw.parts.menu import Choice, Menu, Ticking, tick_mark
from gamebox_fw.shell.computer_seats import ask_for_level, name_for
from gamebox_fw.shell.name_editor import NameEditor
from gamebox_fw.store.settings import DEFAULT_NAMES, MAX_ROSTER, PLAYERS, TEAMS, is_nameless, stand_in
from shared_rules.errors import Refused
from shared_rules.text import check_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox_fw.box import Box
    from gamebox_fw.parts.menu import Line
    from shared_rules.game.facts import Facts

    Seated = Callable[[], tuple[list[str], dict[str, str]]]  # the names, and the level of each that is the computer's

_ANIMALS = ("Fox", "Owl", "Bear", "Cat", "Panda", "Tiger", "Whale", "Duck")


def _spell(box: "Box", name: str, keep: "Callable[[str], None]") -> None:
    box.push(NameEditor(box, name, keep))


def _roster_with_room(box: "Box", kind: str) -> list[str]:
    if len(box.settings.roster[kind]) >= MAX_ROSTER:
        raise Refused("roster-full", f"the list holds {MAX_ROSTER} names")
    return box.settings.roster[kind]


def _add_to_roster(box: "Box", kind: str, name: str) -> None:
    if name not in box.settings.roster[kind]:
        check_name(name, [])
        _roster_with_room(box, kind).insert(0, name)
        box.settings.changed = True


def ask_for_new_name(box: "Box", kind: str, added: "Callable[[str], None]") -> None:
    def keep(name: str) -> None:
        _add_to_roster(box, kind, name)
        box.pop()
        added(name)

    _roster_with_room(box, kind)
    _spell(box, "", keep)


class Roster(Menu):
    """Seats go in the order that names are ticked. A computer is listed only while it is ticked."""

    def __init__(self, box: "Box", rules: "type[Facts]", seated: "Seated") -> None:
        super().__init__(box)
        self._kind = TEAMS if rules.teams else PLAYERS
        self._seated, self._is_for_a_crowd = seated, rules.is_for_a_crowd
        self._fewest, self._most = 0 if rules.is_for_a_crowd else rules.min_players, rules.max_players
        self._has_computers = rules.computer_can_play()
        self._seats = max(self._most, len(DEFAULT_NAMES[self._kind]))  # a table is ticked once, for other games too
        self._top = 3 if self._has_computers else 2  # the first name's line
        self.read_again()
        unticked = [name for name in self._roster if name not in self._playing]
        needs_more = unticked and len(self._playing) < self._fewest
        self.cursor = self._line_of(unticked[0]) if needs_more else self._top + len(self._levels)
        if not needs_more and all(is_nameless(PLAYERS, name) for name in self._roster):
            self.cursor -= 1  # nobody has a name yet

    def read_again(self) -> None:
        kind, most = self._kind, self._most
        self._roster = self.box.settings.roster[kind]
        self._playing, self._levels = self._seated()
        stand_ins = [stand_in(kind, number) for number in range(len(DEFAULT_NAMES[kind]) + 1, most + 1)]
        if not self._is_for_a_crowd:
            self._roster += [name for name in stand_ins if name not in self._roster][: max(0, most - len(self._roster))]

    def lines(self) -> "list[Line]":
        self.title = self._what_to_do()
        lines: list[Line] = [("Computer…", "", self._choose_level)] if self._has_computers else []
        lines += [self._name_line(name) for name in self._computers()]
        lines.append(("New name…", "", lambda: ask_for_new_name(self.box, self._kind, self._added)))
        lines.append(("Animal or colour…", "", self._offer_ready_names))
        lines += [self._name_line(name) for name in self._roster]
        if self._roster:
            lines.append(("Rename or remove…", "", self._choose_name_to_edit))
        return lines

    def labels(self) -> tuple[str, str]:
        at = self.cursor - self._top - len(self._levels)
        if 0 <= at < len(self._roster):
            return "untick" if self._roster[at] in self._playing else "tick", "done"
        return "untick" if 1 <= self.cursor <= len(self._levels) else "choose", "done"

    def _computers(self) -> list[str]:
        return [name for name in self._playing if name in self._levels]

    def _line_of(self, name: str) -> int:
        return self._top + len(self._levels) + self._roster.index(name)

    def _what_to_do(self) -> str:
        ticked = len(self._playing)
        if ticked < self._fewest:
            return f"Tick {self._fewest - ticked} more"
        if ticked > self._most:
            return f"Untick {ticked - self._most} of them"
        return "Which teams?" if self._kind == TEAMS else "Who plays?"

    def _name_line(self, name: str) -> "Line":
        return name, tick_mark(name, self._playing), lambda: self._tick(name)

    def _tick(self, name: str) -> None:
        if name in self._levels:
            del self._levels[name]
            self.cursor = 0
        if name in self._playing:
            self._playing.remove(name)
        else:
            self._check_for_a_seat()
            self._playing.append(name)
        self._remember()

    def _check_for_a_seat(self) -> None:
        if len(self._playing) >= self._seats:
            raise Refused("too-many", f"at most {self._seats} can play")

    def _remember(self) -> None:
        settings = self.box.settings
        settings.playing[self._kind] = [name for name in self._playing if name not in self._levels]
        if self._has_computers:
            settings.seat_computers([self._levels.get(name) for name in self._playing])
        settings.changed = True

    def _choose_level(self) -> None:
        self._check_for_a_seat()
        ask_for_level(self.box, self._add_computer)

    def _add_computer(self, level: str) -> None:
        """It takes the place of a nameless second player, who is only there because a box starts with two."""
        if len(self._playing) == 2 and not self._levels and is_nameless(self._kind, self._playing[1]):
            self._playing.pop()
        name = name_for(level, self._playing + self._roster)
        self._playing.append(name)
        self._levels[name] = level
        self._remember()

    def _added(self, name: str) -> None:
        """A real name takes the seat of the first stand-in. The cursor stays, for the next name."""
        self.box.notify(name + " is in")
        self._give_a_seat(name)

    def _give_a_seat(self, name: str) -> None:
        if name in self._playing:
            return
        for seat, other in enumerate(self._playing):
            if is_nameless(self._kind, other) and not is_nameless(self._kind, name):
                self._playing[seat] = name
                self._remember()
                return
        self._tick(name)

    def _offer_ready_names(self) -> None:
        def choose(name: str) -> None:
            if name in self._playing:
                self._tick(name)
            else:
                _add_to_roster(self.box, self._kind, name)
                self._give_a_seat(name)

        self.box.push(
            Ticking(self.box, "Who will you be?", _ANIMALS + SEAT_COLOUR_NAMES, lambda: self._playing, choose)
        )

    def _choose_name_to_edit(self) -> None:
        self.box.push(Choice(self.box, "Which name?", [self._edit_line(name) for name in self._roster]))

    def _edit_line(self, name: str) -> "Line":
        def keep(new: str) -> None:
            if new:
                self._rename(name, new)
            else:
                remove = ("remove", lambda: self._rename(name, ""))
                confirm(self.box, "Remove it?", f"{name} goes from the list of names.", remove)

        return name, "", lambda: _spell(self.box, name, keep)

    def _rename(self, old: str, new: str) -> None:
        """An empty name removes it."""
        if new and new != old:
            check_name(new, self._roster + self._computers())
        for names in (self._roster, self._playing):
            if old in names and new:
                names[names.index(old)] = new
            elif old in names:
                names.remove(old)
        self._rename_own_values(old, new)
        self._remember()
        self.box.pop_to(self)
        self.box.guard()

    def _rename_own_values(self, old: str, new: str) -> None:
        """Head starts and own times go with the name, but stay too for a team or player who is called the same."""
        settings, kept = self.box.settings, []
        has_namesake = any(old in names for names in settings.roster.values())
        for entry in settings.own_values:
            is_theirs = entry.split(" ", 3)[-1] == old
            if is_theirs and new and new != old:
                kept.append(entry[: -len(old)] + new)
            if has_namesake or not is_theirs:
                kept.append(entry)
        settings.own_values = kept
