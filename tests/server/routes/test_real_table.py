import io
import re
from html import unescape

import httpx
import pytest
from pypdf import PdfReader


@pytest.fixture(scope="module")
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        yield client


def test_a_form_is_told_what_applies_and_what_is_missing(http):
    answers = {"dealer": 0, "winner": 1, "ending": "capture", "stale": 1}
    reply = http.post("/api/score", json={"game": "tien-gow", "answers": answers}).json()
    assert (reply["missing"], reply["problem"], reply["result"]) == ("captured", None, None)
    answers |= {"captured": 2, "tricks": [2, 3, 3, 0]}
    reply = http.post("/api/score", json={"game": "tien-gow", "answers": answers}).json()
    assert reply["result"]["payoffs"] == [0, 10, -10, 0]


@pytest.mark.parametrize("odd", [[[]], [[None]], [[0, [1], {}]], {"a": 1}, 1.5, True, "", 10**40])
def test_answers_of_the_wrong_shape_are_only_problems(http, odd):
    for game in ("bagchen", "tok", "six-tigers"):
        questions = http.post("/api/score", json={"game": game}).json()["questions"]
        answers = {question["name"]: odd for question in questions}
        assert http.post("/api/score", json={"game": game, "answers": answers}).json()["problem"]


def test_a_rule_page_offers_the_pdf_under_its_options(http):
    links = [
        unescape(to)
        for to in re.findall(r'href="(/(?:print|score)/[^"]+)"', http.get("/rules/tok?ante=7").text)
    ]
    assert links == [
        "/print/tok.pdf?ante=7",
        "/print/tok.pdf?ante=7&paper=A4",
        "/print/tok.pdf?ante=7&paper=Letter",
        "/score/tok?ante=7",
    ]
    sheet, _pack = PdfReader(io.BytesIO(http.get(links[2]).content)).pages
    assert round(sheet.mediabox.width) == 612 and "puts 7 in the pot" in sheet.extract_text()
    assert "/score/" not in http.get("/rules/nau-tin-kau").text


@pytest.mark.parametrize("path", ["/score/nau-tin-kau", "/score/tok?ante=99", "/print/tok.pdf?paper=A0"])
def test_bad_addresses(http, path):
    assert http.get(path).status_code == 400
