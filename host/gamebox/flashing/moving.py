"""Getting a Pico's files to where the firmware keeps them, before the image goes over wherever they were.

Invariants:
- Nothing is overwritten that is not on the computer, and nobody else's files unless the owner agrees.
- At every moment the box is either whole on the Pico, or is the copy that `Copies.being_moved` gives. In the second
  case no firmware on the Pico will start, so the copy cannot fall behind.
- So after a cable is pulled at any step, the same steps finish the job.
- A computer that lacks the copy can tell that a box is half moved.
"""

import re
from pathlib import Path

from gamebox.device.pico import Pico
from gamebox.device.repl import PicoError
from gamebox.errors import UserError
from gamebox.flashing.copies import Contents, Copies
from gamebox.flashing.fitting import DATA, fitted
from gamebox.flashing.owner import Owner
from gamebox.history.database import usual_path
from gamebox.image.chips import BLOCK_BYTES
from gamebox_fw.store import journal
from shared_rules.text import counted

_JOURNAL = f"{DATA}{journal.FOLDER}/"
_UNFINISHED = "moving"  # an empty file, until all the others have arrived
# A release before 0.2 had its code among the files. main.py started it, and code.txt marks it to the last.
_STARTER, _MARK = "main.py", "code.txt"
_OLD_CODE = re.compile(r"code\.txt|update\.tmp|code-[0-9a-f]{8}/.*|data/words\.new")


def _is_a_box(sizes: dict[str, int]) -> bool:
    return _JOURNAL in sizes or _has_old_code(sizes)


def _has_old_code(sizes: dict[str, int]) -> bool:
    return _MARK in sizes and any(re.match("code-[0-9a-f]{8}/", path) for path in sizes)


def _files_among(paths: "Contents | dict[str, int]") -> list[str]:
    return sorted(path for path in paths if not path.endswith("/"))


class Mover:
    def __init__(self, pico: Pico, owner: Owner, wanted_free: int) -> None:
        """`wanted_free` is for what is to be put beside the files."""
        self._pico, self._files, self._owner, self._wanted_free = pico, pico.files, owner, wanted_free
        self._copies = Copies(pico.id)

    def leave_this_micropython(self) -> None:
        """One that has no `places`. Its files are made safe, for `put_in_place` to go on under one that has."""
        sizes = self._files.sizes()
        if _is_a_box(sizes) and not self._copies.being_moved():
            self._begin_move(*self._keep_box(sizes))
        else:
            self._keep_strangers(sizes, self._copies.being_moved())
        for name in self._files.names(""):
            self._files.remove(name)

    def put_in_place(self) -> None:
        """It ends with the firmware's place mounted, and holding a box's files alone."""
        pico, home = self._pico, self._pico.chip.files_at
        found = {place: self._files.sizes() for place in pico.places if pico.mount(place)}
        saved = self._copies.being_moved()
        if not saved and _UNFINISHED in found.get(home, {}):
            situation = "Another computer or user began to move this box, and `gamebox flash` there would finish"
            self._must_agree(situation, "Go on here, with only the files that have arrived?")
        box_at = None if saved else next((place for place in found if _is_a_box(found[place])), None)
        data = self._fitted(saved) if saved else {}
        for place in found.keys() - {box_at}:
            pico.mount(place)
            self._keep_strangers(found[place], saved, data)
        if pico.is_only_looking and not saved and not found:
            self._keep_what_is_no_file()

        if box_at == home:
            pico.mount(home)
            self._remove_old_code(found[home])
            self._files.remove(_UNFINISHED)
            return
        if box_at is not None:
            pico.mount(box_at)
            saved, copy = self._keep_box(found[box_at])
            data = self._begin_move(saved, copy)
        for place in pico.places:  # which overlap, so the first must not be mounted again
            if place in found or place == home:
                pico.format(place)
        if saved:
            self._write({_UNFINISHED: b""})
        self._write({DATA: b"", _JOURNAL: b""} | data)
        if saved:
            self._files.remove(_UNFINISHED)
            self._copies.end_move()

    def _keep_box(self, sizes: dict[str, int]) -> tuple[Contents, Path]:
        contents = self._read({path: size for path, size in sizes.items() if not _OLD_CODE.fullmatch(path)})
        strangers = [path for path in _files_among(contents) if not path.startswith(DATA)]
        if _MARK.encode() in contents.get(_STARTER, b""):
            strangers.remove(_STARTER)
        self._ask_about(strangers)
        copy = self._copies.keep(contents)
        self._owner.tell(f"A copy of the box's files is in {copy}.")
        return contents, copy

    def _begin_move(self, contents: Contents, copy: Path) -> Contents:
        data = self._fitted(contents)  # which may refuse, while the box is as it was
        self._files.remove(_STARTER)
        self._copies.begin_move(copy)
        return data

    def _fitted(self, contents: Contents) -> Contents:
        data = {path: content for path, content in contents.items() if path.startswith(DATA)}
        kept = fitted(data, self._pico.chip.files_bytes, self._wanted_free)
        if data.keys() - kept.keys():
            self._owner.tell(f"The box is full, so its games are logged, and the oldest stay only in {usual_path()}.")
        return kept

    def _remove_old_code(self, sizes: dict[str, int]) -> None:
        """From a W, whose files are in place already."""
        if _MARK in sizes:
            self._keep_box(sizes)
            others = [name for name in self._files.names("") if name + "/" != DATA and name != _MARK]
            for name in (_STARTER, *others, _MARK):
                self._files.remove(name)

    def _keep_strangers(self, sizes: dict[str, int], *known: Contents) -> None:
        """Unless they are what an unfinished move has left: the files as they were, or some as they are to be."""
        if any(known):
            sizes = {path: size for path, size in sizes.items() if size and not _OLD_CODE.fullmatch(path)}
            sizes = {path: size for path, size in sizes.items() if not self._is_among(path, known)}
        if not (strangers := _files_among(sizes)):
            return
        if any(known):
            to_keep_it = f"To keep it so, delete {self._copies.moving}"
            situation = f"This Pico has been used since its move was cut short. {to_keep_it}"
            self._must_agree(situation, "Or save what is new to this computer, and put the earlier files back?")
        else:
            self._ask_about(strangers)
        self._owner.tell(f"They are in {self._copies.keep(self._read(sizes))}.")

    def _is_among(self, path: str, known: tuple[Contents, ...]) -> bool:
        return any(path in contents and self._files.holds(path, contents[path]) for contents in known)

    def _ask_about(self, strangers: list[str]) -> None:
        if strangers:
            some = ", ".join(strangers[:3]) + (", …" if strangers[3:] else "")
            situation = f"This Pico has {counted(len(strangers), 'other file')} ({some})"
            self._must_agree(situation, "Save those to this computer, and take them off the Pico?")

    def _keep_what_is_no_file(self) -> None:
        """Such as CircuitPython's drive, a C program's data, or a file system that is damaged."""
        blocks, home = dict(self._pico.used_blocks(self._pico.places[0])), self._pico.chip.files_at
        if blocks.keys() - {home, home + BLOCK_BYTES}:  # those two may be from a `format` that was cut short
            situation = f"This Pico has {len(blocks) * BLOCK_BYTES // 1024} KiB of data that MicroPython cannot read"
            self._must_agree(situation, "Save them to this computer, and overwrite them?")
            copy = self._copies.keep({f"flash-at-{at:06x}.bin": block for at, block in blocks.items()})
            self._owner.tell(f"They are in {copy}.")

    def _must_agree(self, situation: str, question: str) -> None:
        if not self._owner.agrees(f"{situation}. {question}"):
            but = ", but it needs its own .uf2 again to run as before" if self._pico.is_only_looking else ""
            raise UserError(f"{situation}. Its files are as they were{but}; --yes goes on without asking")

    def _read(self, sizes: dict[str, int]) -> Contents:
        contents = {path: b"" for path in sizes if path.endswith("/")}
        with self._owner.progress("Saving the Pico's files") as advance:
            for path in _files_among(sizes):
                if (content := self._read_whole(path)) is not None:
                    contents[path] = content
                advance(sum(map(len, contents.values())), sum(sizes.values()))
        if damaged := sorted(sizes.keys() - contents.keys()):
            self._must_agree(f"Some files cannot be read ({', '.join(damaged)})", "Go on without them?")
        return contents

    def _read_whole(self, path: str) -> bytes | None:
        try:
            content = self._files.read(path)
        except PicoError:
            return None
        return content if self._files.holds(path, content) else None

    def _write(self, contents: Contents) -> None:
        done = 0
        with self._owner.progress("Moving the box's files") as advance:
            for path, content in sorted(contents.items()):  # so a folder comes before what is in it
                if path.endswith("/"):
                    self._files.make_folder(path)
                    continue
                self._files.write(path, [content])
                if not self._files.holds(path, content):
                    raise UserError(f"{path} arrived damaged; the files are safe, so try again, or with another cable")
                done += len(content)
                advance(done, sum(map(len, contents.values())))
