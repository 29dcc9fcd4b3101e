from xml.etree import ElementTree

from woodpile.art import STYLES
from woodpile.rulebook.common.tiles import TILES, pips, red_pips


def test_every_tile_shows_its_pips_in_their_colours():
    for piece in TILES.pieces:
        fills = [shape.get("fill") for shape in ElementTree.fromstring(STYLES["tiles"].svg(piece.code))]
        red, white = fills.count("url(#red)"), fills.count("url(#white)")
        assert (red + white, red) == (sum(pips(piece.code)), red_pips(piece.code))
        drawn = "".join(text for line in STYLES["tiles"].sketch(piece.code) for text, _, _ in line)
        assert drawn.count("●") == red + white
