"""Spelling a name with six buttons: a wheel of letters, and PICK for accents and capitals."""

from gamebox_fw import sound
from gamebox_fw.screen import Screen
from gamebox_fw.ui.font import LARGE, MENU_TAG, PICK_TAG, SMALL
from gamebox_fw.ui.items import START, row, rule, text
from shared_rules.errors import Refused
from shared_rules.text import MAX_NAME_LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox_fw.box import Box
    from gamebox_fw.ui.items import Item

_DONE, _SPACE = "OK", "_"
WHEEL = (_DONE,) + tuple("abcdefghijklmnopqrstuvwxyz" + _SPACE + "-'.0123456789")
_VISIBLE = 7

# Written out in both cases, because MicroPython's upper() knows only ASCII.
_ACCENTED = (
    ("aáàâäãåąæ", "AÁÀÂÄÃÅĄÆ"),
    ("cçćč", "CÇĆČ"),
    ("dďð", "DĎÐ"),
    ("eéëèêěę", "EÉËÈÊĚĘ"),
    ("gğ", "GĞ"),
    ("iíïìîı", "IÍÏÌÎİ"),
    ("lł", "LŁ"),
    ("nñńň", "NÑŃŇ"),
    ("oóöòôõøőœ", "OÓÖÒÔÕØŐŒ"),
    ("rř", "RŘ"),
    ("sšśşß", "SŠŚŞ"),
    ("tťþ", "TŤÞ"),
    ("uúüùûůű", "UÚÜÙÛŮŰ"),
    ("yýÿ", "YÝŸ"),
    ("zžźż", "ZŽŹŻ"),
)


def other_forms(letter: str) -> str:
    """What PICK turns a letter into, in order: its accents, then the other case."""
    forms = letter.lower() + letter.upper() if letter <= "z" and letter.isalpha() else letter
    for lower, upper in _ACCENTED:
        if letter in lower + upper:
            forms = lower + upper
    at = forms.index(letter)
    return forms[at + 1 :] + forms[:at]


class NameEditor(Screen):
    """`keep` takes the name and closes the editor, or refuses it."""

    def __init__(self, box: "Box", name: str, keep: "Callable[[str], None]") -> None:
        self.box = box
        self._name, self._keep = name, keep
        self._renaming = bool(name)
        self._at = 0 if name else 1

    def scene(self) -> "list[Item]":
        items = [text(self._name + "_", 2, 0, 124, 17, (LARGE,), START), rule(18)]
        for place in range(_VISIBLE):
            key = self._key(self._at + place - _VISIBLE // 2)
            chosen = place == _VISIBLE // 2
            items.append(text(key, 1 + 18 * place, 22, 18, 18, (LARGE,) if chosen else (SMALL,), inverted=chosen))
        forms = other_forms(self._name[-1])[:4] if self._name else ""
        return items + [row(forms and PICK_TAG + " ".join(forms), MENU_TAG + self._done_label(), 42)]

    def labels(self) -> tuple[str, str]:
        return self._done_label() if WHEEL[self._at] == _DONE else "add", "erase" if self._name else "back"

    def on_step(self, direction: int) -> None:
        self._at = (self._at + direction) % len(WHEEL)

    def on_roll(self) -> None:
        key = self._key(self._at)
        if key == _DONE:
            self.on_menu()
        elif len(self._name) == MAX_NAME_LENGTH:
            raise Refused("bad-name", f"{MAX_NAME_LENGTH} letters at most")
        else:
            self._name = (self._name + (" " if key == _SPACE else key)).lstrip()
            self.box.play(sound.CLICK)

    def on_pick(self) -> None:
        if self._name:
            self._name = self._name[:-1] + (other_forms(self._name[-1]) or self._name[-1])[0]

    def on_bank(self) -> None:
        if self._name:
            self._name = self._name[:-1]
        else:
            self.box.pop()

    def on_menu(self) -> None:
        if self._name or self._renaming:
            self._keep(self._name.strip())
        else:
            self.box.pop()

    def _done_label(self) -> str:
        return "save" if self._name else "remove" if self._renaming else "back"

    def _key(self, index: int) -> str:
        key = WHEEL[index % len(WHEEL)]
        return key.upper() if not self._name or self._name[-1] in " -" else key
