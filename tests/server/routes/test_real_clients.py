"""What other sites, link checkers, proxies and Windows do to requests."""

import json
import mimetypes
from pathlib import Path

import httpx
import pytest

import woodpile
from woodpile.server.guard.middleware import MOST_BYTES, MOST_DEAL_BYTES

TRACKING = "fbclid=IwAR0x&utm_source=news&utm_medium=a&gclid=1&igshid=2&ref=b&from=timeline&s=09&lang=en&x"
JSON = {"Content-Type": "application/json"}


@pytest.fixture
def http(serving, tmp_path):
    with (
        serving(tmp_path / "a.db") as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        yield client


def test_what_other_sites_add_to_a_link_changes_nothing(http):
    for name in woodpile.games():
        assert http.get(f"/api/score/{name}/rules?{TRACKING}").json() == {}
    for path in ("/rules/tok", "/score/tok"):
        tracked = http.get(f"{path}?ante=7&{TRACKING}")
        assert (tracked.status_code, tracked.text) == (200, http.get(f"{path}?ante=7").text)
    assert http.get(f"/print/tok.pdf?{TRACKING}&paper=Letter").content.startswith(b"%PDF")
    asked = http.get(f"/api/score/tien-gow/rules?preset=simple&Early-Death=on&{TRACKING}")
    assert asked.json() == {"preset": "simple", "Early-Death": "on"}


def test_a_slip_in_an_option_s_name_is_still_refused(http):
    answer = http.get("/rules/tien-gow?bankr=rising")
    assert answer.status_code == 400 and "Did you mean “banker”" in answer.text


def test_head_is_answered_as_get_with_no_body(http):
    for path in ("/", "/rules/tok", "/api/health", "/art/tiles/6-6.svg", "/static/lib/base.css", "/nowhere"):
        head, get = http.head(path), http.get(path)
        assert (head.status_code, head.content) == (get.status_code, b""), path
        for name in ("content-type", "content-length", "content-security-policy"):
            assert head.headers[name] == get.headers[name]


def in_chunks(body):
    return (body[start : start + 7000] for start in range(0, len(body), 7000))


def test_a_body_in_chunks_has_the_same_limit(http):
    body = b'{"game": "tien-gow"}'
    for size, status in ((len(body), 201), (MOST_BYTES, 201), (MOST_BYTES + 1, 413)):
        answer = http.post("/api/tables", content=in_chunks(body.ljust(size)), headers=JSON)
        assert (answer.request.headers["transfer-encoding"], answer.status_code) == ("chunked", status)
    assert "16,384 bytes" in answer.json()["error"]
    for size, status in ((MOST_DEAL_BYTES, 400), (MOST_DEAL_BYTES + 1, 413)):
        assert http.post("/api/review/record", content=in_chunks(b"#" * size)).status_code == status


@pytest.mark.parametrize("huge", [2**63, -(2**63) - 1, 10**40])
def test_a_huge_number_is_refused_like_any_other(http, huge):
    start = {"game": "tien-gow", "hands": woodpile.load("tien-gow").deal(1).hands}
    table = http.post("/api/tables", json={"game": "tien-gow"}).json()["id"]
    bodies = [
        ("practice/position", {"start": start, "seat": huge}),
        ("practice/position", {"start": start, "seat": huge, "open": True}),
        ("practice/position", {"start": start | {"dealer": huge}}),
        ("practice/position", {"start": start | {"carry": huge}}),
        ("review/hints", {"start": start, "seat": huge}),
        ("review/replies", {"start": start, "seat": huge}),
        ("review/turn", {"start": start, "after": huge}),
        ("tables", {"game": "tien-gow", "deals": huge}),
        ("tables", {"game": "tok", "options": {"ante": huge}}),
        (f"puzzles/tien-gow/{huge}/solution", {}),
    ]
    for path, body in bodies:
        answer = http.post(f"/api/{path}", content=json.dumps(body), headers=JSON)
        assert answer.status_code in (400, 404) and answer.json()["error"], (path, body)
    for path in ("deals/{}", "review/{}", "record?deal={}"):
        assert http.get(f"/api/tables/{table}/{path.format(huge)}").status_code in (400, 404), path


def test_the_static_files_types_do_not_come_from_the_machine(serving, tmp_path, monkeypatch):
    right = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
    web = Path(woodpile.__file__).with_name("web")
    files = {path.suffix: path.relative_to(web).as_posix() for path in web.rglob("*.*")}
    mimetypes.init()
    for suffix in files:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type("a.css")[0] == "text/plain"
    with serving(tmp_path / "a.db") as server:
        for suffix, name in files.items():
            answer = httpx.get(f"{server.url}/static/{name}", trust_env=False)
            assert answer.headers["content-type"].partition(";")[0] == right[suffix]
