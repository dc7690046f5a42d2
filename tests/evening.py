"""A whole evening, by button: every game in turn with no power cycle, a full table, and a logger attached."""

from gamebox.checks.screens import LONG_NAMES
from gamebox.contents.packs import pack_file
from gamebox.virtual.autoplay import play_to_the_end, short_options
from gamebox.virtual.box import VirtualBox
from gamebox_fw.store import settings
from shared_rules import registry

GAMES = [name for name in registry.names_and_presets() if name != registry.DICE_TOWER]
AGAINST_THE_COMPUTER = [name for name in GAMES if registry.rules_of(name).computer_can_play()]


def flash_before_the_evening(computers=(), seats=8, seed=1):
    """With full rosters of twelve-letter names, and a pack of 10,000 long prompts. Computers take the first seats."""
    box = VirtualBox(seed)
    stored = box.settings
    roster = [*LONG_NAMES, *(f"Somebody {number:03d}" for number in range(settings.MAX_ROSTER - len(LONG_NAMES)))]
    for kind in (settings.PLAYERS, settings.TEAMS):
        stored.set_roster(kind, roster, list(LONG_NAMES[len(computers) : seats]))
    stored.seat_computers(list(computers))
    stored.options = {name: short_options(name) for name in GAMES}
    for name in ("charades", "fishbowl"):
        stored.options[name]["words"] = "largest"
    stored.set("tumble", "off")  # whose frames hold nothing, and take long to emulate
    stored.save()
    prompts = [f"Prompt {number} ".ljust(23, "x") for number in range(10_000)]
    box.board.data.write("words/largest.txt", [pack_file(prompts)])
    return box.board.data


def play_the_evening(box, logger, most_presses=None, games=GAMES):
    """Yields each game's name when it has been played and left."""
    for name in games:
        begin(box, name)
        for count, _ in enumerate(play_to_the_end(box, 1), 1):
            logger.pump()
            if count == most_presses:
                break
        look_round_and_leave(box)
        logger.pump()
        yield name


def begin(box, name):
    rules = registry.rules_of(name)
    box.press("menu")
    box.choose_game(name)
    box.press("roll")
    if box.text.startswith(("Which", "Tick up to", "Who plays")):
        box.press("roll " * rules.max_players)
    assert box.match.name == name


def look_round_and_leave(box):
    while len(box.screens) > 1:
        box.press("bank")
    box.press("menu")
    if len(box.screens) == 1:  # a clock ran out just then
        box.press("menu")
    if "Hint" in box.text:
        box.choose("Hint")
        box.press("bank")
    box.choose("How to play")
    box.press("bank")
    if box.game.over:
        box.press("bank")
        while box.table.occupied:
            box.press("bank" if "BANK done" in box.text else "roll")
    elif box.game.is_aid:
        box.choose("Finish now")
        box.press("roll bank")
    else:
        box.choose("Abandon")
        box.press("roll")
    box.press("1000")
