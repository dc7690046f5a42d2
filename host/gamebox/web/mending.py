"""What the owner may put right from a game's page, as `gamebox hide` and `gamebox rename` do."""

from pathlib import Path

from starlette.routing import Route

from gamebox.errors import UserError
from gamebox.history import corrections, queries, renames
from gamebox.history.database import Database, open_database
from gamebox.textfiles import as_typed
from gamebox.web.posts import Answer, Form, post, unless_owner
from shared_rules.text import quoted

_MOST_BYTES = 4096


class _Correction(Form):
    game: int = 0
    hidden: bool = True
    seated: str = ""  # the name that was played under
    name: str = ""


class Mending:
    def __init__(self, path: Path | None) -> None:
        self._path = path

    def routes(self) -> list[Route]:
        actions = {"hide": self._hide, "rename": self._rename, "unrename": self._unrename}
        return [post(f"/mend/{name}", action, unless_owner, _MOST_BYTES) for name, action in actions.items()]

    def _hide(self, form: _Correction) -> Answer:
        with open_database(self._path) as database:
            corrections.hide(database, [form.game], form.hidden)
        return {}

    def _rename(self, form: _Correction) -> Answer:
        new = as_typed(form.name).strip()
        with open_database(self._path) as database:
            played = queries.game(database, form.game)
            old = _present_name(database, played["id"], form.seated)
            if new == old:
                raise UserError("that is the name already")
            corrections.rename(database, old, new, played["id"])
        return {}

    def _unrename(self, form: _Correction) -> Answer:
        with open_database(self._path) as database:
            number = queries.game(database, form.game)["id"] if form.game else None
            corrections.rename(database, form.seated, form.seated, number)
        return {}


def _present_name(database: Database, number: int, seated: str) -> str:
    people = renames.present_names(database.sql, number)
    if seated not in people:
        raise UserError(f"nobody played this game as {quoted(seated)}")
    return people[seated]
