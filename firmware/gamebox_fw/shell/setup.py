"""Setting a game up: who plays, the one or two options that most people touch, and the way to the rest."""

from gamebox_fw import sound
from gamebox_fw.parts.dialogs import show_text
from gamebox_fw.parts.menu import Menu, ValueEditor
from gamebox_fw.shell.computer_seats import seated
from gamebox_fw.shell.more_options import MoreOptions, saving_line
from gamebox_fw.shell.playing import computer_events, first_moves, screen_of
from gamebox_fw.shell.roster import Roster
from gamebox_fw.store import slips, words
from gamebox_fw.store.settings import PLAYERS, TEAMS, stand_in
from gamebox_fw.ui.font import RIGHT_ARROW, SMALL
from shared_rules import registry
from shared_rules.errors import Refused
from shared_rules.kinds import WithPrompts, bowl_size
from shared_rules.options import Number, Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.parts.menu import Line
    from shared_rules.game import Game

_NAMES_WIDTH = 82
_MOST_SHOWN = 2  # options
_CROWD = "crowd"  # remembered beside them


def game_of(key: str) -> str:
    return key.partition(":")[0]


def title_of(key: str) -> str:
    return key.partition(":")[2] or registry.title_of(key)


class SetUp(Menu):
    """Of a game, or with a key such as 'farkle:Our Farkle' one that is saved. The cursor comes back to Start."""

    def __init__(self, box: "Box", key: str, given: dict[str, int | str] | None = None) -> None:
        """`given` are options to begin with, in place of those that are remembered."""
        super().__init__(box)
        name = game_of(key)
        self.title, self._key, self._name = title_of(key), key, name
        self._rules = box.turn_to(name)
        self._kind = TEAMS if self._rules.teams else PLAYERS
        self._given = given
        self.read_again()

    def read_again(self) -> None:
        box = self.box
        self._options = list(self._rules.declared_options)
        common = list(self._rules.common_options or [option.name for option in self._options[:1]])
        if issubclass(self._rules, WithPrompts):
            own, about = [], "From one of the box's packs, or from them all"
            if self._rules.takes_slips:
                own = [words.PAPER, words.SLIPS] if box.board.data.size(slips.PATH) else [words.PAPER]
                about = "From the box, or your own paper slips"
            self._options.insert(0, Option("words", "Words", about, [words.MIX] + own + words.Shelf(box.board).names))
            common.insert(0, "words")
        if "roll" in self._rules.verbs:
            self._options.append(Option("thrower", "Thrown by", "The box, or you with real dice", ("box", "hand")))
        self._common = common[:_MOST_SHOWN]
        remembered = box.settings.options.get(self._key, {}) if self._given is None else self._given
        self._values = {option.name: _still_valid(option, remembered.get(option.name)) for option in self._options}
        crowd = remembered.get(_CROWD)
        self._crowd = min(crowd, self._rules.max_players) if isinstance(crowd, int) else 0  # 0 until it is asked

    def lines(self) -> "list[Line]":
        lines: list[Line] = [("Start", "", self._start)]
        if self._rules.is_for_a_crowd:
            lines.append(("How many", str(len(self._players())), self._ask_how_many))
        if self._rules.max_players:
            lines.append(("Teams" if self._rules.teams else "Players", self._players_text(), self._choose_players))
        lines += [self._option_line(option) for option in self._options if option.name in self._common]
        lines.append(("How to play", "", self._explain))
        rest = self._rest()
        if self._options or self._rules.max_players:
            changed = len([option for option in rest if self._values[option.name] != _initial(option)])
            changed += len(self.box.settings.own_values_in(self._name, self._players()))
            lines.append(("More options", f"{changed} set{RIGHT_ARROW}" if changed else RIGHT_ARROW, self._show_more))
        return lines

    def labels(self) -> tuple[str, str]:
        return "choose" if self.cursor else "start", "back"

    def prepare(self) -> None:
        screen_of(self._name)

    def _start(self) -> None:
        box = self.box
        if self._rules.is_for_a_crowd and max(self._crowd, len(self._seated()[0])) < self._rules.min_players:
            self._ask_how_many()
            box.guard()
            return
        if not self._rules.min_players <= len(self._players()) <= self._rules.max_players:
            self._choose_players()  # which says what is wrong, and is where to put it right
            box.play(sound.REFUSED)
            box.guard()
            return
        players, options = self._players(), self._game_options()
        real_dice, source = self._values.get("thrower") == "hand", str(self._values.get("words", words.PAPER))
        computers = computer_events(*self._seated())
        if computers and real_dice and "roll" in self._rules.secret_verbs:
            raise Refused("no-cup", "the computer needs the box's dice: see More options")
        if source != words.PAPER:
            words.check_enough(box.board, source, bowl_size(self._rules, options) or 1)
        moves = computers + first_moves(box, self._name, players, options)
        box.table.open(self._name, players, options, "" if source == words.PAPER else source, real_dice, moves)
        box.settings.note_played(self._key)
        box.play(sound.GO)
        box.go_to_game()

    def _game_options(self) -> dict[str, int | str]:
        return {option.name: self._values[option.name] for option in self._rules.declared_options}

    def _rest(self) -> list[Option]:
        return [option for option in self._options if option.name not in self._common]

    def _explain(self) -> None:
        self.cursor = 0
        show_text(self.box, self.title, self._rules.explain(self._game_options()))

    def _show_more(self) -> None:
        def lines() -> "list[Line]":
            return [self._option_line(each) for each in self._rest()] + [saving_line(self, self._key, self._remember)]

        def trial() -> "Game":
            return self._rules(self._players(), self._game_options())

        self.cursor = 0
        self.box.push(MoreOptions(self.box, self._name, lines, trial))

    def _players(self) -> list[str]:
        """In a crowd, numbers follow the names that are ticked."""
        rules, names = self._rules, self._seated()[0]
        while rules.is_for_a_crowd and len(names) < max(self._crowd, rules.min_players):
            number = len(names) + 1
            while stand_in(self._kind, number) in names:
                number += 1
            names.append(stand_in(self._kind, number))
        return names

    def _ask_how_many(self) -> None:
        def keep(count: int | str) -> None:
            self._crowd, self.cursor = int(count), 0
            self._remember(self._key)
            self.box.guard()

        most = self._rules.max_players
        counts = range(min(most, max(self._rules.min_players, len(self._seated()[0]))), most + 1)
        option = Number(_CROWD, "How many play?", "Those who are not ticked go by numbers", counts[0], counts)
        self.box.push(ValueEditor(self.box, option, len(self._players()), keep))

    def _seated(self) -> tuple[list[str], dict[str, str]]:
        """The names, and the level of each that is the computer's."""
        settings = self.box.settings
        people = list(settings.playing[self._kind]) if self._rules.max_players else []
        if not settings.computers or not self._rules.computer_can_play():
            return people, {}
        return seated(settings, people)

    def _players_text(self) -> str:
        ticked = self._seated()[0]
        names = ", ".join(ticked)
        fits = names and len(names) < 20 and self.box.font(SMALL).width(names) <= _NAMES_WIDTH
        return names if fits else str(len(ticked)) + (" named" if self._rules.is_for_a_crowd else "")

    def _choose_players(self) -> None:
        self.cursor = 0
        self.box.push(Roster(self.box, self._rules, self._seated))

    def _remember(self, key: str) -> None:
        changed = [each.name for each in self._options if self._values[each.name] != _initial(each)]
        self.box.settings.options[key] = {name: self._values[name] for name in changed}
        if self._crowd > len(self._seated()[0]):
            self.box.settings.options[key][_CROWD] = self._crowd
        self.box.settings.changed = True
        self.title, self._key, self._given = title_of(key), key, None

    def _option_line(self, option: Option) -> "Line":
        def keep(value: int | str) -> None:
            self._values[option.name] = value
            self._remember(self._key)
            self.cursor = 0
            self.box.guard()

        return self.option_line(option, self._values[option.name], keep)


def _initial(option: Option) -> int | str:
    return option.default if option.suggested is None else option.suggested


def _still_valid(option: Option, remembered: int | str | None) -> int | str:
    try:
        return _initial(option) if remembered is None else option.parse(str(remembered))
    except Refused:
        return _initial(option)
