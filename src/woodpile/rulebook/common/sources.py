"""The accounts from which the rules come."""

from __future__ import annotations

from typing import Final

from woodpile.engine.options import Source
from woodpile.words import mark

CELKO_KAM: Final = Source(
    "celko-kam",
    mark("Celko and Kam"),
    mark("their account of Tien Gow"),
    "https://www.pagat.com/domino/trick/tiengow.html",
)
NAVPIL: Final = Source(
    "navpil", mark("navpil"), mark("English pages on Chinese dominoes"), "https://navpil.github.io/gupai"
)
NAVPIL_NOTES: Final = Source(
    "navpil-notes",
    mark("navpil’s notes"),
    mark("working notes on these games"),
    "https://github.com/navpil/gupai",
)
FOLK_ARTICLE: Final = Source(
    "folk-article", mark("navpil’s folk article"), mark("“Народне Небо-Дев’ять”, in Ukrainian")
)
HO_HPAI_ARTICLE: Final = Source(
    "ho-hpai-article", mark("navpil’s Ho-Hpai article"), mark("“Варварські плитки”, in Ukrainian")
)
TRICK_ARTICLE: Final = Source(
    "trick-article",
    mark("the article on trick games"),
    mark("“Особенности китайских игр с механикой взяток”, in Russian and unsigned"),
)
CULIN: Final = Source(
    "culin",
    mark("Culin"),
    mark("Stewart Culin’s own text"),
    "https://healthy.uwaterloo.ca/museum/Archives/Culin/Dice1893/hohpai.html",
)
MCLEOD_BAGCHEN: Final = Source(
    "mcleod",
    mark("McLeod"),
    mark("his account of Bagchen, after the Shang Shung Institute"),
    "https://www.pagat.com/domino/trick/bagchen.html",
)
MCLEOD_SAP_NG_WU: Final = Source(
    "mcleod",
    mark("McLeod"),
    mark("the two Sichuan games in his account of Sap Ng Wu"),
    "https://www.pagat.com/climbing/15wu.html",
)
SMITH_SENST: Final = Source(
    "smith-senst",
    mark("Smith and Senst"),
    mark("their account of Six Tigers, from the players Tsoi and Pang"),
    "https://www.pagat.com/multitrk/liukfu.html",
)
SUNG: Final = Source(
    "sung",
    mark("Sung"),
    mark("Dylan Sung’s page on Hakka cards"),
    "https://dylansung.tripod.com/sapienti/hakgapai.htm",
)
NOVEL_GAMES: Final = Source("novel-games", mark("Novel Games"), mark("their program Hakka Cards"))
GAMEFARM: Final = Source(
    "gamefarm",
    mark("Gamefarm"),
    mark("its rules of Cha kau tsz, after Sackson and Umebayashi"),
    "https://gamefarm.jp/rule/chakautsz.html",
)
KHANHOO: Final = Source(
    "wikipedia",
    mark("Wikipedia"),
    mark("the article “Khanhoo”, which reports Pan Zhiheng’s Ming manual; we have not read Pan"),
)
