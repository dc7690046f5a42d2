"""Somebody comes to the table in mid-game, or comes back."""

from gamebox_fw.parts.dialogs import Dialog
from gamebox_fw.parts.menu import Menu
from gamebox_fw.shell.computer_seats import ask_for_level, name_for
from gamebox_fw.shell.roster import ask_for_new_name
from gamebox_fw.store.settings import PLAYERS, TEAMS, is_nameless
from shared_rules import events
from shared_rules.kinds import WithClock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.parts.menu import Line
    from gamebox_fw.parts.referee import Referee
    from shared_rules.game import Game


def _worst_score(game: "Game") -> int:
    """As far as `give` allows. Where low wins, a round that the newcomer is still to play in is left out."""
    whole = game.whole_scores if game.lowest_wins and game.takes_turns else []
    scores = [(whole if seat < len(whole) else game.scores)[seat] for seat in game.seats_in()]
    worst = max(scores) if game.lowest_wins else max(0, min(scores))
    return min(worst, game.goal() - 1) if game.goal() else worst


class Joining(Menu):
    title = "Who joins?"

    def __init__(self, box: "Box", referee: "Referee") -> None:
        super().__init__(box)
        self._referee, self._game = referee, referee.game
        self._levels: dict[str, str] = {}  # of a computer that is joining, by its name

    def lines(self) -> "list[Line]":
        game = self._game
        kind = TEAMS if game.teams else PLAYERS
        lines = [self._line_for_leaver(seat) for seat in game.left]
        if game.joinable and len(game.players) < game.max_players:
            names = [name for name in self.box.settings.roster[kind] if name not in game.players]
            lines += [self._line_for_newcomer(name) for name in names if game.teams or not is_nameless(kind, name)]
            lines.append(("New name…", "", lambda: ask_for_new_name(self.box, kind, self._join)))
            lines += [self._line_for_newcomer(name) for name in names if not game.teams and is_nameless(kind, name)]
            if game.computer_can_play():
                lines.append(("Computer…", "", lambda: ask_for_level(self.box, self._join_computer)))
        return lines

    def _line_for_leaver(self, seat: int) -> "Line":
        return self._game.players[seat], "had " + self._game.score_text(seat), lambda: self._rejoin(seat)

    def _line_for_newcomer(self, name: str) -> "Line":
        return name, "", lambda: self._join(name)

    def _rejoin(self, seat: int) -> None:
        game, move = self._game, f"rejoin {seat + 1}"
        name, score = game.players[seat], game.scores[seat]
        if game.lowest_wins and game.has_missed_play(seat) and _worst_score(game) > score:
            self._offer(name, move, seat, score)
        else:
            self._seat(name, move)

    def _join_computer(self, level: str) -> None:
        name = name_for(level, self._game.players + self.box.settings.roster[PLAYERS])
        self._levels[name] = level
        self._join(name)

    def _join(self, name: str) -> None:
        game, move = self._game, "join " + name
        game.check_players(game.players + [name])
        if game.scores_add_up and "give" not in game.verbs and _worst_score(game):
            self._offer(name, move, len(game.players), 0)
        else:
            self._seat(name, move)

    def _offer(self, name: str, move: str, seat: int, score: int) -> None:
        """The score of whoever is last, in place of their own."""
        game = self._game
        worst = _worst_score(game)
        if game.lowest_wins:
            question = f"Low wins, so it is fair to go on level with the worst score, {worst}."
        elif isinstance(game, WithClock) and game.lets_latecomers_catch_up():
            question = f"Take the lowest score, {worst}? Or 0, and extra turns to catch up?"
        else:
            question = f"Start level with the lowest score, {worst}?"
        level = (f"on {worst}", lambda: self._seat(name, move, f"give {seat + 1} {worst - score}"))
        self.box.push(Dialog(self.box, name, question, level, (f"on {score}", lambda: self._seat(name, move))))
        self.box.hand_over()

    def _seat(self, name: str, *moves: str) -> None:
        self._referee.submit(*moves)
        if name in self._levels:
            self._referee.note(f"{events.COMPUTER} {len(self._referee.game.players)} {self._levels[name]}")
            self.box.go_to_game()
        self.box.notify(name + " is in")
