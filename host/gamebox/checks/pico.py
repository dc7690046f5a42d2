"""Whether an owner's modules would load on the Pico. It reads them, and runs nothing."""

import ast
import sys
from collections.abc import Iterator
from importlib.util import find_spec

from gamebox.errors import UserError
from gamebox.image import compiler
from gamebox.own_games import loading
from gamebox.own_games.game import OwnGame, Source
from gamebox.own_games.reading import parsed

MAX_COMPILED_BYTES = 20 * 1024  # about three times the largest built-in game with its screen
# What MicroPython 1.25 and the computer both have, and rules may use.
LIBRARY = {
    "array": "array",
    "binascii": "a2b_base64 b2a_base64 crc32 hexlify unhexlify",
    "collections": "OrderedDict deque namedtuple",
    "hashlib": "sha256",
    "heapq": "heapify heappop heappush",
    "json": "dumps loads",
    "math": "acos asin atan atan2 ceil copysign cos degrees e exp fabs factorial floor fmod inf isclose isfinite "
    "isinf isnan log log10 log2 modf nan pi pow radians sin sqrt tan tau trunc",
    "re": "compile match search sub",
    "struct": "calcsize pack pack_into unpack unpack_from",
}
ONLY_CPYTHONS_METHODS = (
    "bit_count bit_length capitalize casefold expandtabs format_map isalnum isascii isdecimal isidentifier isnumeric "
    "isprintable istitle ljust removeprefix removesuffix rjust swapcase title translate zfill"
)
_IMPURE = ("random", "time", "os", "io", "sys", "machine")
_NOT_ON_THE_PICO = ("gamebox_fw.board", "gamebox_fw.pico", "shared_rules.declarations", "shared_rules.catalogue")


def check(game: OwnGame) -> None:
    size = 0
    for module, source in game.modules().items():
        tree = parsed(source)
        size += len(compiler.compiled(source.text, source.path))
        _check_what_it_uses(game, module, source, tree)
    if size > MAX_COMPILED_BYTES:
        sizes = f"{size // 1024 + 1} KiB, and the Pico has room for {MAX_COMPILED_BYTES // 1024}"
        raise UserError(f"{game.rules.path}: it compiles to {sizes}")


def _check_what_it_uses(game: OwnGame, module: str, source: Source, tree: ast.Module) -> None:
    nodes = list(_what_runs(tree))
    aliases = [alias for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    imported = {alias.asname or alias.name: alias.name for alias in aliases}
    texts = "\n".join(each.text for each in game.modules().values())
    for node in nodes:
        match node:
            case ast.Import(names):
                problems = [_problem_with(game, alias.name, "") for alias in names]
            case ast.ImportFrom(origin, names, level):
                origin = ".".join([*(module.split(".")[:-level] if level else []), *filter(None, [origin])])
                problems = [_problem_with(game, origin, alias.name) for alias in names]
            case ast.Attribute(ast.Name(name), attribute) if name in imported:
                problems = [_problem_with(game, imported[name], attribute)]
            case ast.Call(ast.Attribute(attr=method)) if method in ONLY_CPYTHONS_METHODS.split():
                problems = [] if f"def {method}(" in texts else [f"MicroPython has no .{method}()"]
            case ast.Call(ast.Name("zip"), keywords=[_]):
                problems = ["MicroPython's zip has no `strict`"]
            case ast.Call(ast.Name("__import__")):
                problems = ["use `import`, so that it can be checked"]
            case _:
                continue
        if problem := next(filter(None, problems), ""):
            raise UserError(f"{source.at(node.lineno)}: {problem}")


def _what_runs(node: ast.AST) -> Iterator[ast.AST]:
    """All but what is only for the type checker."""
    yield node
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        children = list(node.orelse)
    for child in children:
        yield from _what_runs(child)


def _problem_with(game: OwnGame, module: str, name: str) -> str:
    """With importing the module, or that name from it."""
    package = module.partition(".")[0]
    if package in _IMPURE:
        return f"rules may not import {package}: they have no dice, clock or files of their own"
    if module in LIBRARY:
        return "" if name in ("", "*", *LIBRARY[module].split()) else f"the Pico's {module} has no {name}"
    if package not in ("shared_rules", "gamebox_fw") or any(
        f"{module}.{name}.".startswith(each + ".") for each in _NOT_ON_THE_PICO
    ):
        advice = "; import it under `if TYPE_CHECKING:`, and quote the annotations" if package == "typing" else ""
        return f"the Pico has no module {module} for a game to import{advice}"
    others = [other for other in loading.listed.values() if other.name != game.name]
    if any({module, f"{module}.{name}"} & other.modules().keys() for other in others):
        return "a game of your own cannot import another, which might be removed"
    if module in game.modules():
        return ""
    return "" if _exists(module) else f"there is no module {module}"


def _exists(module: str) -> bool:
    try:
        return module in sys.modules or find_spec(module) is not None
    except ImportError:
        return False
