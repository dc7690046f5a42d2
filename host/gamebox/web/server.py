"""Serving the pages from threads of their own, so that the command's thread can run a box or a logger."""

import errno
import ipaddress
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil
import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.websockets import WebSocket

from gamebox.errors import UserError
from gamebox.web.access import Access, Guard
from gamebox.web.bowl import Bowl
from gamebox.web.bowl_file import own_bowl_file
from gamebox.web.live import Live
from gamebox.web.mending import Mending
from gamebox.web.pages import Pages
from gamebox.web.posts import WithFiles
from gamebox.web.setup import SetUpPage
from gamebox.web.slips import SlipPages
from gamebox.web.static_files import TypedFiles
from gamebox.web.tower import Tower
from shared_rules.text import quoted

USUAL_PORT = 8642
_LONGEST_MESSAGE = 256  # bytes; a page sends only the names of buttons


@dataclass
class Site:
    live: Live
    here: str  # its address for this computer's own browser
    elsewhere: list[str]  # and for others on the network
    token: str  # the owner's
    opened: bool  # to the network


@contextmanager
def serving(
    database: Path | None, host: str, port: int | None, with_files: WithFiles, tower: Tower | None = None
) -> Iterator[Site]:
    with _listen(host, port) as listener, own_bowl_file() as bowl_file:
        address, port = listener.getsockname()[:2]
        access, live, stop = Access(host, address), Live(database), threading.Event()
        everywhere = ipaddress.ip_address(address).is_unspecified
        here = _url(("::1" if ":" in address else "127.0.0.1") if everywhere else address, port)
        elsewhere = [_url(other, port) for other in _own_addresses(listener.family)] if everywhere else []
        phones_can_reach = bool(elsewhere) if everywhere else access.opened
        pages, bowl = Pages(database, bool(tower), access.opened, phones_can_reach), Bowl(bowl_file)
        changing = [
            *SlipPages(pages, access, bowl, with_files, elsewhere or [here]).routes(),
            *SetUpPage(pages, bowl, with_files).routes(),
            *Mending(database).routes(),
        ]
        config = uvicorn.Config(
            Guard(_application(pages, live, tower, access, changing), access),
            lifespan="off",
            log_level="error",
            proxy_headers=False,
            server_header=False,
            ws="websockets-sansio",
            ws_max_size=_LONGEST_MESSAGE,
            timeout_graceful_shutdown=1,
        )
        server = uvicorn.Server(config)
        threads = [
            threading.Thread(target=server.run, args=([listener],), daemon=True),
            threading.Thread(target=live.watch, args=(stop,), daemon=True),
        ]
        for thread in threads:
            thread.start()
        try:
            yield Site(live, here, elsewhere, access.token, access.opened)
        finally:
            server.should_exit = True
            stop.set()
            for thread in threads:
                thread.join(3)


def _application(pages: Pages, live: Live, tower: Tower | None, access: Access, changing: list[BaseRoute]) -> Starlette:
    def tower_page(request: Request) -> Response:
        if not tower:
            raise HTTPException(404, "Start the virtual box with: gamebox play --web")
        if not access.may_press(request):  # its screen shows secrets, so even looking needs the token
            raise HTTPException(403, "To play, use the link that gamebox printed. It has a token that this one lacks.")
        return pages.render(request, "tower")

    async def tower_feed(page: WebSocket) -> None:
        await (tower.serve(page) if tower and access.may_press(page) else page.close())

    routes: list[BaseRoute] = [
        *pages.routes(),
        *changing,
        Route("/box", tower_page),
        WebSocketRoute("/feed/live", live.feed.serve),
        WebSocketRoute("/feed/box", tower_feed),
        Mount("/static", TypedFiles(packages=[("gamebox.web", "static")])),
    ]
    return Starlette(routes=routes, exception_handlers={HTTPException: pages.trouble, UserError: pages.trouble})


def _listen(host: str, port: int | None) -> socket.socket:
    """Without a port: the usual one, or any that is free."""
    if not host.strip():
        raise UserError("--host is empty; 0.0.0.0 opens the pages to your network")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE and port is None:
            return _listen(host, 0)
        if code in (errno.EADDRINUSE, errno.EACCES):
            state = "in use" if code == errno.EADDRINUSE else "not open to this user"
            raise UserError(f"port {port} is {state}; give another with --port") from None
        raise UserError(f"{quoted(host)} is not an address of this computer; 0.0.0.0 stands for all of them") from None


def _own_addresses(family: int) -> list[str]:
    """A home network's come first, before those of containers and VPNs."""
    found = [each.address for card in psutil.net_if_addrs().values() for each in card if each.family == family]
    usable = [each for each in found if not (ip := ipaddress.ip_address(each)).is_loopback and not ip.is_link_local]
    return sorted(usable, key=lambda each: (not each.startswith("192.168."), not each.startswith("10.")))


def _url(address: str, port: int | None) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
