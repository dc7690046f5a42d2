"""The games of worked_games.txt, which the tests check and `gamebox test` runs on a Pico."""

from pathlib import Path
from typing import NamedTuple


class WorkedGame(NamedTuple):
    title: str
    lines: list[str]
    expected: str


def worked_games() -> list[WorkedGame]:
    games = []
    for case in Path(__file__).with_suffix(".txt").read_text("utf-8").split("\n== ")[1:]:
        title, *body, expected = case.strip().splitlines()
        games.append(WorkedGame(title, ";".join(body).split(";"), expected.removeprefix("-> ")))
    return games
