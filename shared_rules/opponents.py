"""Which strategy plays a game."""

from shared_rules import registry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.strategy import Strategy, Tables

_GENERAL = "shared_rules.general_strategy"


def strategy_of(name: str, whims: bytes, tables: "Tables") -> "Strategy":
    """The `STRATEGY` beside the game's rules, or in them, or else the general one."""
    listing = registry.listing_of(name)
    declared = registry.load(listing.strategy or listing.module).__dict__
    strategy: Strategy = (declared.get("STRATEGY") or registry.load(_GENERAL).STRATEGY)(whims, tables)
    return strategy
