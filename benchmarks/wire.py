"""How the load benchmark's and the fault run's players reach a table."""

from __future__ import annotations

import secrets

from websockets.asyncio.client import connect


def new_token() -> str:
    return secrets.token_urlsafe(32)


def cookie(token: str) -> dict[str, str]:
    return {"Cookie": f"woodpile_player={token}"}


def socket_to(url: str, table: str, token: str, headers: dict[str, str] | None = None) -> connect:
    address = f"{url.replace('http', 'ws')}/api/tables/{table}/socket"
    sent = cookie(token) | (headers or {})
    return connect(address, additional_headers=sent, proxy=None, ping_interval=None, open_timeout=60)
