"""The definitions and table of the Kanhu family."""

from __future__ import annotations

from typing import Final

from woodpile.engine.definition import Definition, Options
from woodpile.engine.options import Choice, Number, Option, Preset, Source, Switch, Value
from woodpile.engine.presenter import Group
from woodpile.engine.sight import Sight
from woodpile.engine.trick_presenter import TrickPresenter
from woodpile.games.common.families import MONEY
from woodpile.games.common.options import must_beat, players
from woodpile.games.common.sources import GAMEFARM, KHANHOO, TRICK_ARTICLE
from woodpile.games.money import cribs
from woodpile.games.money.kanhu_plays import HONOURS, SPECIAL_CARDS
from woodpile.games.money.kanhu_rules import KanhuRules
from woodpile.games.money.observers import KanhuObserver
from woodpile.games.money.scoring import KanhuScorer
from woodpile.words import mark, tr

_SCORING: Final[dict[Value, str]] = {
    "most-tricks": mark("The most tricks win 1 from each."),
    "last-trick": mark("The last trick wins 1 from each."),
    "shortfall": mark("The most tricks win, and each pays for the tricks that they are behind."),
}
_SINGLES: Final[dict[Value, str]] = {
    "ranked": mark("A higher card of its suit, or any card of a higher suit."),
    "suit": mark("Only a higher card of its suit."),
}
_SETS: Final[dict[Value, str]] = {
    "plain": mark("Three of one rank, one of each suit; or the three honours."),
    "long": mark("Three or more of one rank with all three suits; honours may join 1s."),
}
_RUNS: Final[dict[Value, str]] = {
    "ranked": mark("One as long that starts higher in its suit, or is of a higher suit."),
    "any-suit": mark("One as long that starts higher, in any suit."),
}


class KanhuPresenter(TrickPresenter):
    def __init__(self, rules: KanhuRules) -> None:
        super().__init__(rules)
        self.options: Final = rules.options

    def chart_note(self) -> str:
        if self.options["singles"] == "ranked":
            return tr("From high to low. Any card of a higher suit beats a single; honours beat none.")
        return tr("From high to low. A single falls only to a higher card of its own suit.")

    def lead_prompt(self, sight: Sight) -> str:
        return f"{tr('Your lead.')} {tr(_SCORING[self.options['scoring']])}"

    def follow_prompt(self, sight: Sight, best: str, n: int) -> str:
        if n == 1 and sight.public["best"] >= HONOURS and self.lifted(sight):
            return tr("Cover {best} with any suit card; that then counts as the lead.", best=best)
        return super().follow_prompt(sight, best, n)

    def combinations(self) -> list[tuple[str, list[Group]]]:
        options = self.options
        example = "WF RF OT" if options["sets"] == "plain" else "1c 1s 1m WF"
        sorts = [
            (
                tr("Sets: {rule} Led 1s fall to no set but 9s.", rule=tr(_SETS[options["sets"]])),
                self.examples("4c 4s 4m", example),
            ),
            (
                tr("Runs of three or more in a suit fall to: {rule}", rule=tr(_RUNS[options["runs"]])),
                self.examples("2s 3s 4s"),
            ),
        ]
        specials = (tr("Specials beat any set or run of three."), self.examples(*SPECIAL_CARDS))
        sorts += [specials] if options["specials"] else []
        if options["one_or_three"]:
            return [
                (tr("Every play is of one card or three."), []),
                *[(rule, [g for g in groups if len(g.kinds) == 3]) for rule, groups in sorts],
            ]
        return sorts

    def verdict(self, sight: Sight, winner: int) -> str:
        if self.options["scoring"] == "last-trick":
            return mark("{who} won the last trick, and the deal.")
        return mark("{who} won with the most tricks.")


def _options(seats: Number, hand: int, sources: tuple[Source, ...] = (), **defaults: Value) -> list[Option]:
    """`sources` attest the hand's size."""
    options = [
        seats,
        Number(
            "hand",
            hand,
            mark("Hand"),
            mark("The cards dealt to each player; the rest stay unseen."),
            sources,
            5,
            30,
        ),
        Choice(
            "singles", "ranked", mark("Singles"), mark("What beats a single."), (TRICK_ARTICLE,), _SINGLES
        ),
        Choice("sets", "plain", mark("Sets"), mark("What makes a set."), (TRICK_ARTICLE, GAMEFARM), _SETS),
        Choice("runs", "ranked", mark("Runs"), mark("What beats a run."), (TRICK_ARTICLE,), _RUNS),
        Switch(
            "specials",
            True,
            mark("Specials"),
            mark("Four trios beat any set or run of three."),
            (TRICK_ARTICLE,),
        ),
        Number(
            "special_pay",
            1,
            mark("Pay for a special"),
            mark("What each pays for a trick won by a special."),
            (),
            0,
            10,
        ),
        must_beat(False, ()),
        Switch(
            "one_or_three",
            False,
            mark("One or three"),
            mark("Every play is of one card or three, as in the Ming game."),
            (KHANHOO,),
        ),
        Choice(
            "scoring", "most-tricks", mark("Scoring"), mark("How the deal is paid."), (GAMEFARM,), _SCORING
        ),
    ]
    options = [
        option.in_part() if option.name in ("sets", "runs", "scoring") else option for option in options
    ]
    return [option.but(defaults.get(option.name, option.default)) for option in options]


def _larger_hand_for_two(options: Options) -> Options:
    return {"hand": 15} if options["players"] == 2 else {}


_SOURCES: Final = [TRICK_ARTICLE, GAMEFARM, KHANHOO]

GAMES: Final = [
    Definition(
        name="kanhu",
        title=mark("Kanhu"),
        native="看虎",
        family=MONEY,
        difficulty=1,
        country=mark("China"),
        summary=mark("A Ming game for 30 cards: singles, sets, runs, and four special trios that beat them."),
        showcase="9m WF RF",
        options=_options(players(3, 2, 3, ()), 10),
        presets=[
            Preset("ming", mark("Ming"), mark("Every play is of one card or three."), {"one_or_three": True})
        ],
        sources=_SOURCES,
        build=lambda options: KanhuPresenter(KanhuRules(options, 1, False)),
        observer=KanhuObserver,
        scorer=KanhuScorer,
        crib=cribs.kanhu,
    ),
    Definition(
        name="kanhu-60",
        title=mark("Kanhu with 60 cards"),
        native="看虎",
        family=MONEY,
        difficulty=2,
        country=mark("China"),
        summary=mark("Two packs, so that equal plays meet and the first of them wins."),
        showcase="2c 2s 8m",
        options=_options(players(4, 2, 4, ()), 15),
        sources=_SOURCES,
        build=lambda options: KanhuPresenter(KanhuRules(options, 2, False)),
        observer=KanhuObserver,
        scorer=KanhuScorer,
        crib=cribs.kanhu,
        match_length=4,
    ),
    Definition(
        name="cha-kau-tsz",
        title=mark("Cha kau tsz"),
        native="",
        family=MONEY,
        difficulty=2,
        country=mark("China"),
        summary=mark(
            "Sixty cards with equal suits and long sets, where every trick that you fall behind costs a chip."
        ),
        showcase="1c 1s 1m OT",
        options=_options(
            players(4, 2, 4, (GAMEFARM,)),
            14,
            (GAMEFARM,),
            singles="suit",
            sets="long",
            runs="any-suit",
            specials=False,
            scoring="shortfall",
        ),
        dependent_defaults=_larger_hand_for_two,
        sources=_SOURCES,
        build=lambda options: KanhuPresenter(KanhuRules(options, 2, True)),
        observer=KanhuObserver,
        scorer=KanhuScorer,
        crib=cribs.kanhu,
        match_length=4,
    ),
    Definition(
        name="kanhu-120",
        title=mark("Kanhu with 120 cards"),
        native="看虎",
        family=MONEY,
        difficulty=2,
        country=mark("China"),
        summary=mark(
            "Four packs for up to six players, with sets of up to nine cards. All its play is reconstructed."
        ),
        showcase="7c 7s 7s 7m",
        options=[
            option.but(option.default, ()) for option in _options(players(4, 3, 6, ()), 20, sets="long")
        ],
        sources=_SOURCES,
        build=lambda options: KanhuPresenter(KanhuRules(options, 4, False)),
        observer=KanhuObserver,
        scorer=KanhuScorer,
        crib=cribs.kanhu,
        match_length=4,
    ),
]
