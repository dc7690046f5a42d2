"""littlefs as MicroPython's rp2 port lays it out."""

from littlefs import LittleFS, UserContext, lfs

from gamebox.image.chips import BLOCK_BYTES, RP2040


def littlefs_on(context):
    """Not yet mounted."""
    sizes = {"block_size": BLOCK_BYTES, "read_size": 32, "prog_size": 256, "cache_size": 1024}
    return LittleFS(context, mount=False, block_count=len(context.buffer) // BLOCK_BYTES, **sizes)


def write_file(volume, path, chunks, append=False):
    """The wrapper's own "a" does not create a file, and its objects close twice after an error."""
    flag = lfs.LFSFileFlag
    handle = lfs.file_open(volume.fs, path, flag.wronly | flag.creat | (flag.append if append else flag.trunc))
    try:
        for chunk in chunks:
            lfs.file_write(volume.fs, handle, chunk)
    finally:
        lfs.file_close(volume.fs, handle)


def file_system(files, size=RP2040.files_bytes):
    """A path that ends in a slash is a folder."""
    context = UserContext(size)
    volume = littlefs_on(context)
    volume.format()
    volume.mount()
    for path, content in files.items():
        if "/" in path:
            volume.makedirs(path.rpartition("/")[0], exist_ok=True)
        if not path.endswith("/"):
            write_file(volume, path, [content])
    return bytes(context.buffer)


def files_in(image):
    volume = littlefs_on(UserContext(buffer=bytearray(image)))
    volume.mount()
    found = {}
    for folder, _, names in volume.walk("/"):
        for name in names:
            path = f"{folder}/{name}".lstrip("/")
            with volume.open(path, "rb") as file:
                found[path] = file.read()
    return found


def on_a_pico(data):
    """A virtual box's files, as a Pico has them. Those have no empty folders, and the journal needs its own."""
    journals = {path.split("/")[0] for path in data if path.startswith("journal-")}
    folders = [f"{journal}/{part}/" for journal in journals for part in ("tails", "bodies", "archive")]
    return {"data/" + path: content for path, content in (data | dict.fromkeys(folders, b"")).items()}
