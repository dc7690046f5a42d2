"""Reading and writing the words of moves, alike under CPython and MicroPython.

MicroPython compares each new str with every name that it has loaded, which takes 100 µs on the Pico.
So code that runs for each move of a game being resumed makes as few as it can.
"""

from shared_rules.errors import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

MAX_NAME_LENGTH = 12
_MAX_DIGITS = 9
_MAX_QUOTED = 30


def _is_control(character: str) -> bool:
    return character < " " or "\x7f" <= character <= "\x9f" or character in "\u2028\u2029"


def quoted(text: str) -> str:
    """Somebody's text, made short and harmless enough to repeat in a message."""
    shown = "".join(["?" if _is_control(character) else character for character in text[:_MAX_QUOTED]])
    return "'" + shown + ("...'" if len(text) > _MAX_QUOTED else "'")


def spaced(numbers: "Iterable[int]") -> str:
    return " ".join([str(number) for number in numbers])


def counted(number: int, one: str, many: str = "") -> str:
    """'1 die', '2 dice', '3 rolls'."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02d}"


def listed(words: "Sequence[str]") -> str:
    """'Ann', 'Ann and Bo', 'Ann, Bo and Cy'."""
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)


def split_verb(text: str) -> tuple[str, str]:
    """The first word, and all that follows it."""
    parts = text.split(None, 1)
    return (parts[0] if parts else "", parts[1] if len(parts) > 1 else "")


def whole_number(word: str, lowest: int, highest: int, what: str) -> int:
    # int() alone would take '1_0' and other scripts' digits, and differently on the two Pythons.
    digits = word.encode()
    if digits.startswith((b"+", b"-")):
        digits = digits[1:]
    if digits.isdigit() and len(digits) <= _MAX_DIGITS:
        number = int(word)
        if lowest <= number <= highest:
            return number
    raise Refused("bad-number", f"{what} must be {lowest} to {highest}, not {quoted(word)}")


def whole_numbers(text: str, lowest: int, highest: int, what: str) -> list[int]:
    """With spaces or commas between them."""
    numbers = []
    for word in text.encode().replace(b",", b" ").split():
        if len(word) > 2 or not word.isdigit() or not lowest <= (number := int(word)) <= highest:
            number = whole_number(str(word, "utf-8"), lowest, highest, what)
        numbers.append(number)
    return numbers


def check_name(name: str, others: list[str]) -> None:
    """Refuse a name that could not stand in a record beside `others`."""
    if not name.strip():
        raise Refused("bad-name", "a name is empty")
    if len(name) > MAX_NAME_LENGTH:
        raise Refused("bad-name", f"the name {quoted(name)} is longer than {MAX_NAME_LENGTH} characters")
    if name != name.strip():
        raise Refused("bad-name", f"the name {quoted(name)} begins or ends with a space")
    data = name.encode()
    if b"," in data or b"#" in data or min(data) < 32 or (max(data) > 126 and any(map(_is_control, name))):
        raise Refused("bad-name", f"the name {quoted(name)} has a comma, a # or a control character")
    if name in others:
        raise Refused("same-name", f"{name} is named twice")
