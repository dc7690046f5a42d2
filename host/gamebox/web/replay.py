"""A logged game as steps to go through."""

from typing import TypedDict

from gamebox.history import story
from gamebox.web.view import View, view_of
from shared_rules import registry
from shared_rules.game import Game
from shared_rules.record import Record


class Step(TypedDict):
    move: str
    view: View
    scores: list[int]


def steps_of(record: Record, hints: story.Hints | None = None) -> list[Step]:
    """The first is before any move."""
    steps: list[Step] = []

    def add(game: Game, told: str) -> None:
        told = ". ".join([told, *story.hinted(game, hints or [], len(steps))])
        steps.append({"move": told, "view": view_of(game), "scores": list(game.scores)})

    add(registry.new_game(record.name, record.players, record.options), "The start")
    record.replay(lambda game, seat, move: add(game, game.view().in_words(move, seat)))
    return steps
