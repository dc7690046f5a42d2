"""What the pages' scripts ask of the server: who may ask, how much they may send, and how they are refused."""

import re
from collections.abc import Callable
from typing import Protocol, TypeVar, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from gamebox.contents.files import BoxFiles
from gamebox.errors import UserError
from shared_rules.errors import Refused

_Result = TypeVar("_Result")
_Form = TypeVar("_Form", bound="Form")
Answer = dict[str, object]
OWNERS_ONLY = "This needs the owner's link, which gamebox printed when it started. The link is new at each start."
_FIELDS = {"--column": "Column", "--encoding": "Encoding", "--no-heading": "Heading: none", "--heading": "Heading"}
_OPTION = re.compile("|".join(_FIELDS))


class WithFiles(Protocol):
    """Does some work on a box's files, for one caller at a time."""

    def __call__(self, work: Callable[[BoxFiles], _Result]) -> _Result: ...


class Form(BaseModel):
    """What a page's script posts, as JSON. It sends only what it has to say."""

    model_config = ConfigDict(strict=True)
    replace: bool = False  # the owner has answered `ask_first`


class _Question(Exception):
    pass


def ask_first(question: str, form: Form) -> None:
    """Before anything is replaced. The page puts any question to the owner, and asks again with `replace`."""
    if question and not form.replace:
        raise _Question(question)


def post(
    path: str, answer: Callable[[_Form], Answer], objection: Callable[[HTTPConnection], str], max_bytes: int
) -> Route:
    """`answer` runs in a worker thread, with the `form` that it declares. None is read from who may not ask."""
    form: type[_Form] = get_type_hints(answer)["form"]

    async def endpoint(request: Request) -> JSONResponse:
        if why_not := objection(request):
            return _refusal(why_not, 403)
        body = bytearray()
        try:
            async for piece in request.stream():
                body += piece
                if len(body) > max_bytes:
                    return _refusal(f"that is more than the limit of {max_bytes // 1024} KiB", 413)
            return JSONResponse(await run_in_threadpool(answer, form.model_validate_json(body or b"{}")))
        except ValidationError as error:
            where = error.errors()[0]["loc"]
            return _refusal(f"{where[0]} is of the wrong kind" if where else "that is not a form with text in it", 400)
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
