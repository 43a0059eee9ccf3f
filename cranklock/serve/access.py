"""Where the server may listen, and which requests it lets in. Needs no extra."""

import hmac
import re
from collections.abc import Callable
from dataclasses import dataclass

from cranklock.serve.messages import Refusal
from dungeon.errors import InputError
from harness.loopback import is_loopback

_HOST = re.compile(r"(\[[0-9a-f:.]+\]|[^:\[\]]+)(:\d+)?")


@dataclass(frozen=True)
class Access:
    host: str = "127.0.0.1"
    token: str | None = None

    def __post_init__(self) -> None:
        if self.token is not None and not re.fullmatch(r"[!-~]{16,200}", self.token):
            raise InputError("--token: use 16 to 200 ASCII characters, without spaces")
        if not self.token and not is_loopback(self.host):
            raise InputError(
                f"--host {self.host}: other machines could reach it, so it needs a token; "
                "set CRANKLOCK_TOKEN to a secret of 16 characters or more"
            )

    def check_source(self, host: str, origin: str | None) -> None:
        """Keeps out web pages that the operator happens to have open.

        A page can point its own name at loopback, so without a token the name must be ours.
        """
        named = _HOST.fullmatch(host.lower())
        if not named or not (self.token or is_loopback(named[1])):
            raise Refusal(403, "forbidden", "Address this server as localhost or 127.0.0.1.")
        if origin is not None and origin.lower() not in (
            f"http://{named[0]}",
            f"https://{named[0]}",
        ):
            raise Refusal(403, "forbidden", "Pages from other sites cannot use this server.")

    def check_token(self, given: str | None, is_key: Callable[[str], object]) -> None:
        """A player's key will do as well, since it took the token to get one."""
        if not self.token or (given and is_key(given)):
            return
        if not hmac.compare_digest((given or "").encode(), self.token.encode()):
            message = "Send this server's token, or your key, as `Authorization: Bearer ...`."
            raise Refusal(401, "unauthorized", message)


def bearer(authorization: str | None) -> str | None:
    scheme, _, secret = (authorization or "").strip().partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None
