import tomllib

import pytest

import woodpile
from woodpile.table.records.loose_toml import Scalar, parse


def plain(node):
    if isinstance(node, Scalar):
        return node.number()
    if isinstance(node, list):
        return [plain(child) for child in node]
    return {key: plain(child) for key, child in node.items()}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "a = []\nb = {}\n[c]",
        "a = [\n  1, # one\n\n  [2, 3]\n  ,\n]",
        'a.b = 1\na . c = 2\n"a"."d.e" = 3\na."f" = 4',
        "a = [{b = 1, c.d = [2]}, {b = 3}]",
        "[[a]]\nb = 1\n[a.c]\nd = 2\n[[a]]\nb = 3\n[[a.c]]\n[[a.c]]\n[e.f]\ng = 0x10",
        r'''a = "x\ty\u00e9 # = ["''',
    ],
)
def test_strict_toml_means_what_it_does_to_tomllib(text):
    assert plain(parse(text)) == tomllib.loads(text)


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("a = 1\nA = 2", 2, "“A = 2” repeats"),
        ('a = 1\na = """\nx\n"""', 2, "repeats"),
        ("[a]\n\n[a]", 3, r"“\[a\]” repeats"),
        ("[a]\n[[a]]", 2, "repeats"),
        ("[[a]]\n[a]", 2, "repeats"),
        ("a = []\n[[a]]", 2, "repeats"),
        ("a = 1\na.b = 2", 2, "repeats"),
        ("a.b = 1\n[a]", 2, "repeats"),
        ("a = {b = 1, b = 2}", 1, "repeats"),
        ('a = [\n"x"\n"y"\n]', 3, 'lacks a comma .* “"y"”'),
        ("a = [1,\nb = 2", 2, "closing bracket, at or before “b = 2”"),
        ("a = [1,\n2,\n\n", 2, "closing bracket"),
        ("a = [1}", 1, "closing bracket"),
        ("a = {b = 1", 1, "closing bracket"),
        ('a = """\n\n"""\nb', 4, "“b” is not a setting"),
        ("\n= 1", 2, "not a setting"),
        ("a..b = 1", 1, "not a setting"),
        ('"a" "b" = 1', 1, "not a setting"),
        ('a = "x" "y"', 1, "not a setting"),
        ("a = [1,,2]", 1, "not a setting"),
        ("[[a]\nb = 1", 1, "not a setting"),
        ("[a] b = 1", 1, "not a setting"),
        ("a" * 101 + " = 1", 1, "not a setting"),
        ('"a".' * 2000 + "a = 1", 1, "not a setting"),
        ("a = 1\nb =", 2, "needs its value"),
        ('a = """\nx\nb = """\ny\n"""', 5, "quotation mark is not closed"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_is_named_with_its_line(text, line, message):
    with pytest.raises(woodpile.RecordError, match=message) as fault:
        parse(text)
    assert fault.value.line == line
