"""The manual's pictures of Werewolf."""

from collections.abc import Iterator

from gamebox.virtual.checked import CheckedBox
from shared_rules.games.party.werewolf_village import ROLE_NAMES, WOLF, WerewolfVillage

FAMILY = ("Zoë", "José", "Grandma")


def werewolf(box: CheckedBox) -> Iterator[str]:
    box.start("werewolf-village", FAMILY)
    box.press("right")
    yield "Numbers will do for names"
    box.press("roll roll")
    yield "The cast"
    box.press("roll")
    yield "The box goes round"
    game = box.game
    assert isinstance(game, WerewolfVillage)
    for role in game.roles:
        box.press("roll")
        if role == WOLF:
            yield "A role"
        box.press("roll")
    for role in game.roles:
        box.press("roll")
        if game.roles.index(role) == game.seat:
            yield f"The {ROLE_NAMES[role]}'s night"
        box.press("roll roll")
        if ROLE_NAMES[role] == "seer":
            yield "What the seer learns"
        box.press("roll")
    yield "Before dawn"
    box.press("roll")
    yield "Dawn"
    box.press("roll 20000")
    yield "The day"
    box.press("bank" + " right" * (game.playing().index(game.roles.index(WOLF)) + 1))
    yield "The vote"
    box.press("roll roll")
    yield "The end"
    box.press("pick")
    yield "Who was who"
    box.press("roll roll")
    yield "The story of each night"
