"""`gamebox settings`."""

from typing import Annotated

import typer

from gamebox.commands.list_options import (
    Port,
)
from gamebox.commands.options import AsJson, typed_text
from gamebox.contents.files import settings_in
from gamebox.contents.reaching import box_files
from gamebox.terminal import console, print_json, table
from gamebox_fw.store.settings import SETTINGS
from shared_rules.options import parse_options, resolve


def settings(
    changes: Annotated[list[str] | None, typer.Argument(help="Such as volume=2 tumble=off.")] = None,
    port: Port = None,
    as_json: AsJson = False,
) -> None:
    """Read or change the box's settings."""
    given = parse_options(typed_text(" ".join(changes or [])))
    checked = resolve(SETTINGS, given)
    with box_files(port, only_to_read=not given) as files:
        if given:
            files.edit_settings(lambda stored: stored.values.update({name: checked[name] for name in given}))
        stored = settings_in(files)
    if as_json:
        print_json(stored.values)
    else:
        rows: list[list[object]] = [
            [each.name, str(stored.values[each.name]), each.allowed(), each.about] for each in SETTINGS
        ]
        console().print(table(["setting", "now", "values", "meaning"], rows))
