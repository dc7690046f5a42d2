"""Handing the latest state from a thread to every open page."""

import asyncio
import contextlib
from collections.abc import Callable

from starlette.websockets import WebSocket, WebSocketDisconnect

HEARTBEAT_SECONDS = 1  # a page that hears nothing for a few of these connects again


class Feed:
    """A slow page skips states; it never holds up the others."""

    def __init__(self, current: Callable[[], object]) -> None:
        self._current = current
        self._wakers: set[Callable[[], object]] = set()

    def changed(self) -> None:
        """May be called from any thread."""
        for wake in self._wakers.copy():
            with contextlib.suppress(RuntimeError):  # the server has just stopped
                wake()

    async def serve(self, page: WebSocket, heard: Callable[[str], None] = lambda _: None) -> None:
        """Until the page goes."""
        await page.accept()
        sending = asyncio.create_task(self._send(page))
        try:
            while (message := await page.receive())["type"] == "websocket.receive":
                heard(message.get("text") or "")
        finally:
            sending.cancel()

    async def _send(self, page: WebSocket) -> None:
        news, loop = asyncio.Event(), asyncio.get_running_loop()

        def wake() -> None:
            loop.call_soon_threadsafe(news.set)

        self._wakers.add(wake)
        try:
            while True:
                news.clear()
                await page.send_json(self._current())
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), HEARTBEAT_SECONDS)
        except (WebSocketDisconnect, RuntimeError):
            pass  # `serve` hears of it too
        finally:
            self._wakers.discard(wake)
