"""The manual's pictures of tic-tac-toe, four in a row and Gomoku."""

from collections.abc import Iterator

from gamebox.virtual.checked import CheckedBox

PAIR = ("Zoë", "Grandma")


def _set_out(box: CheckedBox, verb: str, places: str) -> None:
    for place in places.split():
        box.table.record(f"{verb} {place}")
    box.wake()
    box.power_cycle()
    box.settle()


def in_a_row(box: CheckedBox) -> Iterator[str]:
    box.start("tic-tac-toe", PAIR)
    box.press("roll roll right roll 2000")
    yield "Tic-tac-toe: the newest mark is large"
    box.press("left left")
    yield "LEFT and RIGHT choose a square"
    _set_out(box, "mark", "a1 c3 a3 c1 a2")
    yield "Three in a line"
    box.press("roll")
    _set_out(box, "mark", "b2 a1 a3 c1 b1 b3 a2 c2 c3")
    yield "A draw"
    box.press("bank")
    box.start("four-in-a-row", PAIR)
    _set_out(box, "drop", "4 4 3 5 5 6 6 7 6")
    box.press("right right")
    yield "Four in a row: where the disc would land"
    _set_out(box, "drop", "7 7 1 7")
    yield "Four in a line"
    box.press("bank")
    box.start("gomoku", PAIR)
    _set_out(box, "mark", "e5 d5 d4 f6 e4 e6 c4")
    box.press("left")
    yield "Gomoku: first the row"
    box.press("roll")
    yield "Then the point"
    _set_out(box, "mark", "b4 f4 d6 g4")
    yield "Five in a line"
    box.press("bank")
    box.start("gomoku", ("Wilhelmina M", "WWWWWWWWWWWW"), size=11)
    _set_out(box, "mark", "f6 e6 e5 g7 f5 f7 d5 a1 k11")
    box.press("pick roll pick")
    yield "Eleven by eleven"
