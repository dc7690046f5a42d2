"""A working game and its test, for a maker to change."""

from importlib.resources import files
from pathlib import Path
from string import Template

from gamebox.errors import UserError
from gamebox.own_games import loading
from gamebox.own_games.game import MAX_NAME, is_name
from shared_rules.declarations import MAX_TITLE, name_from, title_from


def write(words: str, out: Path) -> list[Path]:
    """Returns the rules and the test. It overwrites nothing."""
    name = name_from(words)
    if not is_name(name):
        raise UserError(f"a name is 1 to {MAX_NAME} letters from a to z, digits and hyphens, such as twenty-one")
    if loading.is_built_in(name):
        raise UserError(f"{name} is a built-in name; choose another")
    file, rules = name.replace("-", "_") + ".py", name.title().replace("-", "") + "Rules"
    typed = " ".join("".join(each for each in words if each.isalnum() or each in " _-'!?&").split())
    title = title_from(typed) if typed.islower() or len(typed) > MAX_TITLE else typed
    values = {"name": name, "file": file, "title": title, "rules": rules if rules.isidentifier() else "Rules"}
    templates = {out / file: "new_game.py.txt", out / f"test_{file}": "new_test.py.txt"}
    for path in templates:
        if path.exists():
            raise UserError(f"{path} is there already, and nothing was written")
    out.mkdir(parents=True, exist_ok=True)
    for path, template in templates.items():
        text = (files("gamebox.own_games") / template).read_text("utf-8")
        path.write_text(Template(text).substitute(values), "utf-8")
    return list(templates)
