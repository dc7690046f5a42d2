"""The general player, at games that bring no strategy."""

import tempfile
from pathlib import Path

from gamebox.opponents.simulation import SetUp, share_text, simulate
from tests.host.opponents import owners_games

GAMES = [
    ("Twenty-One", owners_games.TWENTY_ONE, 2, {}),
    ("Twenty-One, four players", owners_games.TWENTY_ONE, 4, {}),
    ("Twenty-One, to three rounds", owners_games.ROUNDS, 2, {}),
    ("Twenty-One, where low wins", owners_games.GOLF, 2, {}),
    ("Twenty-One, with secret totals", owners_games.HIDDEN, 2, {}),
    ("Pig to 50", owners_games.RACE, 2, {"target": 50}),
    ("Noughts and crosses", owners_games.NOUGHTS, 2, {}),
]


def figures(games: int = 2000) -> list[tuple[str, str]]:
    rows = []
    for title, text, players, options in GAMES:
        with tempfile.TemporaryDirectory() as folder, owners_games.enlisted(text, Path(folder)) as name:
            for better, worse in (("expert", "fair"), ("fair", "easy")):
                tally = simulate(SetUp(name, [better, worse] * (players // 2), options), games)
                won, lost = tally.won_without[0, 1], tally.won_without[1, 0]
                rows.append(
                    (f"{title}: {better} beats {worse}, where just one of them wins", share_text(won, won + lost))
                )
    return rows
