"""The box's own computer players, on this computer."""

import hashlib
from collections.abc import Callable, Iterator, Sequence

from gamebox.assets import ASSETS, assets
from gamebox_fw.store.words import reader_of
from shared_rules.dice_game import with_dice
from shared_rules.game import Game
from shared_rules.opponents import strategy_of
from shared_rules.strategy import Plan, decided
from shared_rules.text import split_verb

TABLES_FOLDER = ASSETS / "tables"


def tables(name: str) -> Callable[[int, int], bytes]:
    return reader_of(assets()["tables/" + name])


def why_it_cannot_play(rules: type[Game]) -> str:
    """Empty for a game that computers can play by themselves, to its end."""
    if rules.is_aid or not rules.max_players:
        return "nobody wins it on the box"
    if not rules.lists_every_move:
        return "people must work out its secret" if rules.secret_verbs else "real cards, words or a clock decide it"
    if not rules.computer_can_play():
        return "it is for teams" if rules.teams else "it has no turns" if not rules.takes_turns else "its rules say so"
    return "it never ends by itself" if rules.endless else ""


def play_out(name: str, game: Game, levels: Sequence[str], seed: bytes) -> Iterator[tuple[Plan, str]]:
    """Play to the end with a level in each seat. Yields each move once it is made, with the plan that it is part of."""
    strategy = strategy_of(name, hashlib.sha256(b"whims" + seed).digest(), tables)
    rolls = 0
    while not game.over:
        plan = decided(strategy.think(game.view(game.seat), levels[game.seat]))
        for move in carry_out(plan, game, seed, rolls):
            rolls += split_verb(move)[0] == "roll"
            yield plan, move


def carry_out(plan: Plan, game: Game, seed: bytes, rolls: int) -> Iterator[str]:
    """Yields each move once it is made."""
    if plan.picks is not None:
        game.hold(plan.picks)
    for move in plan.moves(game):
        made = move
        if move in game.chance_verbs:
            chances = [with_dice(game).next_throw()] if move == "roll" else game.chances()  # picks may say how many
            made = next((each.draw(seed, rolls) for each in chances if each.verb == move), move)
        game.play(made)
        yield made
