"""The forty cards of Madiao, as Ming woodblock prints: rubbings of coins, cords of cash, and outlaws."""

from __future__ import annotations

from woodpile.art import card, figures, index, money
from woodpile.art.brush import NUMERALS, character
from woodpile.art.card import BLACK, PAPER, RED
from woodpile.art.glyphs import glyph
from woodpile.art.heroes import hero
from woodpile.art.ink import Sketch, line, placed
from woodpile.rulebook.common.cards import MADIAO_REDS

WIDTH, HEIGHT = card.WIDTH, money.HEIGHT

#: The cards that have no number: their suits' letters, and their titles.
_UNNUMBERED = {
    "ZC": ("c", "空沒文"),
    "HC": ("c", "半文"),
    "HM": ("t", "百萬"),
    "TM": ("t", "千萬"),
    "MM": ("t", "萬萬"),
}
#: The cards that show an outlaw, each a different one.
_HEROES = [
    *(f"{rank}m" for rank in range(1, 10)),
    *(f"{rank}t" for rank in range(2, 10)),
    "ZC",
    "HM",
    "TM",
    "MM",
]

_COIN = (
    f'<circle r="16.5" fill="{BLACK}"/><circle r="13.4" fill="none" stroke="{PAPER}" stroke-width="1"/>'
    + line("M-4-4H4V4H-4Z", "#d9a64a", 1.8, fill=PAPER)
    + line("M-2-8.6H2M-2 8.6H2M-8.6-2V2M8.6-2V2", "#d9a64a", 2)
)
_CORD_PATH = "M-2-20C9-8-9 8 2 20"
_CORD = (
    line("M-2-22C-12-33 6-35-2-22M2 22-2 31M2 22 7 30", RED, 1.5)
    + line(_CORD_PATH, BLACK, 14)
    + f'<path d="{_CORD_PATH}" fill="none" stroke="#8fbf9c" stroke-width="11" stroke-dasharray="2.6 1.5" '
    'stroke-linecap="butt"/>'
)


def _suit(code: str) -> str:
    return _UNNUMBERED[code][0] if code in _UNNUMBERED else code[1]


def _rank(code: str) -> str:
    """The large mark at the top: a numeral, which for the two least coins is 0 and ½; or else two letters."""
    if code == "HC":
        return (
            glyph("1", 27, 32, BLACK, 7.5, 0.46)
            + line("M63 17 37 75", BLACK, 6)
            + glyph("2", 71, 60, BLACK, 7.5, 0.46)
        )
    if code in ("HM", "TM", "MM"):
        return glyph(code[0], 28, 52, BLACK, 8, 0.66) + glyph("M", 72, 52, BLACK, 8, 0.66)
    return index.numeral("0" if code == "ZC" else code[0])


def _title(code: str) -> str:
    signs = (
        _UNNUMBERED[code][1]
        if code in _UNNUMBERED
        else NUMERALS[int(code[0]) - 1] + {"m": "萬", "t": "十"}[code[1]]
    )
    pitch = 74 / len(signs)
    return "".join(character(sign, 14 + pitch * n, 159, pitch - 2, 36, BLACK) for n, sign in enumerate(signs))


def _picture(code: str) -> str:
    if code in _HEROES:
        return _title(code) + placed(hero(_HEROES.index(code), index.MARKS[_suit(code)].colour), 48, 202)
    if code == "HC":
        return _title(code) + placed(figures.sprig(RED, PAPER, index.MARKS["s"].colour), 50, 209)
    return money.coins(_COIN, int(code[0])) if code[1] == "c" else money.strings(_CORD, int(code[0]))


def face(code: str) -> str:
    red = code in MADIAO_REDS
    head = index.suited(_rank(code), _suit(code), red)
    seal = card.seal(30, 358, 0.74) if red else ""
    return card.printed(HEIGHT, head + _picture(code) + card.frame(143, HEIGHT - 10) + seal)


def back() -> str:
    return card.back(HEIGHT, "#1d3029", "#a9a37f")


def sketch(code: str) -> Sketch:
    return index.sketch(code, code in MADIAO_REDS, _suit(code))


def badge(code: str) -> Sketch:
    return index.badge(code, code in MADIAO_REDS, _suit(code))
