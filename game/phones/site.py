"""Answers one HTTP request. It never touches the match: it hands out finished snapshots, and queues what is asked."""

from __future__ import annotations

import asyncio
import json
from contextlib import suppress
from secrets import compare_digest
from time import monotonic

from aiohttp import web
from aiohttp.http import HttpProcessingError

from game.checks import field
from game.phones import limits
from game.phones.exchange import Exchange, Request, key_of
from game.phones.files import PAGE, TYPES, listed_files, page_version
from game.phones.limits import Allowance
from game.rules import Json
from game.words.phones import REFUSALS

LOOPBACK_NAMES = ["localhost"]
POLL_SECONDS = 5.0
_ANSWER_SECONDS = 5.0
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Server": "hana-haiku",
}


class Refused(Exception):
    def __init__(self, status: int, id: str) -> None:
        self.status, self.id = status, id


class Site:
    def __init__(self, exchange: Exchange) -> None:
        self._exchange = exchange
        self._files, self._version = listed_files(), page_version()
        self._changed = asyncio.Event()
        self._acts, self._joins = Allowance(limits.ACTS), Allowance(limits.JOINS)
        self._wrong_codes = Allowance(limits.WRONG_CODES)

    def look_again(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def answer(self, request: web.BaseRequest) -> web.Response:
        try:
            self._check_names(request)
            response = await self._route(request)
        except Refused as refused:
            response = _json(refused.status, {"refusal": REFUSALS[refused.id]})
        response.headers.update({**_HEADERS, "X-Page": self._version})
        response.headers.setdefault("Cache-Control", "no-store")
        response.force_close()  # after a phone has slept, a pooled connection is dead, and slow to be found so
        return response

    def _check_names(self, request: web.BaseRequest) -> None:
        """Another site's page can neither post here, nor point its own name at this address."""
        ip, port = request.get_extra_info("sockname", ("", 0))
        ours = [f"{name}:{port}" for name in (ip, *(LOOPBACK_NAMES if self._exchange.loopback else ()))]
        host = request.headers.get("Host")
        if host not in ours or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise Refused(403, "foreign")

    async def _route(self, request: web.BaseRequest) -> web.Response:
        match request.method, request.rel_url.raw_path:
            case "GET", "/view":
                return await self._view(self._key(request), request.query.get("after", ""))
            case "POST", "/join":
                return await self._join(request)
            case "POST", "/act":
                key = self._key(request)
                if not self._acts.take(key):
                    raise Refused(429, "too-many")
                return await self._queue(request, key, await _body(request))
            case "GET", path:
                return self._file(path)
        raise Refused(404, "not-found")

    def _file(self, address: str) -> web.Response:
        if path := self._files.get(address) or self._exchange.pictures.get(address):
            self._exchange.visited |= address == "/"
            stand_in = self._exchange.stand_ins.get(path.stem) if address in self._files else None
            path = path.with_stem(stand_in or path.stem)
            headers = {
                "Content-Type": TYPES.get(path.suffix, "application/octet-stream"),
                "Cache-Control": "no-cache" if path.parent == PAGE or stand_in else "private, max-age=86400",
            }
            with suppress(OSError):
                return web.Response(body=path.read_bytes(), headers=headers)
        raise Refused(404, "not-found")

    def _key(self, request: web.BaseRequest) -> str:
        key = key_of(request.headers.get("X-Token", ""))
        if key not in self._exchange.snapshots:
            raise Refused(401, "unknown-phone")
        self._exchange.heard[key] = monotonic()
        return key

    async def _view(self, key: str, after: str) -> web.Response:
        with suppress(TimeoutError):
            async with asyncio.timeout(POLL_SECONDS):
                while not self._exchange.closed:
                    if (snapshot := self._exchange.snapshots.get(key)) is None:
                        raise Refused(401, "unknown-phone")
                    if snapshot.tag != after:
                        return web.Response(body=snapshot.body, content_type="application/json")
                    await self._changed.wait()
                raise Refused(410, "closed")
        return web.Response(status=204)

    async def _join(self, request: web.BaseRequest) -> web.Response:
        body, address = await _body(request), request.remote or ""
        if not (self._wrong_codes.has(address) and self._joins.take(address)):
            raise Refused(429, "too-many-tries")
        try:
            code = field(body, "code", str).strip().upper()
        except ValueError:
            raise Refused(400, "malformed") from None
        if not compare_digest(code.encode(), self._exchange.code.encode()):
            self._wrong_codes.take(address)
            raise Refused(403, "wrong-code")
        return await self._queue(request, "", body)

    async def _queue(self, request: web.BaseRequest, key: str, body: Json) -> web.Response:
        waiting = self._exchange.requests.copy()  # the frame loop takes from it meanwhile
        if len(waiting) >= limits.QUEUED or sum(each.key == key for each in waiting) >= limits.QUEUED_EACH:
            raise Refused(429, "too-many")
        loop, answers = asyncio.get_running_loop(), asyncio.Queue[tuple[int, Json]]()

        def reply(status: int, answer: Json) -> None:
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(answers.put_nowait, (status, answer))

        self._exchange.requests.append(Request(key, request.remote or "", body, reply))
        try:
            return _json(*await asyncio.wait_for(answers.get(), _ANSWER_SECONDS))
        except TimeoutError:
            raise Refused(503, "busy") from None


async def _body(request: web.BaseRequest) -> Json:
    if request.content_type != "application/json" or "Content-Encoding" in request.headers:
        raise Refused(415, "malformed")
    if request.content_length is None:
        raise Refused(411, "malformed")
    if request.content_length > limits.BODY:
        raise Refused(413, "too-large")
    try:
        return json.loads(await asyncio.wait_for(request.content.read(), _ANSWER_SECONDS))
    except (ValueError, RecursionError, OSError, HttpProcessingError, web.RequestPayloadError):
        raise Refused(400, "malformed") from None


def _json(status: int, data: Json) -> web.Response:
    return web.Response(status=status, body=json.dumps(data).encode(), content_type="application/json")
