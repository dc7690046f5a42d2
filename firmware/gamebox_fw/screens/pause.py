"""The pause menu."""

from gamebox_fw import sound
from gamebox_fw.screens import cards
from gamebox_fw.screens.dialogs import confirm, show_text
from gamebox_fw.screens.menu import Choice, Menu
from gamebox_fw.store.settings import PLAYERS, TEAMS
from shared_rules.errors import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.screens.menu import Line
    from gamebox_fw.screens.play import PlayScreen

_UNDO_NAMES = {"adjust": "correction", "slips": "slip count", "end": "finish", "got": "point", "lose": "lost life"}


class PauseMenu(Menu):
    def __init__(self, box: "Box", play: "PlayScreen") -> None:
        super().__init__(box)
        self.title = ("Paused " + play.pause_note()).strip()
        self._play = play
        self._undo = play.next_undo()

    def lines(self) -> "list[Line]":
        box, play, game = self.box, self._play, self._play.game
        member = "team" if game.teams else "player"
        lines: list[Line] = [("Resume", "", self.on_bank)]
        if game.players:
            lines.append(("Scores", "", lambda: cards.show_scores(box, game)))
        if self._undo:
            name, _, shows_future = self._undo
            lines.append(
                (("Take back " if shows_future else "Undo ") + _UNDO_NAMES.get(name, name), "", self._ask_undo)
            )
        lines += play.pause_lines()
        lines.append(("How to play", "", lambda: show_text(box, play.title, game.how_to_play)))
        lines.append(("Sound", str(box.settings.values["sound"]), self._toggle_sound))
        if game.over:
            return lines
        if game.players:
            if game.joinable and len(game.players) < game.max_players:
                lines.append(("Add a " + member, "", self._choose_joiner))
            if len(game.seats_in()) > 1:
                lines.append(("Drop a " + member, "", self._choose_leaver))
            finish = ("Finish now", "", lambda: self._move("end"))
            lines.insert(2 + bool(self._undo) if game.endless else len(lines), finish)  # where it is the only end
        return lines + [("Save for later", "", self._save), ("Abandon", "", self._ask_abandon)]

    def labels(self) -> tuple[str, str]:
        return "choose", "resume"

    def on_bank(self) -> None:
        self.box.pop_to(self._play)
        self._play.on_resume()

    def _move(self, move: str) -> None:
        self._play.play(move)
        self.box.pop_to(self._play)
        self.box.hand_over()

    def _ask_undo(self) -> None:
        assert self._undo
        name, moves, shows_future = self._undo

        def undo() -> None:
            self._play.undo(moves, shows_future)
            self.box.pop_to(self._play)
            self.box.play(sound.SKIPPED)
            self.box.hand_over()

        if shows_future:
            what_follows = "The next roll has fresh dice." if name == "roll" else "It is played again."
            confirm(self.box, "Take it back?", f"Everybody has seen this {name}. {what_follows}", ("take back", undo))
        else:
            undo()

    def _toggle_sound(self) -> None:
        self.box.settings.set("sound", "off" if self.box.settings.is_on("sound") else "on")
        self.box.play(sound.POINT)

    def _choose_joiner(self) -> None:
        from gamebox_fw.screens.roster import ask_for_new_name  # not at the top: few games need it

        game = self._play.game
        kind = TEAMS if game.teams else PLAYERS
        absent = [name for name in self.box.settings.roster[kind] if name not in game.players]
        lines = [self._move_line(name, "join " + name) for name in absent]
        lines.append(
            ("New name…", "", lambda: ask_for_new_name(self.box, kind, lambda name: self._move("join " + name)))
        )
        self.box.push(Choice(self.box, "Who joins?", lines))

    def _choose_leaver(self) -> None:
        game = self._play.game
        if len(game.playing()) <= game.min_players:
            raise Refused("too-few", "too few would be left: use Finish now")
        lines = [self._move_line(game.players[seat], f"leave {seat + 1}") for seat in game.playing()]
        self.box.push(Choice(self.box, "Who leaves?", lines))

    def _move_line(self, label: str, move: str) -> "Line":
        return label, "", lambda: self._move(move)

    def _save(self) -> None:
        self.box.table.set_aside()
        self.box.go_home()
        self.box.notify("Saved under MENU")

    def _ask_abandon(self) -> None:
        confirm(self.box, "Abandon it?", "The game ends for good, and nobody wins.", ("abandon", self._play.leave))
