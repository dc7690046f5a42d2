"""Named games that are another game with other defaults."""

import json

from shared_rules.errors import Refused
from shared_rules.options import resolve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.game import Game
    from shared_rules.options import Option


def rules_of(name: str, table: str, tool: "type[Game]") -> "type[Game]":
    preset = json.loads(table)
    given = preset.get("options", {})
    try:
        defaults = resolve(tool.declared_options, given)
    except Refused as refusal:
        raise Refused("bad-preset", f"the preset {name}: {refusal.message}") from None
    attributes = {
        "summary": preset["summary"],
        "how_to_play": (preset["summary"],) + tool.how_to_play,
        "preset_options": {option: defaults[option] for option in given},
        "declared_options": tuple([_with_default(each, defaults[each.name]) for each in tool.declared_options]),
        "teams": preset.get("teams", tool.teams),
        "min_players": preset.get("min_players", tool.min_players),
    }
    if not tool.min_players <= attributes["min_players"] <= tool.max_players:
        raise Refused("bad-preset", f"the preset {name}: its tool does not take that 'min_players'")
    for key in ("cards", "held_cards_cost", "checks"):
        if key in preset:
            if key not in tool.preset_keys:
                raise Refused("bad-preset", f"the preset {name}: its tool has no use for '{key}'")
            attributes[key] = preset[key]
    if "common" in preset:
        if preset["common"] not in defaults:
            raise Refused("bad-preset", f"the preset {name}: 'common' names no option of its tool")
        attributes["common_options"] = (preset["common"],)
    return type(tool.__name__, (tool,), attributes)


def _with_default(option: "Option", default: int | str) -> "Option":
    if default == option.default:
        return option
    changed = object.__new__(type(option))
    for attribute, value in option.__dict__.items():
        setattr(changed, attribute, value)
    changed.default = default
    return changed
