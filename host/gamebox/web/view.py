"""What onlookers see of a game at one moment.

Invariant: it is made from scores, turns, news and the dice that lie open. Prompts are no part of a game's
state, and dice under cups are not in `game.dice`: they are told only once the cups are lifted.
"""

from collections.abc import Sequence
from typing import TypedDict

from gamebox import story
from gamebox.log.history import lifted_cups
from gamebox_fw import lights
from gamebox_fw.ui.dice import CARD, face_label
from shared_rules.dice_game import DiceGame
from shared_rules.game import Game
from shared_rules.games.dice_tower import DiceTower
from shared_rules.games.poker_dice import PokerDice
from shared_rules.games.ship_captain_crew import ShipCaptainCrew
from shared_rules.games.yahtzee import Yahtzee
from shared_rules.text import spaced


class Seat(TypedDict):
    name: str
    score: str
    colour: int  # the ring's, as the style sheet numbers them
    state: str  # turn, winner, out, left or nothing


class Die(TypedDict):
    face: str
    pips: bool
    held: bool


class View(TypedDict):
    seats: list[Seat]
    headline: str
    colour: int | None
    note: str
    dice: list[Die]
    dice_are_old: bool  # they are from the turn before


def view_of(game: Game) -> View:
    winners = game.winners()
    seats = [_seat(game, seat, seat in winners) for seat in range(len(game.players))]
    foremost = winners[0] if winners else game.turn
    headline = "" if foremost is None else game.players[foremost]
    notes = [sentence for _, sentence in game.news] or [game.status()] * (not winners)
    notes += [f"{name} had {spaced(cup)}" for name, cup in zip(game.players, lifted_cups(game), strict=False) if cup]
    return {
        "seats": seats,
        "headline": story.who_wins([game.players[seat] for seat in winners]) if winners else headline,
        "colour": None if foremost is None else seats[foremost]["colour"],
        "note": "\n".join(filter(None, notes)),
        "dice": _dice(game),
        "dice_are_old": bool(game.players) and (game.over or not game.mid_turn),
    }


def _seat(game: Game, seat: int, won: bool) -> Seat:
    name = game.players[seat]
    states = {"winner": won, "left": seat in game.left, "out": game.is_out(seat), "turn": seat == game.turn}
    return {
        "name": name,
        "score": game.score_text(seat),
        "colour": lights.SEAT_COLOURS.index(lights.colour_of(seat, name)),
        "state": next((state for state, holds in states.items() if holds), ""),
    }


def _dice(game: Game) -> list[Die]:
    kind = game.kind if isinstance(game, DiceTower) else CARD if isinstance(game, PokerDice) else "d6"
    held = _held(game)
    return [
        {"face": face_label(face, kind), "pips": kind == "d6", "held": place in held}
        for place, face in enumerate(game.dice)
    ]


def _held(game: Game) -> Sequence[int]:
    if isinstance(game, ShipCaptainCrew):
        return range(game.aside)
    if isinstance(game, Yahtzee):
        return game.held or game.held_before
    return game.held if isinstance(game, DiceGame) else ()
