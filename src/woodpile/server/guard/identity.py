"""Who is asking. There are no accounts: a person is a random token in a cookie, of which only the hash
is kept.
"""

from __future__ import annotations

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from woodpile.app.tokens import hashed, new_token

_COOKIE = "woodpile_player"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


def player_of(connection: HTTPConnection) -> str | None:
    """The hash of the asker's token, or `None` without a cookie."""
    token = connection.cookies.get(_COOKIE)
    return hashed(token) if token else None


def ensure_player(request: Request, response: Response) -> str:
    """The player who asks. One who has no cookie is given one, and any other's is renewed."""
    token = request.cookies.get(_COOKIE) or new_token()
    secure = request.url.scheme == "https"
    response.set_cookie(_COOKIE, token, _COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
    return hashed(token)
