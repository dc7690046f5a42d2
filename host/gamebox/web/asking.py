"""What the pages' scripts ask of the server: who may ask, how much they may send, and how they are refused."""

import json
import re
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from gamebox.contents.files import BoxFiles
from gamebox.errors import UserError
from shared_rules.errors import Refused

_Result = TypeVar("_Result")
_Value = TypeVar("_Value")
Answer = dict[str, object]
OWNERS_ONLY = "This needs the owner's link, which gamebox printed when it started. The link is new at each start."
_FIELDS = {"--column": "Column", "--encoding": "Encoding", "--no-heading": "Heading: none", "--heading": "Heading"}
_OPTION = re.compile("|".join(_FIELDS))


class WithFiles(Protocol):
    """Does some work on a box's files, for one caller at a time."""

    def __call__(self, work: Callable[[BoxFiles], _Result]) -> _Result: ...


class Asked:
    """A JSON object. Its values come out checked."""

    def __init__(self, request: Request, body: bytes) -> None:
        self.request = request
        try:
            self._values = json.loads(body or b"{}")
            json.dumps(self._values, ensure_ascii=False).encode()  # half of a surrogate pair is no text
        except (ValueError, RecursionError):
            raise UserError("that is not text that the box could keep") from None
        if not isinstance(self._values, dict):
            raise UserError("the request is not a JSON object")

    def value(self, name: str, default: _Value) -> _Value:
        value: Any = self._values.get(name, default)
        if type(value) is not type(default):
            raise UserError(f"{name} is of the wrong kind")
        return value

    def text(self, name: str) -> str:
        return self.value(name, "")

    def texts(self, name: str) -> list[str]:
        values = self.value(name, list[str]())
        if not all(isinstance(value, str) for value in values):
            raise UserError(f"{name} is of the wrong kind")
        return values


class _Question(Exception):
    pass


def ask_first(question: str, asked: Asked) -> None:
    """Before anything is replaced. The page puts any question to the owner, and asks again with `replace`."""
    if question and not asked.value("replace", False):
        raise _Question(question)


def post(
    path: str, answer: Callable[[Asked], Answer], objection: Callable[[HTTPConnection], str], max_bytes: int
) -> Route:
    """`answer` runs in a worker thread. Nothing of the body is read from somebody who may not ask."""

    async def endpoint(request: Request) -> JSONResponse:
        if why_not := objection(request):
            return _refusal(why_not, 403)
        body = bytearray()
        try:
            async for piece in request.stream():
                body += piece
                if len(body) > max_bytes:
                    return _refusal(f"that is more than the limit of {max_bytes // 1024} KiB", 413)
            return JSONResponse(await run_in_threadpool(lambda: answer(Asked(request, bytes(body)))))
        except _Question as question:
            return JSONResponse({"question": str(question)})
        except (UserError, Refused, ClientDisconnect) as error:
            return _refusal(str(error), 400)
        except OSError as error:
            return _refusal(f"the box's files cannot be used: {error.strerror or error}", 500)

    return Route(path, endpoint, methods=["POST"])


def unless_owner(connection: HTTPConnection) -> str:
    return "" if connection.scope["is_owner"] else OWNERS_ONLY


def sentence(text: str) -> str:
    """From a command's message. Where that names an option for reading a list, the page has a field."""
    text = _OPTION.sub(lambda option: _FIELDS[option[0]], text)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def _refusal(cause: str, status: int) -> JSONResponse:
    return JSONResponse({"error": sentence(cause)}, status)
