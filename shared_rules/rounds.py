"""Games in which everybody has one turn a round."""

from shared_rules.dice_game import DiceGame
from shared_rules.game import ROUND
from shared_rules.options import Number
from shared_rules.text import counted
from shared_rules.ties import announce_tie, plays_on, tie_rule

WINS = Number("wins", "Rounds to win", "Rounds that win the game", 3, range(1, 21))


def rounds_option(default: int) -> Number:
    return Number("rounds", "Rounds", "Turns for each player", default, range(1, 21))


class RoundGame(DiceGame):
    """Passes the turn until all have played, then calls `finish_round` and moves the lead on."""

    lead_moves_on = True

    def begin(self) -> None:
        self.round = 1
        self.lead = 0
        self.played: list[int] = []
        self.results = [0] * self.max_players  # by seat, this round; higher is better, and 0 is nothing

    def finish_round(self) -> None:
        """Score the round, and set `over` if it was the last."""
        raise NotImplementedError

    def describe(self, result: int) -> str:
        return str(result)

    def stage_reached(self) -> str:
        rounds = self.options.get("rounds")
        return "" if rounds == 1 else f"Round {self.round}" + (f" of {rounds}" if rounds else "")

    def pass_turn(self) -> None:
        self.played.append(self.seat)
        if any(seat not in self.played for seat in self.playing()):
            seat = self.seat
            while seat in self.played:  # somebody who joined may sit beyond those who have played
                seat = self.seat_after(seat)
            self.give_turn(seat)
            return
        self.finish_round()
        self.results = [0] * self.max_players
        if not self.over:
            self.round += 1
            self.played = []
            self.lead = self.seat_after(self.lead if self.lead_moves_on else -1)
            self.give_turn(self.lead)


class WinsGame(RoundGame):
    """The best result takes the round. The game declares WINS and perhaps `ties`, and its scores are rounds won."""

    goal_option = "wins"

    @classmethod
    def house_rules(cls, options: dict[str, int | str]) -> list[str]:
        return tie_rule(options)

    def to_beat(self) -> int:
        return max([self.results[seat] for seat in self.playing()])

    def outlook(self) -> str:
        if self.to_beat():
            return "to beat: " + self.describe(self.to_beat())
        if max([self.scores[seat] for seat in self.playing()]) >= self.number("wins"):
            return f"has won {self.scores[self.seat]}; tie-break"
        return f"{self.scores[self.seat]} of {counted(self.number('wins'), 'round')} won"

    def finish_round(self) -> None:
        best = self.to_beat()
        takers = [seat for seat in self.playing() if best and self.results[seat] == best]
        for seat in takers:
            self.scores[seat] += 1
        if len(takers) > 1:
            self.announce(ROUND, f"{len(takers)} share the round: {self.describe(best)}")
        elif takers:
            self.announce(ROUND, f"Round to {self.players[takers[0]]}: {self.describe(best)}")
        else:
            self.announce(ROUND, "Nobody takes the round")
        there = [seat for seat in self.playing() if self.scores[seat] >= self.number("wins")]
        self.over = bool(there) and not plays_on(self)
        if not self.over and set(there) & set(takers):
            announce_tie(self)


class TotalsGame(RoundGame):
    """Scores add up over a number of rounds, which the game declares as `rounds`."""

    joinable = False

    def outlook(self) -> str:
        if self.number("rounds") > 1:
            return f"has {self.scores[self.seat]}, round {self.round} of {self.options['rounds']}"
        done = [self.scores[seat] for seat in self.standings() if seat in self.played]
        return f"to beat: {done[0]}" if done else "one turn each"

    def finish_round(self) -> None:
        self.over = self.round == self.number("rounds")
