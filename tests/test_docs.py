"""The examples in the docs and the docstrings run as they are printed."""

import doctest
import json
import re
import sys
import tomllib
from importlib import import_module
from pathlib import Path

import pytest

import woodpile
from tests.support import read
from woodpile.lab.fitting.known import what_is_known
from woodpile.table.records.partial import is_partial, parse_partial

ROOT = Path(__file__).parent.parent
GUIDE, EXAMPLE = ROOT / "docs" / "adding-a-game.md", ROOT / "examples" / "deer-hunt"
PAGES = [page for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))] if page != GUIDE]


def fenced(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def run_examples(page, names):
    test = doctest.DocTestParser().get_doctest("\n".join(fenced(page, "pycon")), names, page.name, None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE).run(test)
    assert result.attempted and not result.failed


@pytest.mark.parametrize(
    "page", [page for page in PAGES if fenced(page, "pycon")], ids=lambda page: page.name
)
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for block in fenced(page, "toml"):
        (tmp_path / re.match(r"# (\S+)", block)[1]).write_text(block, "utf-8")
    run_examples(page, {})


def test_the_guide_builds_the_example_line_for_line():
    def lines(text):
        return [line for line in text.splitlines() if line]

    source = (EXAMPLE / "deer_hunt" / "__init__.py").read_text("utf-8")
    assert lines("".join(fenced(GUIDE, "python"))) == lines(source)
    assert len(source.splitlines()) <= 150
    assert fenced(GUIDE, "toml")[0] in (EXAMPLE / "pyproject.toml").read_text("utf-8")


def test_the_guide_runs(register):
    names = {"__name__": "guide", "__file__": str(EXAMPLE / "deer_hunt" / "__init__.py")}
    exec("".join(fenced(GUIDE, "python")), names)
    run_examples(GUIDE, names)


@pytest.mark.parametrize(
    "block", [block for page in PAGES for block in fenced(page, "toml")], ids=lambda b: b.split()[1]
)
def test_record_examples(block, tmp_path):
    if is_partial(block.encode(), "block"):
        assert what_is_known(parse_partial(block.encode(), "block")).filled_in
    else:
        assert read(tmp_path, block).game.name in woodpile.games()


@pytest.mark.parametrize("module", ["woodpile", "woodpile.table.game"])
def test_docstring_examples(module):
    result = doctest.testmod(sys.modules[module])
    assert result.attempted and not result.failed


@pytest.mark.parametrize(
    "package", ["woodpile", "woodpile.bots", "woodpile.lab", "woodpile.rl", "woodpile.testing"]
)
def test_the_api_page_lists_exactly_the_public_names(package):
    page = (ROOT / "docs" / "api.md").read_text("utf-8")
    row = re.search(rf"^\| \[?`{package}`\S* \|(.*)", page, re.MULTILINE)[1]
    errors = re.findall(r"^\| `(\w+Error)` \|", page, re.MULTILINE) if "#errors" in row else []
    assert sorted(re.findall(r"`(\w+)`", row) + errors) == sorted(import_module(package).__all__)


@pytest.mark.parametrize("page", [*PAGES, GUIDE], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_oldest_browsers_are_those_that_the_pages_are_checked_against():
    checked = json.loads((ROOT / "package.json").read_text("utf-8"))["browserslist"]
    (line,) = re.findall(
        "The oldest supported browsers are .*", (ROOT / "docs/playing.md").read_text("utf-8")
    )
    named = {f"{name.lower()} >= {version}" for name, version in re.findall(r"(\w+) ([\d.]*\d)", line)}
    assert named == {each.replace("ios_saf", "safari") for each in checked}


def test_the_citation_and_the_package_have_the_version_that_reports_give():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    cited = re.search("^version: (.*)", (ROOT / "CITATION.cff").read_text("utf-8"), re.MULTILINE)[1]
    assert cited == project["version"] == woodpile.__version__
