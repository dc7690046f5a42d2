"""The owner's own games, which are among the files and not in the image. docs/formats.md has the layout."""

import json
import sys

from gamebox_fw.pico.files import FlashFiles
from shared_rules import registry
from shared_rules.errors import Refused
from shared_rules.listing import Listing

FOLDER, FORMAT = "/games", 1


def register_all() -> list[str]:
    """Returns a notice for each that cannot be used. It loads none of their code."""
    files, notices = FlashFiles(FOLDER, lambda: None), []
    try:
        listings = [file for file in sorted(files.names("")) if file.endswith(".json")]
    except OSError:
        return ["Your own games need gamebox flash"]
    for file in listings:
        name = file[: -len(".json")]
        try:
            _register(files.read(file))
        except (OSError, ValueError, KeyError, TypeError, Refused):
            notices.append(f"Your game {name} needs gamebox flash")
    return notices


def _register(text: bytes) -> None:
    saved = json.loads(text)
    if saved["format"] != FORMAT:
        raise ValueError
    listing = Listing(*[tuple(field) if isinstance(field, list) else field for field in saved["listing"]])
    registry.add(listing)
    if "version" in saved:
        registry.versions[listing.name] = saved["version"]
    for module in saved["modules"]:
        registry.importers[module] = _import_from_the_files


def _import_from_the_files(module: str) -> None:
    """Under the name that it has on a computer, which puts it in a frozen package.

    A MicroPython package has just one `__path__`. So this one's is the owner's folder for the one time that `import`
    asks, and is back before the module runs, which may import a built-in game from the same package.
    """
    if module in sys.modules:
        return
    package = registry.load(module.rpartition(".")[0])
    frozen_path = package.__path__

    def tell_the_path_once(_attribute: str) -> str:
        package.__path__ = frozen_path
        del package.__getattr__
        return FOLDER + "/" + module.partition(".")[0]

    del package.__path__
    package.__getattr__ = tell_the_path_once
    __import__(module)
