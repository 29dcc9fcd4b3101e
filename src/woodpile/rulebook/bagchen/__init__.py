"""The definition of Bagchen."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from woodpile.engine.definition import Definition
from woodpile.engine.evidence import Evidence
from woodpile.engine.options import Number, Preset, Switch
from woodpile.rulebook.bagchen.observer import BagchenObserver
from woodpile.rulebook.bagchen.plays import PACK
from woodpile.rulebook.bagchen.presenter import BagchenPresenter
from woodpile.rulebook.bagchen.rules import BagchenRules
from woodpile.rulebook.bagchen.scorer import BagchenScorer
from woodpile.rulebook.bagchen.secrecy import BagchenSecrecy
from woodpile.rulebook.bagchen.stats import STATS
from woodpile.rulebook.bagchen.summary import summarise
from woodpile.rulebook.common.families import LARGE
from woodpile.rulebook.common.sources import FOLK_ARTICLE, MCLEOD_BAGCHEN
from woodpile.words import mark

_SIMPLE: Final = {"passport_leads": False, "charity": False, "openings": False}
_MCLEOD: Final = (MCLEOD_BAGCHEN,)


DEFINITION: Final = Definition(
    name="bagchen",
    title=mark("Bagchen"),
    native="",
    spellings=["Bakchen"],
    family=LARGE,
    evidence=Evidence("good", mark("A full account, after the Shang Shung Institute.")),
    difficulty=3,
    country=mark("Tibet"),
    description=mark(
        "Two sets of tiles, dice that name the points, and a jump that can multiply everything."
    ),
    showcase="4-3 4-2 4-1 2-1",
    options=[
        Switch(
            "partners",
            False,
            mark("Partners"),
            mark("Opposite seats each get the sum of their two results."),
            sources=(),
        ),
        Number(
            "jump_factor",
            2,
            mark("Jump factor"),
            mark("What each point of a jump multiplies by."),
            sources=_MCLEOD,
            low=2,
            high=6,
        ),
        Switch(
            "passport_leads",
            True,
            mark("Passport leads"),
            mark("A player with six tricks is limited in what they may lead."),
            _MCLEOD,
        ),
        Switch(
            "charity",
            True,
            mark("Charity"),
            mark("A player without a passport may give up the lead with a face-down tile."),
            _MCLEOD,
        ),
        Switch(
            "openings",
            True,
            mark("Openings"),
            mark("Before play come the redeal, the four chiefs and the seeking of mother and son."),
            _MCLEOD,
        ),
    ],
    presets=[
        Preset("simple", mark("Simple"), mark("Only tricks, points and the jump."), _SIMPLE),
        Preset(
            "pairs",
            mark("Pairs"),
            mark("The simple game, in partnerships."),
            _SIMPLE | {"partners": True},
        ),
    ],
    sources=[MCLEOD_BAGCHEN, FOLK_ARTICLE],
    match_length=4,
    pack=PACK,
    rules=BagchenRules,
    presenter=BagchenPresenter,
    observer=BagchenObserver,
    stats=STATS,
    scorer=BagchenScorer,
    summary=summarise,
    secrecy=BagchenSecrecy(),
    folder=Path(__file__).parent,
)
