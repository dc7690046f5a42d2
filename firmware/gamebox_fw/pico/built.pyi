"""The build makes this module, of data alone."""

VERSION: str
FILES_START: int  # from where MicroPython itself would keep its files
ASSETS: dict[str, bytes]
