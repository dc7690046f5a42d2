"""What the owner may put right from a game's page, as `gamebox hide` and `gamebox rename` do."""

from pathlib import Path

from starlette.routing import Route

from gamebox.errors import UserError
from gamebox.log import changes, history, renames
from gamebox.log.database import Database, open_database
from gamebox.textfiles import as_typed
from gamebox.web.asking import Answer, Asked, post, unless_owner
from shared_rules.text import quoted

_MOST_BYTES = 4096


class Mending:
    def __init__(self, path: Path | None) -> None:
        self._path = path

    def routes(self) -> list[Route]:
        actions = {"hide": self._hide, "rename": self._rename, "unrename": self._unrename}
        return [post(f"/mend/{name}", action, unless_owner, _MOST_BYTES) for name, action in actions.items()]

    def _hide(self, asked: Asked) -> Answer:
        with open_database(self._path) as database:
            changes.hide(database, [asked.value("game", 0)], asked.value("hidden", True))
        return {}

    def _rename(self, asked: Asked) -> Answer:
        new = as_typed(asked.text("name")).strip()
        with open_database(self._path) as database:
            played = history.game(database, asked.value("game", 0))
            old = _present_name(database, played["id"], asked.text("seated"))
            if new == old:
                raise UserError("that is the name already")
            changes.rename(database, old, new, played["id"])
        return {}

    def _unrename(self, asked: Asked) -> Answer:
        with open_database(self._path) as database:
            changes.rename(database, asked.text("seated"), asked.text("seated"), asked.value("game", 0) or None)
        return {}


def _present_name(database: Database, number: int, seated: str) -> str:
    people = renames.present_names(database.sql, number)
    if seated not in people:
        raise UserError(f"nobody played this game as {quoted(seated)}")
    return people[seated]
