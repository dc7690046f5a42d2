"""What onlookers see of a game at one moment.

Invariant: it is made from scores, turns, news and the dice that lie open. Prompts are no part of a game's
state, and dice under cups are not in `game.dice`, so neither can get into it.
"""

from typing import TypedDict

from gamebox import story
from gamebox_fw import lights
from gamebox_fw.ui.dice import CARD, face_label
from shared_rules.game import Game
from shared_rules.games.dice_tower import DiceTower
from shared_rules.games.poker_dice import PokerDice
from shared_rules.games.ship_captain_crew import ShipCaptainCrew


class Seat(TypedDict):
    name: str
    score: str
    colour: int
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


def colour_number(seat: int, name: str) -> int:
    """The ring's colour for a seat, as the style sheet numbers them."""
    return lights.SEAT_COLOURS.index(lights.colour_of(seat, name))


def view_of(game: Game, names: list[str] | None = None) -> View:
    """`names` stand in for the game's own, where players have been renamed since."""
    names = (names or game.players)[: len(game.players)]
    winners = game.winners()
    seats: list[Seat] = [
        {"name": name, "score": game.score_text(seat), "colour": colour_number(seat, game.players[seat]), "state": ""}
        for seat, name in enumerate(names)
    ]
    for seat, shown in enumerate(seats):
        states = {
            "winner": seat in winners,
            "left": seat in game.left,
            "out": game.is_out(seat),
            "turn": seat == game.turn,
        }
        shown["state"] = next((state for state, holds in states.items() if holds), "")
    foremost = winners[0] if winners else game.turn
    news = " · ".join(sentence for _, sentence in game.news)
    return {
        "seats": seats,
        "headline": story.who_wins([names[seat] for seat in winners])
        if winners
        else ""
        if foremost is None
        else names[foremost],
        "colour": None if foremost is None else seats[foremost]["colour"],
        "note": news or (game.status() if not winners else ""),
        "dice": _dice(game),
    }


def _dice(game: Game) -> list[Die]:
    kind = game.kind if isinstance(game, DiceTower) else CARD if isinstance(game, PokerDice) else "d6"
    held = range(game.aside) if isinstance(game, ShipCaptainCrew) else getattr(game, "held", ())
    return [
        {"face": face_label(face, kind), "pips": kind == "d6", "held": place in held}
        for place, face in enumerate(game.dice)
    ]
