"""The manual's pictures of a game against the computer."""

from collections.abc import Iterator

from gamebox.virtual.checked import CheckedBox


def against_the_computer(box: CheckedBox) -> Iterator[str]:
    box.settings.set_roster("players", ["Zoë"])
    box.press("menu")
    box.choose_game("yahtzee")
    box.choose("Players")
    box.choose("Computer")
    yield "Players, Computer"
    box.choose("Expert")
    yield "It has a seat"
    for faces in ((2, 3, 4, 4, 5), (6, 1, 6, 6, 2), (6, 3), (4,)):
        box.set_next_roll(*faces)
    box.press("bank roll roll menu")
    box.choose("Hint")
    yield "MENU, Hint"
    box.press("roll bank roll")
    yield "Its turn"
    for words, caption in (("[~]", "Its dice tumble"), ("Keep", "What it keeps"), ("Score", "The box that it fills")):
        while words not in box.text:
            box.advance(100)
        yield caption
    box.press("2000 menu right right")
    yield "Back to your own last move"
