"""A match against bots in the terminal."""

from __future__ import annotations

import time
from pathlib import Path

from rich.rule import Rule
from rich.text import Text

from woodpile.bots import Bot
from woodpile.cli.drawing import Drawing, heading
from woodpile.cli.positions import hint_table
from woodpile.cli.terminal import ACCENT, ask, new_console
from woodpile.errors import NotationError, WoodpileError
from woodpile.table import Deal, Match, checks, painter
from woodpile.table.internals import give_luck, has_luck, sight_of
from woodpile.table.match import with_you
from woodpile.table.records import format_record, write_record
from woodpile.table.turns import take_back_turn
from woodpile.table.view_json import ViewJson
from woodpile.words import tr
from woodpile.words.typed import did_you_mean, fold, printable

_PAUSE_SECONDS = 0.45
_COMMANDS = ("hint", "moves", "ranking", "last", "undo", "help", "quit")
_SYNONYMS = {
    "?": "help",
    "h": "help",
    "q": "quit",
    "exit": "quit",
    "u": "undo",
    "chart": "ranking",
    "hints": "hint",
}


class _QuitError(Exception):
    """The player wants to stop."""


class TerminalTable:
    """The person sits at `seat`, and `bot` plays all the others. With `record`, the match is saved there
    as it goes on. With `auto`, a person's only legal move is made for them."""

    def __init__(self, match: Match, seat: int, bot: Bot, record: Path | None, auto: bool) -> None:
        self._match = match
        self._seat = seat
        self._bot = bot
        self._record = record
        self._auto = auto
        #: A file is not written again while it would say the same, since that would drop its comments.
        self._saved = format_record(match) if record and record.is_file() and record.stat().st_size else ""
        self._console = new_console()
        self._drawing = Drawing(match.game, with_you(match.names, seat))
        #: How many of the deal's events have been told.
        self._told = 0
        #: Whether the events to tell are from before the player sat down, and so need no pauses.
        self._catching_up = False
        self._undone = False

    def run(self) -> None:
        self._save()
        show = self._console.print
        show(heading(self._match.game))
        show(tr("Type a move, or “help”."))
        try:
            while not self._match.over:
                deals = self._match.deals
                self._play(deals[-1] if deals and not deals[-1].over else self._match.next_deal())
                if not self._match.over and self._ask(tr("Press Enter for the next deal. ")) == "quit":
                    raise _QuitError
            show(Text("\n" + tr("The match is over."), f"bold {ACCENT}"))
        except (_QuitError, KeyboardInterrupt):
            show()
        show(tr("The match: {scores}.", scores=self._drawing.scores(self._match.totals)))
        if self._record:
            self._save()
            show(tr("Saved in {path}.", path=printable(str(self._record))), soft_wrap=True)

    def _save(self) -> None:
        if self._record and (text := format_record(self._match)) != self._saved:
            write_record(self._match, self._record)
            self._saved = text

    def _ask(self, prompt: str) -> str:
        """The next line; a command comes back in its plain form."""
        if (line := ask(prompt)) is None:
            raise _QuitError
        word = fold(line[:20])
        return _SYNONYMS.get(word, word if word in _COMMANDS else line)

    def _view(self, deal: Deal) -> ViewJson:
        return painter.of_deal(deal.game, sight_of(deal.view(self._seat)))

    def _play(self, deal: Deal) -> None:
        show = self._console.print
        title = tr("Deal {number} of {length}", number=len(self._match.deals), length=self._match.length)
        show("", Rule(Text(title), style="dim"))
        self._told = 0
        self._catching_up = not has_luck(deal)
        if self._catching_up:
            give_luck(deal, (checks.seed(None), 0))
        while (turn := deal.turn) is not None:
            if turn == self._seat:
                self._save()
                self._tell(deal)
                self._take_turn(deal)
            else:
                deal.play(self._bot.choose(deal.view(turn)))
        self._save()
        view = self._tell(deal)
        result = view["result"]
        assert result is not None
        show(self._drawing.hands(result["hands"], result["hands_label"]), "", self._drawing.result(view))
        if not self._match.over:
            show(tr("The match: {scores}.", scores=self._drawing.scores(self._match.totals)))

    def _tell(self, deal: Deal) -> ViewJson:
        view = self._view(deal)
        news = view["event_count"] - self._told
        for event in view["events"][-news:] if news else []:
            if event["text"]:
                if self._console.is_terminal and event["seat"] != self._seat and not self._catching_up:
                    time.sleep(_PAUSE_SECONDS)
                self._console.print(self._drawing.event(event))
        self._told, self._catching_up = view["event_count"], False
        return view

    def _take_turn(self, deal: Deal) -> None:
        show = self._console.print
        view = self._view(deal)
        if self._auto and len(view["legal"]) == 1 and not self._undone:
            deal.play(view["legal"][0]["move"])
            return
        self._undone = False
        show("", self._drawing.table(view, self._match.totals), "", sep="\n")
        show(self._drawing.hand(view, self._console.width, self._console.height))
        show(Text(view["prompt"], "bold"), Text(self._examples(view), "dim"), sep="\n")
        while True:
            line = self._ask("> ")
            try:
                if line == "undo":
                    take_back_turn(deal, self._seat)
                    self._told = self._view(deal)["event_count"]
                    self._undone = True
                    show(tr("Your last move is taken back."))
                    return
                if line == "hint":
                    self._hint(deal)
                elif line in _COMMANDS:
                    self._answer(line, view)
                elif line.strip():
                    deal.play(line)
                    return
            except WoodpileError as error:
                near = isinstance(error, NotationError) and did_you_mean(line, _COMMANDS)
                show(Text(near.strip() if near else str(error), ACCENT))

    def _hint(self, deal: Deal) -> None:
        from woodpile.coach.hints import hints

        with self._console.status(Text(tr("Playing out the deals that you could be facing…"))):
            found = hints(deal.view(self._seat))
        note = tr(
            "Chips that you can expect from this deal, with the margin of error. "
            "Only what you have seen is used."
        )
        self._console.print(hint_table(found), Text(note, "dim"))

    def _examples(self, view: ViewJson) -> str:
        """A line for each sort of move: one example, and what it risks."""
        lines = []
        hand = [code for group in view["groups"] for code in group["pieces"]]
        for offer in view["offers"]:
            moves = [
                m["move"]
                for m in view["legal"]
                if (m["verb"], m["suffix"]) == (offer["verb"], offer["suffix"])
            ]
            several = offer["count"] and " ".join([offer["verb"], *hand[-offer["count"] :]])
            example = offer["move"] or tr("for example, {move}", move=several or moves[0])
            lines.append(f"  {example}   {offer['hint']}".rstrip())
        return "\n".join(lines)

    def _answer(self, command: str, view: ViewJson) -> None:
        show = self._console.print
        if command == "quit":
            raise _QuitError
        if command == "moves":
            show(tr(", ").join(move["move"] for move in view["legal"]))
        elif command == "ranking":
            show(self._drawing.ranking(view))
        elif command == "last":
            show(
                self._drawing.recall(view)
                if self._drawing.about["recalls"]
                else tr("This game keeps no last trick to show.")
            )
        else:
            show(
                tr(
                    "Write a move as a verb and its pieces, by code or by name.\n"
                    "▲ marks what can be played.\n"
                    "  hint     show the best few moves, and why\n"
                    "  moves    list the legal moves\n"
                    "  ranking  show the ranking, and how many of each are unseen\n"
                    "  last     show the last trick, in a game that has them\n"
                    "  undo     take back your last move\n"
                    "  quit     stop"
                )
            )
