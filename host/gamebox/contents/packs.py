"""A box's word packs.

Invariant: no pack is written that would make the box drop a game which no computer has logged.
"""

import math
import re
import unicodedata
from dataclasses import dataclass
from itertools import accumulate

from gamebox import lists
from gamebox.assets import ASSETS
from gamebox.contents.files import BoxFiles, settings_in
from gamebox.device.flash_space import droppable_segments, in_blocks, space_of
from gamebox.errors import UserError
from gamebox.textfiles import as_typed
from gamebox.virtual.disk_files import DiskFiles
from gamebox_fw.board import ReadableFiles
from gamebox_fw.store import journal, words
from gamebox_fw.store.settings import Settings
from shared_rules.text import counted, quoted

_UNINDEXED_BYTES = 12 * 1024  # a box counts so much in a moment
_ROOM_FOR_GAMES = 32 * 1024  # about 1,000 moves, so that a box warns before it drops any
_HEADER_BYTES = len(words.INDEXED_HEADER) + 16
_LETTERS_IN_A_NAME = "[a-z0-9\u03ac-\u03ce\u0430-\u045f\u0491]"


@dataclass(frozen=True)
class PackInfo:
    name: str
    prompts: int
    size: int  # in bytes
    built_in: bool


def own_names(files: ReadableFiles) -> list[str]:
    return sorted(entry.removesuffix(".txt") for entry in files.names(words.FOLDER) if entry.endswith(".txt"))


def built_in_names() -> list[str]:
    return own_names(DiskFiles(ASSETS))


def list_packs(files: ReadableFiles | None) -> list[PackInfo]:
    """The owner's, then the built-in ones that those do not replace. Without a box, only the built-in ones."""
    own = [_info(files, name, False) for name in own_names(files)] if files else []
    assets, replaced = DiskFiles(ASSETS), {pack.name for pack in own}
    return own + [_info(assets, name, True) for name in own_names(assets) if name not in replaced]


def read_pack(files: ReadableFiles | None, name: str) -> list[str]:
    """The owner's pack of this name, or else the built-in one."""
    folder, stored = _find(files, name)
    data = folder.read(_path(stored))
    return list(map(words.text_of, words.prompts_in(data, has_index=data.startswith(words.INDEXED_HEADER))))


def question_before_writing(files: BoxFiles, name: str, prompts: list[str]) -> str:
    if name not in own_names(files):
        return f"The box has a built-in pack named {name}. Hide it behind yours?" if name in built_in_names() else ""
    if _holds(files, name, pack_file(prompts)):
        return ""
    return f"The box has a pack named {name}, with {counted(_info(files, name, False).prompts, 'prompt')}. Replace it?"


def write_pack(files: BoxFiles, name: str, prompts: list[str]) -> str:
    """In place of any of that name. Returns the name as the box has it."""
    name = pack_name(name)
    kept, left_out = lists.sift(enumerate(prompts, 1), lists.prompt_fault, "prompt")
    if left_out or not kept:
        raise UserError(left_out[0] if left_out else "there are no prompts to use")
    content = pack_file(kept)
    if not _holds(files, name, content):
        if reason := why_no_room(files, name, content):
            raise UserError(reason)
        files.put(_path(name), content)
        _begin_a_pass(files, name, len(kept))
    return name


def question_before_removing(files: BoxFiles, name: str) -> str:
    return f"Remove the pack {_own_pack(files, name)} from the box?"


def remove_pack(files: BoxFiles, name: str) -> None:
    files.remove(_path(_own_pack(files, name)))


def _own_pack(files: BoxFiles, name: str) -> str:
    stored = _stored_name(files, name)
    if not stored:
        built_in = ", and a built-in one stays" if _stored_name(DiskFiles(ASSETS), name) else ""
        raise UserError(f"the box has no pack of yours named {quoted(name)}{built_in}")
    return stored


def pack_name(typed: str) -> str:
    name = _hyphenated(typed)
    is_plain = re.fullmatch(f"{_LETTERS_IN_A_NAME}({_LETTERS_IN_A_NAME}|-)+", name)
    if not is_plain or lists.fault_in(name, words.MAX_PACK_NAME) or name in (words.MIX, words.PAPER):
        limits = f"2 to {words.MAX_PACK_NAME} letters or digits, and not mix or paper"
        raise UserError(f"{quoted(typed)} will not do: a pack's name is {limits}")
    return name


def name_after(title: str) -> str:
    """A pack's name from a file's: as many whole words as fit."""
    parts = re.findall(f"{_LETTERS_IN_A_NAME}+", _hyphenated(title).replace("'", ""))
    while len(parts) > 1 and (len("-".join(parts)) > words.MAX_PACK_NAME or parts[-1] in ("for", "of", "and", "the")):
        parts.pop()
    name = "-".join(parts)[: words.MAX_PACK_NAME]
    return name if len(name) > 1 and name not in (words.MIX, words.PAPER) else f"{name}-words".lstrip("-")


def room_for_packs(files: BoxFiles, is_small: bool = False) -> int:
    """In bytes. The room of logged games counts, as the box drops those when it needs to."""
    room = files.free_bytes() + space_of(files, droppable_segments(files)[0]) - journal.KEEP_FREE_BYTES
    return max(0, room if is_small else room - _ROOM_FOR_GAMES)


def why_no_room(files: BoxFiles, name: str, content: bytes) -> str:
    own = own_names(files)
    if name not in own and len(own) >= words.MAX_OWN_PACKS:
        return f"the box holds {words.MAX_OWN_PACKS} packs of your own; remove one first"
    needed = max(len(content), in_blocks(len(content)))
    room = room_for_packs(files, len(content) <= _UNINDEXED_BYTES)
    if needed <= room:
        return ""
    count = len(words.Pack(words.reader_of(content)))
    remedies = ["run `gamebox log --once` so that finished games can make way"] if droppable_segments(files)[1] else []
    remedies += ["remove a pack"] if own else []
    return (
        f"the pack takes {math.ceil(needed / 1024):,} KiB, and the box has room for {room // 1024:,} KiB, "
        f"or about {count * room // needed:,} of its {count:,} prompts; " + ", or ".join([*remedies, "shorten it"])
    )


def pack_file(prompts: list[str]) -> bytes:
    """Format 1 if it is small enough, as that can be edited by hand."""
    lines = [prompt.encode() + b"\n" for prompt in prompts]
    plain = b"".join([words.HEADER.encode() + b"\n", *lines])
    if len(plain) <= _UNINDEXED_BYTES:
        return plain
    *starts, index_at = accumulate(map(len, lines), initial=_HEADER_BYTES)
    index = [b"# %07d\n" % offset for offset in (*starts[:: words.INDEX_STEP], index_at)]
    return b"".join([words.INDEXED_HEADER, b"%07d %07d\n" % (len(lines), index_at), *lines, *index])


def _holds(files: BoxFiles, name: str, content: bytes) -> bool:
    return files.size(_path(name)) == len(content) and files.read(_path(name)) == content


def _path(name: str) -> str:
    return f"{words.FOLDER}/{name}.txt"


def _hyphenated(typed: str) -> str:
    """Latin letters lose their accents."""
    letters = "-".join(as_typed(typed).lower().replace("_", " ").split())
    letters = letters.translate(str.maketrans({"ł": "l", "ø": "o", "ı": "i", "ß": "ss", "æ": "ae", "œ": "oe"}))
    return "".join(unicodedata.normalize("NFD", each)[0] if each < "\u0250" else each for each in letters)


def _stored_name(files: ReadableFiles, typed: str) -> str | None:
    """A pack that was copied on by hand may have capitals."""
    names = own_names(files)
    return typed if typed in names else next((name for name in names if _hyphenated(name) == _hyphenated(typed)), None)


def _find(files: ReadableFiles | None, name: str) -> tuple[ReadableFiles, str]:
    for folder in (files, DiskFiles(ASSETS)):
        if folder and (stored := _stored_name(folder, name)):
            return folder, stored
    raise UserError(f"the box has no pack named {quoted(name)}")


def _info(files: ReadableFiles, name: str, built_in: bool) -> PackInfo:
    pack = words.Pack(lambda offset, size: files.read(_path(name), offset, size))
    return PackInfo(name, len(pack), files.size(_path(name)), built_in)


def _begin_a_pass(files: BoxFiles, name: str, count: int) -> None:
    """Or the count of what the old pack had dealt would end the new one's first shuffle early, and bring repeats."""

    def change(stored: Settings) -> None:
        stored.dealt[name] += -stored.dealt[name] % count

    if settings_in(files).dealt.get(name, 0) % count:
        files.edit_settings(change)
