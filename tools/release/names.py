"""The promised Python names, each as 'module:Class.member', with its parameters if it can be called."""

import ast
import importlib
import inspect
import pkgutil
from collections.abc import Iterator
from typing import Any

import shared_rules
from shared_rules import registry
from shared_rules.errors import Refused
from shared_rules.match import Match, opening
from shared_rules.options import Number, Option
from shared_rules.record import Record, RecordError

_FOR_TESTS = (
    "gamebox.virtual.box:VirtualBox",
    "gamebox.virtual.checked:CheckedBox",
    "gamebox.virtual.memory_files:MemoryFiles",
    "gamebox.virtual.autoplay:play_to_the_end",
    "gamebox.virtual.autoplay:short_options",
)


def snapshot(screen_source: str) -> dict[str, dict[str, Any]]:
    """A class lists the members that it defines, and under `inherits` the promised classes whose members it has."""
    names, inherits = [*_names_in_the_rules(), *_FOR_TESTS], {}
    classes: dict[type, str] = {}
    for name in names:
        if inspect.isclass(find(name)):
            classes.setdefault(find(name), name)  # `GAME` is a second name
    for kind, name in classes.items():
        bases = [base for base in kind.__mro__[1:] if base in classes]
        inherited = {member for base in bases for member in dir(base)}
        members = [member for member in dir(kind) if member in vars(kind) or member not in inherited]
        names += [f"{name}.{member}" for member in members if member[0] != "_" and not hasattr(Exception, member)]
        if bases:
            inherits[name] = " ".join(classes[base] for base in bases)
    names += _names_used_by(screen_source)
    return {
        "names": {name: _written_parameters(name) for name in sorted(set(names))},
        "inherits": inherits,
        "attributes": {
            label: " ".join(sorted(attribute for attribute in vars(made) if attribute[0] != "_"))
            for label, made in examples().items()
        },
    }


def examples() -> dict[str, object]:
    """One of each kind of object, for the attributes that no class shows."""
    refusal = Refused("reason", "message")
    found: dict[str, object] = {
        "Match": Match(opening("pig", ["Ann", "Bo"], {}, bytes(16))),
        "Record": Record("pig", ["Ann", "Bo"], {}),
        "Refused": refusal,
        "RecordError": RecordError(1, refusal),
        "Option": Option("name", "Label", "About", (1, 2)),
        "Number": Number("name", "Label", "About", 1, (1, 2)),
    }
    for name in registry.names():
        found[name] = registry.new_game(name, [f"Seat {seat}" for seat in range(registry.rules_of(name).min_players)])
    return found


def find(name: str) -> Any:
    """Raises `ImportError` or `AttributeError` if it is not there."""
    module, _, path = name.partition(":")
    first, *members = path.split(".")
    found = getattr(__import__(module, fromlist=[first]), first)
    for member in members:
        found = getattr(found, member)
    return found


def signature_of(name: str) -> inspect.Signature | None:
    """As a caller sees it, so without `self`. None for what is only read."""
    found = find(name)
    if not (inspect.isroutine(found) or inspect.isclass(found)):
        return None
    owner, _, member = name.rpartition(".")
    is_method = ":" in owner and inspect.isclass(find(owner))
    is_method = is_method and inspect.isfunction(inspect.getattr_static(find(owner), member, None))
    signature = inspect.signature(found)
    parameters = list(signature.parameters.values())
    takes_self = is_method and parameters[0].kind != inspect.Parameter.VAR_POSITIONAL
    return signature.replace(parameters=parameters[1:] if takes_self else parameters)


def _written_parameters(name: str) -> str | None:
    signature = signature_of(name)
    if signature is None:
        return None
    plain = [
        each.replace(annotation=each.empty, default=_literal(each.default)) for each in signature.parameters.values()
    ]
    return str(inspect.Signature(plain))


def _literal(default: object) -> object:
    """Ellipsis stands for a default that cannot be written down."""
    try:
        return default if default is inspect.Parameter.empty else ast.literal_eval(repr(default))
    except (ValueError, SyntaxError):
        return ...


def _names_in_the_rules() -> Iterator[str]:
    """What each module defines, not what it imports."""
    for module in pkgutil.walk_packages(shared_rules.__path__, "shared_rules."):
        for statement in ast.parse(inspect.getsource(importlib.import_module(module.name))).body:
            defined = []
            if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                defined = [statement.name]
            elif isinstance(statement, ast.Assign | ast.AnnAssign):
                targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
                defined = [node.id for target in targets for node in ast.walk(target) if isinstance(node, ast.Name)]
            yield from (f"{module.name}:{name}" for name in defined if name[0] != "_" and name != "TYPE_CHECKING")


def _names_used_by(screen_source: str) -> Iterator[str]:
    """A screen's imports, what it takes from imported modules, and what it overrides or uses of its base class."""
    tree = ast.parse(screen_source)
    imports = [each for each in tree.body if isinstance(each, ast.ImportFrom)]
    imported = {alias.asname or alias.name: f"{each.module}:{alias.name}" for each in imports for alias in each.names}
    yield from imported.values()
    screens = [each for each in tree.body if isinstance(each, ast.ClassDef)]
    bases = [imported[ast.unparse(base)] for screen in screens for base in screen.bases]
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) in imported:
            yield f"{imported[ast.unparse(node.value)]}.{node.attr}"
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) in ("self", "super()"):
            yield from (f"{base}.{node.attr}" for base in bases if hasattr(find(base), node.attr))
        elif isinstance(node, ast.FunctionDef):
            yield from (f"{base}.{node.name}" for base in bases if hasattr(find(base), node.name))
