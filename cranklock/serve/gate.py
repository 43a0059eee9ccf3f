"""What every HTTP request passes first: host, origin, token and size."""

from collections.abc import Collection

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cranklock.serve.access import Access, bearer
from cranklock.serve.messages import Refusal
from cranklock.serve.players import Players

MAX_BODY_BYTES = 64_000
HEADERS = {
    "cache-control": "no-store",
    "content-security-policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


class Gate:
    def __init__(
        self, app: ASGIApp, access: Access, players: Players, public: Collection[str]
    ) -> None:
        self._app, self._access, self._players, self._public = app, access, players, public

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        try:
            body = await self._admit(Request(scope, receive))
        except Refusal as refusal:
            return await refused(refusal)(scope, receive, send_with_headers)
        except ClientDisconnect:
            return None
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        # `curl -d` calls every body a form. The origin check is what keeps real forms out.
        MutableHeaders(scope=scope)["content-type"] = "application/json"
        return await self._app(scope, receive_again, send_with_headers)

    async def _admit(self, request: Request) -> bytes:
        headers = request.headers
        self._access.check_source(headers.get("host", ""), headers.get("origin"))
        if request.scope["path"] not in self._public:
            self._access.check_token(bearer(headers.get("authorization")), self._players.find)
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                raise Refusal(
                    413, "too_large", f"A request is limited to {MAX_BODY_BYTES:,} bytes."
                )
        return body


def refused(refusal: Refusal) -> JSONResponse:
    headers = {"www-authenticate": "Bearer"} if refusal.status == 401 else {}
    return JSONResponse(refusal.problem.model_dump(), refusal.status, headers)
