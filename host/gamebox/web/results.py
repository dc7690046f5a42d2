"""How a logged game came out, as a row of History or the top of its page says it."""

from typing import NamedTuple

from gamebox.history import grid_words, story
from gamebox.history.queries import Played, rules_for
from gamebox_fw import lights
from shared_rules import events
from shared_rules.game import Game
from shared_rules.grids import COUNTERS
from shared_rules.text import listed

_MOST_NAMED = 3


class Player(NamedTuple):
    name: str
    colour: int
    score: int | None
    won: bool


def has_points(rules: Game) -> bool:
    """Not where a score only marks the winner, or is a time."""
    try:
        kinds = {grid.kind for grid in rules.grids()}
    except Exception:  # a fault in an owner's game must not take all of History with it
        kinds = set()
    return rules.shows_scores and rules.is_contest and kinds.isdisjoint((*grid_words.PIECE_KINDS, COUNTERS))


def players_of(played: Played) -> list[Player]:
    """The winners first, and then by score."""
    rules = rules_for(played)
    is_scored = not played["problem"] and (not rules or has_points(rules))
    players = [
        Player(name, _colour(seat, name), score if is_scored else None, name in played["winners"])
        for seat, (name, score) in enumerate(played["scores"].items())
    ]
    sign = 1 if rules and rules.lowest_wins else -1
    return sorted(players, key=lambda player: (not player.won, sign * (player.score or 0)))


def _colour(seat: int, name: str) -> int:
    return lights.SEAT_COLOURS.index(lights.colour_of(seat, name))


def verdict(played: Played) -> str:
    rules, winners, is_alone = rules_for(played), played["winners"], len(played["scores"]) == 1
    if played["problem"] or played["scores_only"] or not rules:
        words = story.outcome(played)
        return words if winners and not played["problem"] else words[:1].upper() + words[1:]
    if len(winners) > _MOST_NAMED:
        return f"{winners[0]}, {winners[1]} and {len(winners) - 2} others won"
    if winners and is_alone and has_points(rules):
        return f"{winners[0]} scored {played['scores'][winners[0]]}"
    if winners:
        return f"{listed(winners)} won"
    if played["over"]:
        if played["outcome"] == events.FINISHED:
            return "Finished with no winner"
        return "Nobody won" if is_alone else "A draw"
    leader = _leader(played, rules)
    return ("Stopped early" if played["outcome"] else "Still open") + (f", with {leader} ahead" if leader else "")


def _leader(played: Played, rules: Game) -> str:
    scores = {name: score for name, score in played["scores"].items() if name not in played["left"]}
    if len(scores) < 2 or not has_points(rules) or (rules.lowest_wins and rules.takes_turns):
        return ""  # where low wins, whoever has not had a turn would lead
    best = (min if rules.lowest_wins else max)(scores.values())
    leaders = [name for name, score in scores.items() if score == best]
    return leaders[0] if len(leaders) == 1 else ""
