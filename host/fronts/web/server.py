"""The pages and their two sockets, served by uvicorn in a thread of its own."""

import asyncio
import json
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from importlib.resources import files
from importlib.resources.abc import Traversable

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from host.fronts.web.address import Listening
from host.fronts.web.door import Guest
from host.fronts.web.guards import Allowance, SameSite
from host.fronts.web.hub import Hub
from host.fronts.web.messages import MAX_BYTES, Hello, Ping, Refused, parse

HELLO_SECONDS = 5.0
PING_SECONDS = 4.0
PONG_SECONDS = 10.0  # a phone that sleeps without closing its socket is noticed after this
PUSH_SECONDS = 0.02  # changes that come together leave as one picture
STOP_SECONDS = 10.0
MAX_CONNECTIONS = 256
GOING_AWAY, POLICY_VIOLATION = 1001, 1008
# Named here because Windows takes types from its registry, where they may be wrong.
_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
    "woff2": "font/woff2",
}
_PAGES = {"/phone.html": "/", "/table.html": "/table"}


class Server:
    def __init__(self, hub: Hub, listening: Listening) -> None:
        self._hub = hub
        routes = [
            *_static_routes(files("host.fronts.web") / "static"),
            WebSocketRoute("/ws/table", partial(self._connect, is_phone=False)),
            WebSocketRoute("/ws/phone", partial(self._connect, is_phone=True)),
        ]
        config = uvicorn.Config(
            SameSite(Starlette(routes=routes), listening.hosts),
            log_config=None,
            log_level="critical",  # the terminal belongs to the game, and to its screen reader
            lifespan="off",
            proxy_headers=False,  # or a header could change the address that guesses are counted against
            server_header=False,
            limit_concurrency=MAX_CONNECTIONS,
            ws="websockets-sansio",
            ws_max_size=MAX_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=PONG_SECONDS,
            timeout_graceful_shutdown=1,
        )
        self._uvicorn = uvicorn.Server(config)
        sockets = list(listening.sockets)
        self._thread = threading.Thread(target=self._uvicorn.run, args=(sockets,), name="web", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._uvicorn.should_exit = True
        self._thread.join(STOP_SECONDS)

    async def _connect(self, socket: WebSocket, is_phone: bool) -> None:
        # RuntimeError is Starlette's word for a write to a socket that has just closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.accept()
            try:
                guest = await self._greet(socket)
            except Refused as refusal:
                await _send(socket, {"type": "refused", "reason": refusal.reason})
                await socket.close(POLICY_VIOLATION)
                return
            await _send(socket, {"type": "welcome", "token": guest.token})
            await self._serve(socket, guest if is_phone else None)

    async def _greet(self, socket: WebSocket) -> Guest:
        try:
            hello = parse(await asyncio.wait_for(_frame(socket), HELLO_SECONDS))
        except TimeoutError:
            raise Refused("too_slow") from None
        if not isinstance(hello, Hello):
            raise Refused("code_needed")
        return self._hub.admit(socket.client.host if socket.client else "", hello)

    async def _serve(self, socket: WebSocket, phone: Guest | None) -> None:
        """`phone` is None for a display, which is never told whose token it came with."""
        changed = asyncio.Event()
        changed.set()
        wake = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
        with self._hub.watched(wake, phone):
            pushing = asyncio.create_task(_push(socket, changed, partial(self._hub.news, phone)))
            try:
                await self._read(socket, phone)
            finally:
                pushing.cancel()

    async def _read(self, socket: WebSocket, phone: Guest | None) -> None:
        allowance = Allowance()
        while True:
            frame = await _frame(socket)
            if not allowance.spend():
                await socket.close(POLICY_VIOLATION)
                return
            try:
                message = parse(frame)
                if isinstance(message, Ping):
                    await _send(socket, {"type": "pong"})
                elif phone is None:
                    raise Refused("not_seated")
                else:
                    self._hub.receive(phone, message)
            except Refused as refusal:
                await _send(socket, {"type": "refused", "reason": refusal.reason})


async def _push(socket: WebSocket, changed: asyncio.Event, news: Callable[[], Sequence[Mapping[str, object]]]) -> None:
    """Sends the whole picture each time: a slow page skips some and never holds the game up."""
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await changed.wait()
            changed.clear()
            for message in news():
                await _send(socket, message)
                if message.get("closed"):
                    await socket.close(GOING_AWAY)
            await asyncio.sleep(PUSH_SECONDS)


async def _send(socket: WebSocket, message: Mapping[str, object]) -> None:
    await socket.send_text(json.dumps(message, ensure_ascii=False))


async def _frame(socket: WebSocket) -> str | None:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text: str | None = message.get("text")
    return text


def _static_routes(folder: Traversable, prefix: str = "") -> Iterator[Route]:
    """One route a shipped file: no path from a request ever reaches the disk."""
    for entry in folder.iterdir():
        path = f"{prefix}/{entry.name}"
        if entry.is_dir():
            yield from _static_routes(entry, path)
        elif kind := _TYPES.get(entry.name.rpartition(".")[2]):
            yield Route(_PAGES.get(path, f"/static{path}"), partial(_file, entry.read_bytes(), kind))


async def _file(body: bytes, kind: str, request: Request) -> Response:
    return Response(body, media_type=kind)
