"""The manual's pictures of the pencil games with secrets."""

from collections.abc import Iterator

from gamebox.virtual.checked import CheckedBox
from shared_rules.games.pencil.codes import bulls_and_cows


def spell(box: CheckedBox, letters: str) -> None:
    """Follow each through the three boxes."""
    for letter in letters.upper().replace(" ", "_"):
        keys = ""
        while keys != letter:
            scene = box.scene
            boxes = [item for item in scene if item[0] == 21 and item[3] > 20]
            item = next(each for each in boxes if letter in each[5].replace("space", "_"))
            keys = item[5].replace("space", "_")
            below = next(each[5] for each in scene if each[1] == item[1] and each[0] == item[0] + item[3])
            box.press(below.lower())


def guess(box: CheckedBox, digits: str) -> None:
    for digit in digits:
        while not any(item[5] == digit and item[0] == 0 and item[6][2] for item in box.scene):
            box.tap("right")
        box.press("roll")


def answer(box: CheckedBox, bulls: int, cows: int) -> None:
    box.press("right " * bulls + "roll" + (" right" * cows + " roll" if bulls < 3 else "") + " 600")
    box.settle()


def battleship(box: CheckedBox) -> Iterator[str]:
    box.start("battleship", ["Zoë", "#expert"])
    yield "The box offers a fleet"
    box.press("pick roll roll pick right right roll right")
    yield "Placing by hand"
    box.press("bank bank bank roll 4000")
    for _ in range(16):
        box.press("roll right roll right roll 4000")
    yield "The computer's shot, among your ships"
    box.press("roll")
    yield "Choosing a row"
    box.press("roll left")
    yield "And then a column"


def codes(box: CheckedBox) -> Iterator[str]:
    box.start("bulls-and-cows", ["Zoë", "José"])
    box.press("roll")
    yield "Bulls and Cows"
    for digits in ("0123", "4567", "8901", "2468", "1357"):
        guess(box, digits)
    box.press("2000 roll right")
    yield "The answers so far"
    box.press("bank")
    guess(box, box.match.game.state()["secret"])
    yield "Cracked"
    box.press("menu")
    box.choose("Abandon")
    box.press("roll")
    box.start("crack-my-code")
    yield "Crack my code"
    box.press("roll right roll right")
    yield "Answering the box's guess"
    box.press("bank left")
    while "No code" not in box.text:
        answer(box, 0, 1)
    yield "Answers that contradict each other"
    box.press("right roll")
    while not box.game.over:
        answer(box, *bulls_and_cows("2741", box.game.state()["guess"]))
    yield "Found"


def hangman(box: CheckedBox) -> Iterator[str]:
    box.start("hangman", ["Zoë", "José"])
    yield "Hangman: the box's word, or your own"
    box.press("bank roll")
    spell(box, "polar bear")
    yield "Spelling in secret"
    box.press("roll")
    for letter in "eiastr":
        spell(box, letter)
        box.press("roll")
    box.press("2000")
    yield "The letters that are left"
    spell(box, "n")
    yield "ROLL tries it"
    box.press("roll")
    for letter in "mc":
        spell(box, letter)
        box.press("roll")
    yield "Out of lives"
