"""Frozen as _boot.py, in place of MicroPython's own: it mounts the files, which lie beyond the firmware."""

import rp2
import vfs

from gamebox_fw.pico.built import FILES_START

_PAGE_BYTES = 256


def _mount_the_files() -> None:
    flash = rp2.Flash(start=FILES_START)
    try:
        files = vfs.VfsLfs2(flash, progsize=_PAGE_BYTES)
    except OSError:  # a new Pico
        vfs.VfsLfs2.mkfs(flash, progsize=_PAGE_BYTES)
        files = vfs.VfsLfs2(flash, progsize=_PAGE_BYTES)
    vfs.mount(files, "/")


_mount_the_files()
