"""TOML as people type it, with the line of every value.

The text is rewritten as strict TOML, in which each value is only its number in a list of `Scalar`s, and
`tomllib` reads the structure. That lets quotes be curly or missing, and keys be in any letter case.
"""

from __future__ import annotations

import json
import re
import tomllib
from dataclasses import dataclass
from typing import TypeAlias

from woodpile.errors import RecordError
from woodpile.words import tr
from woodpile.words.typed import fold, quoted, whole_number

_DEEPEST = 5
_LONGEST_KEY = 100

_SPACE = r"\ufeff\u200b-\u200f\u2060\x1a"
_TOKEN = re.compile(
    rf"""
    (?P<skip>   (?:[^\S\n]|[{_SPACE}])+ | (?:[\#＃]|```)[^\n]* )
  | (?P<newline>\n )
  | (?P<sign>   [=\[\]{{}},＝［］，、] )
  | \"\"\"  (?P<long>(?:[^"\\]++|\\.|"(?!"")|"(?=\"\"\"))*+) \"\"\"
  | '''     (?P<long_raw>.*?'{{0,2}}) '''
  | [“”„]{{3}} (?P<long_curly>.*?) [“”"]{{3}}
  | "(?!"") (?P<short>(?:[^"\\\n]++|\\[^\n])*+) "
  | '(?!'') (?P<raw>[^'\n]*+) '
  | (?![“”„]{{3}}) [“”„«「＂] (?P<curly>[^“”»」＂"\n]*+) [“”»」＂"]
  | [‘’‚] (?P<curly_raw>[^\n]*?) [‘’'] (?!\w)
  | (?P<bare>   [^=\[\]{{}},＝［］，、\#＃\n"'“”„«「＂‘’‚] [^=\[\]{{}},＝［］，、\#＃\n"]*+ )
  | (?P<stray>  . )
    """,
    re.VERBOSE | re.DOTALL,
)
_SIGNS = str.maketrans("＝［］，、", "=[],,")


@dataclass(frozen=True, slots=True)
class Scalar:
    """A value as text, and the line where it starts. `spread` if its lines are lines of the file."""

    text: str
    line: int
    spread: bool = False

    def number(self) -> int | str:
        """The whole number that this spells, or else its text. `1.000` could be one or a thousand."""
        whole = whole_number(self.text)
        if whole is None and re.fullmatch(r"[-+\w.]{1,30}(?<!\.000)", self.text):
            try:
                whole = whole_number(tomllib.loads(f"n={self.text}")["n"])
            except tomllib.TOMLDecodeError:
                return self.text
        return self.text if whole is None else whole


Node: TypeAlias = "Scalar | list[Node] | dict[str, Node]"


def line_of(node: Node) -> int | None:
    """The line of a node's first value."""
    if isinstance(node, Scalar):
        return node.line
    children = node.values() if isinstance(node, dict) else node
    return next((line for child in children if (line := line_of(child))), None)


def _unescaped(text: str, line: int) -> str:
    if "\\" not in text:
        return text
    try:
        # The bars keep a newline at the start, and a quote at the end, from meaning anything.
        return str(tomllib.loads(f'text="""|{text}|"""')["text"])[1:-1]
    except tomllib.TOMLDecodeError:
        raise RecordError(tr("A backslash in quoted text must be written twice."), line=line) from None


def _key(text: str, bare: bool, line: int) -> str:
    if len(text) > _LONGEST_KEY or text.count(".") > _DEEPEST:
        raise RecordError(
            tr("{text} is not a setting of the form name = value.", text=quoted(text)), line=line
        )
    parts = text.split(".") if bare else [text]
    names = [re.sub("[- ]", "_", fold(part)) for part in parts]
    return ".".join(json.dumps(name, ensure_ascii=False) if name or not bare else "" for name in names)


def _rewrite(text: str) -> tuple[str, list[Scalar]]:
    """Strict TOML on the same lines, and the scalars that its integers stand for."""
    out: list[str] = []
    scalars: list[Scalar] = []
    line = 1
    owed_newlines = 0
    brackets: list[str] = []
    in_value = False
    for token in _TOKEN.finditer(text):
        kind = token.lastgroup or ""
        found = token[kind]
        if kind == "newline":
            if out[-1:] == ["="]:
                message = tr('A setting needs its value on its line. Several lines go between """ and """.')
                raise RecordError(message, line=line)
            line += 1
            out.append("\n" * (1 + owed_newlines))
            owed_newlines = 0
            in_value = in_value and bool(brackets)
        elif kind == "sign":
            sign = found.translate(_SIGNS)
            out.append(sign)
            if sign == "=":
                in_value = True
            elif sign == "{" or (sign == "[" and in_value):
                brackets.append(sign)
                in_value = sign == "["
            elif brackets and sign == ",":
                in_value = brackets[-1] == "["
            elif brackets:
                brackets.pop()
                in_value = True
            elif sign == "," and in_value:
                message = tr("A comma belongs only in a list, like [1, 2], or inside quotation marks.")
                raise RecordError(message, line=line)
            if len(brackets) > _DEEPEST:
                raise RecordError(tr("The brackets are nested too deeply, or not closed."), line=line)
        elif kind == "stray":
            raise RecordError(tr("A quotation mark is not closed."), line=line)
        elif kind != "skip" and not in_value:
            out.append(_key(found, kind == "bare", line))
        elif kind != "skip":
            value = _unescaped(found, line) if kind in ("long", "short") else found
            newlines = found.count("\n")
            out.append(f" {len(scalars)} ")
            scalars.append(
                Scalar(value.strip() if kind == "bare" else value, line, value.count("\n") == newlines)
            )
            line += newlines
            owed_newlines += newlines
    return "".join(out), scalars


def _restored(node: object, scalars: list[Scalar]) -> Node:
    if isinstance(node, dict):
        return {key: _restored(value, scalars) for key, value in node.items()}
    if isinstance(node, list):
        return [_restored(value, scalars) for value in node]
    assert isinstance(node, int)
    return scalars[node]


def parse(text: str) -> dict[str, Node]:
    """The document's tables, lists and scalars. Keys are in lower case, with underscores."""
    text = re.sub(r"\r{1,3}\n|[\r\x85\u2028\u2029]", "\n", text).rstrip("\0")
    strict, scalars = _rewrite(text)
    try:
        document = tomllib.loads(strict)
    except tomllib.TOMLDecodeError as error:
        raise _explained(str(error), text) from None
    return {key: _restored(value, scalars) for key, value in document.items()}


def _explained(complaint: str, text: str) -> RecordError:
    lines = text.rstrip().split("\n")
    place = re.search(r"line (\d+)", complaint)
    line = min(int(place[1]), len(lines)) if place else len(lines)
    shown = quoted(lines[line - 1].strip())
    if re.search("overwrite|twice|Duplicate|mutate|redefine", complaint):
        return RecordError(tr("{text} repeats something that is already set.", text=shown), line=line)
    if "Unclosed" in complaint:
        return RecordError(
            tr("A list lacks a comma or its closing bracket, at or before {text}.", text=shown), line=line
        )
    return RecordError(tr("{text} is not a setting of the form name = value.", text=shown), line=line)
