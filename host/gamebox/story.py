"""A game told in words, and summed up for programs."""

from typing import TYPE_CHECKING, TypedDict

from shared_rules import registry
from shared_rules.game import Game
from shared_rules.games.counter import Counter
from shared_rules.options import format_options
from shared_rules.record import Record

if TYPE_CHECKING:
    from gamebox.log.history import Played


class Summary(TypedDict):
    game: str
    players: list[str]
    options: dict[str, int | str]
    over: bool
    turn: str | None
    scores: dict[str, int]
    winners: list[str]
    left: list[str]


def summary(name: str, game: Game) -> Summary:
    return {
        "game": name,
        "players": game.players,
        "options": game.options,
        "over": game.over,
        "turn": None if game.turn is None else game.players[game.turn],
        "scores": dict(zip(game.players, game.scores, strict=True)),
        "winners": [game.players[seat] for seat in game.winners()],
        "left": [game.players[seat] for seat in game.left],
    }


def scores_text(scores: dict[str, int]) -> str:
    return ", ".join(f"{name} {score}" for name, score in scores.items())


def ending(state: Summary) -> str:
    winners = state["winners"]
    if not state["over"]:
        return "Not over" + (f": it is {state['turn']}'s turn." if state["turn"] else ".")
    return who_wins(winners) + "." if winners else "Over."


def who_wins(winners: list[str]) -> str:
    return f"{', '.join(winners[:-1])} and {winners[-1]} share the win" if len(winners) > 1 else f"{winners[0]} wins"


def outcome(played: "Played") -> str:
    if played["problem"]:
        return "FLAGGED: " + played["problem"]
    winners = " & ".join(played["winners"])
    return f"{winners} won" if winners else "done" if played["over"] else played["outcome"] or "not finished"


def result(played: "Played") -> str:
    """One logged game in a line."""
    return outcome(played) + (
        f" ({scores_text(played['scores'])})" if played["scores"] and not played["problem"] else ""
    )


def tell(record: Record) -> list[str]:
    """A line for each turn, with what came of it."""
    options = format_options(record.options)
    lines = [registry.title_of(record.name) + (f" ({options})" if options else "")]
    turn: list[str] = []
    mover = ""

    def end_line(news: str = "") -> None:
        if turn:
            lines.append("  " + (f"{mover}: " if mover else "") + ", ".join(turn) + news)
            turn.clear()

    def watch(game: Game, seat: int | None, move: str) -> None:
        nonlocal mover
        verb, *arguments = move.split()
        verb = verb.lower()
        if verb in ("end", "leave", "join") or (verb == "adjust" and len(arguments) == 1):
            end_line()
            lines.append("  " + _table_talk(game, verb, arguments))
            lines.extend(f"  {sentence}." for _, sentence in game.news)
            return
        mover = "" if seat is None else game.players[seat]
        turn.append(" ".join([verb, *arguments]))
        if game.news or game.turn != seat or seat is None:
            news = "".join(f" {sentence}." for _, sentence in game.news)
            end_line(" ->" + news if news else "")

    game = record.replay(watch)
    state = summary(record.name, game)
    end_line()
    standing = scores_text(state["scores"]) or (game.status() if isinstance(game, Counter) else "")
    return lines + [standing] * bool(standing) + [ending(state)]


def _table_talk(game: Game, verb: str, arguments: list[str]) -> str:
    if verb == "join":
        return f"{game.players[-1]} joins."
    if verb == "leave":
        return f"{game.players[game.left[-1]]} leaves."
    if verb == "end":
        return "The game is finished." if game.endless or not game.players else "The game is finished early."
    return f"The count is corrected by {arguments[0]}."
