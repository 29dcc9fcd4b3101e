"""TOML as people type it, with the line of every value.

Quotation marks may be curly or missing, signs full-width, and keys in any letter case. No TOML library allows
that or says where a value stood, so the structure is read here. `tomllib` reads escapes and numbers.
"""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from woodpile.errors import RecordError
from woodpile.words import mark, tr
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

_NO_SETTING = mark("{text} is not a setting of the form name = value.")
_NO_VALUE = mark('A setting needs its value on its line. Several lines go between """ and """.')
_REPEATED = mark("{text} repeats something that is already set.")
_STRAY_COMMA = mark("A comma belongs only in a list, like [1, 2], or inside quotation marks.")
_TOO_DEEP = mark("The brackets are nested too deeply, or not closed.")
_UNCLOSED = mark("A list lacks a comma or its closing bracket, at or before {text}.")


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
Table: TypeAlias = dict[str, Node]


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


class _Token(NamedTuple):
    """`kind` is a sign, a line's end, "end" for the file's end, or else "bare" or "quoted" for text."""

    kind: str
    text: str
    line: int
    spread: bool = False


def _tokens(text: str) -> Iterator[_Token]:
    line = 1
    for token in _TOKEN.finditer(text):
        kind = token.lastgroup or ""
        found = token[kind]
        if kind == "stray":
            raise RecordError(tr("A quotation mark is not closed."), line=line)
        if kind in ("sign", "newline"):
            yield _Token(found.translate(_SIGNS), found, line)
        elif kind == "bare":
            yield _Token("bare", found.strip(), line, spread=True)
        elif kind != "skip":
            value = _unescaped(found, line) if kind in ("long", "short") else found
            yield _Token("quoted", value, line, spread=value.count("\n") == found.count("\n"))
        line += found.count("\n")
    yield _Token("end", "", line)


class _Parser:
    """Reads a document from its first token to its last. Each method reads the part that it is named for."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = _tokens(text)
        self._next = next(self._tokens)
        #: The identities of the lists that [[headings]] made. Only those can be added to.
        self._open_lists: set[int] = set()

    def document(self) -> Table:
        document: Table = {}
        table = document
        while self._next.kind != "end":
            if self._next.kind == "[":
                table = self._heading(document)
            elif self._next.kind != "\n":
                self._setting(table, depth=0)
                if self._next.kind == ",":
                    raise self._fault(_STRAY_COMMA)
            if self._next.kind != "end":
                self._expect("\n")
        return document

    def _heading(self, document: Table) -> Table:
        """Returns the new table, which takes the settings that follow."""
        line = self._next.line
        self._expect("[")
        repeatable = self._accept("[")
        *parents, name = self._key()
        self._expect("]")
        if repeatable:
            self._expect("]")
        parent = self._table_at(document, parents, line)
        table: Table = {}
        if name not in parent:
            parent[name] = [table] if repeatable else table
            if repeatable:
                self._open_lists.add(id(parent[name]))
        elif repeatable and isinstance(tables := parent[name], list) and id(tables) in self._open_lists:
            tables.append(table)
        else:
            raise self._fault(_REPEATED, line)
        return table

    def _setting(self, table: Table, depth: int) -> None:
        line = self._next.line
        *parents, name = self._key()
        self._expect("=")
        if self._next.kind in ("\n", "end"):
            raise self._fault(_NO_VALUE)
        value = self._value(depth)
        parent = self._table_at(table, parents, line)
        if name in parent:
            raise self._fault(_REPEATED, line)
        parent[name] = value

    def _key(self) -> list[str]:
        """The names that the key's dots divide. Each is one piece of text, bare or quoted."""
        names: list[list[str]] = [[]]
        while (token := self._next).kind in ("bare", "quoted") and len(token.text) <= _LONGEST_KEY:
            for place, part in enumerate(token.text.split(".") if token.kind == "bare" else [token.text]):
                if place:
                    names.append([])
                if (name := fold(part)) or token.kind == "quoted":
                    names[-1].append(re.sub("[- ]", "_", name))
            self._accept(token.kind)
        if len(names) > _DEEPEST + 1 or any(len(pieces) != 1 for pieces in names):
            raise self._fault(_NO_SETTING)
        return [name for (name,) in names]

    def _value(self, depth: int) -> Node:
        token = self._next
        if self._accept("bare") or self._accept("quoted"):
            return Scalar(token.text, token.line, token.spread)
        if depth == _DEEPEST:
            raise self._fault(_TOO_DEEP)
        if self._accept("["):
            return [self._value(depth + 1) for _ in self._items("]")]
        self._expect("{")
        table: Table = {}
        for _ in self._items("}"):
            self._setting(table, depth + 1)
        return table

    def _items(self, closing: str) -> Iterator[None]:
        """Reads the commas and the closing bracket, and pauses wherever the caller has an item to read."""
        may_follow = True
        while not self._accept(closing):
            if self._accept("\n"):
                continue
            if may_follow and self._next.kind != "end":
                yield
            elif not self._accept(","):
                raise self._fault(_UNCLOSED)
            may_follow = not may_follow

    def _table_at(self, table: Table, names: list[str], line: int) -> Table:
        """The table that `names` lead to from `table`, made if it is missing."""
        for name in names:
            node = table.setdefault(name, {})
            if isinstance(node, list) and id(node) in self._open_lists:
                node = node[-1]
            if not isinstance(node, dict):
                raise self._fault(_REPEATED, line)
            table = node
        return table

    def _accept(self, kind: str) -> bool:
        """Goes past the next token if it is of this kind."""
        if self._next.kind != kind:
            return False
        self._next = next(self._tokens)
        return True

    def _expect(self, kind: str) -> None:
        if not self._accept(kind):
            raise self._fault(_NO_SETTING)

    def _fault(self, sentence: str, line: int | None = None) -> RecordError:
        # A missing quotation mark garbles all that follows, yet may only show at the end. So the remaining
        # tokens are read, which raises that error in place of this one.
        for _ in self._tokens:
            pass
        lines = self._text.rstrip().split("\n")
        line = min(line or self._next.line, len(lines))
        return RecordError(tr(sentence, text=quoted(lines[line - 1].strip())), line=line)


def parse(text: str) -> Table:
    """The document's tables, lists and scalars. Keys are in lower case, with underscores."""
    return _Parser(re.sub(r"\r{1,3}\n|[\r\x85\u2028\u2029]", "\n", text).rstrip("\0")).document()
