"""The screen for Bridge: each team's total, whether it is vulnerable, and what it has below the line."""

from gamebox_fw.games.scores.pads import PadHands, PadScreen
from gamebox_fw.parts.dialogs import title_bar
from gamebox_fw.parts.form import Field
from gamebox_fw.ui.font import DIGITS, LARGE, SMALL
from gamebox_fw.ui.items import END, LINE, START, text
from shared_rules.games.scores.contract_bridge import STRAIN_NAMES, STRAINS, TRICKS, numbers_of, result_of
from shared_rules.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item
    from shared_rules.games.scores.contract_bridge import ContractBridge
    from shared_rules.hands import Hand

_PASSED = -1  # in place of the declarers
_USUAL = (0, 3, 3, 9, 0, 0)  # three spades, made: the commonest contracts are a step or two from it
_HONOURS = (-150, -100, 0, 100, 150)
_HONOURS_WORDS = ("defenders 150", "defenders 100", "none", "declarers 100", "declarers 150")
_NAME_WIDTH, _TOTAL_WIDTH = 80, 48
_TITLE_ROOM = 20  # characters, with the corner


class Deals(PadHands):
    noun, verb = "Deal", "deal"

    def __init__(self, has_honours: bool) -> None:
        self._asked = len(_USUAL) if has_honours else len(_USUAL) - 1

    def fields(self, game: "ContractBridge", hand: "Hand") -> list[Field]:
        fields = [
            Field("Declarers", _PASSED, 1, words=["passed out"] + game.players),
            Field("Level bid", 1, 7),
            Field("Trumps", 0, len(STRAINS) - 1, words=STRAIN_NAMES),
            Field("Tricks taken", 0, TRICKS),
            Field("Doubled", 0, 2, words=("no", "doubled", "redoubled")),
            Field("Honours", -2, 2, words=_HONOURS_WORDS),
        ]
        fields[1].leads = 3
        for field in fields[1:]:
            field.needed = lambda values: values[0] != _PASSED
        return fields[: self._asked]

    def new_hand(self, game: "ContractBridge") -> "Hand":
        return list(_USUAL)

    def values(self, hand: "Hand") -> list[int]:
        values = numbers_of(hand) or [_PASSED] + list(_USUAL[1:])
        values[-1] = _HONOURS.index(values[-1]) - 2
        return values[: self._asked]

    def words(self, values: list[int]) -> str:
        team, level, strain, tricks, doubling, honours = (values + [0])[: len(_USUAL)]
        if team == _PASSED:
            return "passed"
        words = f"{team + 1} {level}{STRAINS[strain]}{'x' * doubling} {tricks}"
        return words + (f" {_HONOURS[2 + abs(honours)]}" if honours else "") + (" defenders" if honours < 0 else "")

    def lines(self, game: "ContractBridge", index: int) -> list[tuple[str, str]]:
        if not game.hands[index]:
            return [("Passed out", "")]
        team, level, strain, tricks, doubling, honours = numbers_of(game.hands[index])
        contract = f"{level}{STRAINS[strain].upper()}{'x' * doubling}"
        lines = [(game.players[team], contract), (counted(tricks, "trick"), result_of(level, tricks))]
        if index >= game.counted:
            return lines + [("After the end", "")]
        lines += [(game.players[seat], f"+{game.earned[2 * index + seat]}") for seat in (0, 1)]
        return lines + [("Honours", _HONOURS_WORDS[_HONOURS.index(honours)])] if honours else lines


class BridgeScreen(PadScreen):
    game: "ContractBridge"

    def __init__(self, box: "Box") -> None:
        super().__init__(box, Deals(box.table.match.game.options["scoring"] == "rubber"))

    def scene(self) -> "list[Item]":
        game = self.game
        deals = len(game.hands) if game.is_rubber() else game.played  # in Chicago, one passed out is dealt again
        title = "Dealer: " + game.players[deals % 2]
        corner = "rubber" if game.is_rubber() else game.status().replace("Deal ", "")
        items = title_bar(title, corner if len(title + corner) <= _TITLE_ROOM else "")
        for team in (0, 1):
            y = 12 + 21 * team
            items += [
                text(game.players[team], 0, y, _NAME_WIDTH, align=START),
                text(str(game.scores[team]), _NAME_WIDTH, y, _TOTAL_WIDTH, 20, (DIGITS, LARGE, SMALL), END),
            ]
            if game.is_rubber():
                items.append(text(f"{game.below[team]} below", 0, y + LINE, 50, align=START))
            if game.is_vulnerable(team):
                word, x, width = ("vul", 50, 24) if game.is_rubber() else ("vulnerable", 0, 60)
                items.append(text(word, x, y + LINE, width, inverted=True))
        return items


SCREEN = BridgeScreen
