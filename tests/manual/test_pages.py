import re

import pytest

import woodpile
from tests.conformance.cases import every_game
from tools.generate import ROOT, generated
from woodpile.manual import blocks, rule_page_html
from woodpile.rulebook import definition


@every_game
def test_a_page_has_pictures_grades_options_and_sources(name):
    html = rule_page_html(woodpile.load(name), "/art")
    assert "<img" in html and 'class="grade attested"' in html
    assert not re.search(r"\{\{|\{\w+\}|\[attested|\[reconstructed", html)
    for option in definition(name).options:
        assert f"<code>{option}</code>" in html
    for source in definition(name).sources.values():
        assert source.url in html


@every_game
def test_the_worked_deal_is_finished_and_starts_at_its_first_move(name):
    deal = woodpile.read_record(definition(name).folder / "example.toml").deals[0]
    spans = [re.fullmatch(r"\{\{moves (\d+)-?(\d*)\}\}", block) for block in blocks(name)]
    shown = [n for span in spans if span for n in range(int(span[1]), int(span[2] or span[1]) + 1)]
    assert deal.over and shown == sorted(set(shown))
    assert (shown[0], shown[-1]) == (1, len(deal.history))


def test_options_in_force_are_pointed_out():
    assert "here rising" in rule_page_html(woodpile.load("tien-gow", banker="rising"), "/art")


def test_the_generated_files_are_up_to_date():
    files = generated()
    stale = [
        path.name for path, text in files.items() if not path.exists() or path.read_text("utf-8") != text
    ]
    extra = [path.name for path in (ROOT / "docs" / "rules").rglob("*.*") if path not in files]
    if stale or extra:
        pytest.fail(f"run `make docs` for {stale}, and delete {extra}")
