"""Deer Hunt, a game of tricks for two partnerships, who hunt the red pips of the dominoes."""

from pathlib import Path

from woodpile import authoring as wp

# Tiles rank by their higher end, and then by their lower, which is also how their codes sort.
CODES = sorted((piece.code for piece in wp.TILES.pieces), reverse=True)
PACK = wp.tile_pack({"All tiles": " ".join(CODES)})
TABLE = wp.PlayTable(PACK)

NAVPIL = wp.Source(
    "navpil", "navpil", "English pages, after three Japanese accounts", "https://navpil.github.io/gupai"
)
ESCAPE = wp.Switch(
    "escape", False, "Escape", "A trick whose four tiles all have red pips counts for nobody.", (NAVPIL,)
)

SEATS, HAND = 4, 8
DEER = [wp.red_pips(piece.code) for piece in PACK.pieces]
FEWER_DEER = wp.Reason("for one deer fewer", "for {n} deer fewer")
COUNTERS = wp.Counters()
ESCAPES = COUNTERS.add("escapes")


def side_of(seat: int) -> int:
    """Seats 0 and 2 are partners against seats 1 and 3."""
    return seat % 2


class DeerRules(wp.Rules):
    def __init__(self, options: wp.Options) -> None:
        super().__init__(TABLE, sizes=[HAND] * SEATS)
        self.escape = bool(options["escape"])

    def new_state(self, told: bool) -> wp.State:
        return DeerState(self, told)


class DeerState(wp.State):
    def __init__(self, rules: DeerRules, told: bool) -> None:
        super().__init__(rules, told)
        self.escape = rules.escape

    def open(self) -> None:
        self.trick: list[int] = []
        self.holder = self.best = wp.NONE
        self.deer = [0, 0]

    def offer(self) -> None:
        self.offer_each(TABLE.book.first("play"))

    def apply(self, move: int) -> None:
        seat, played = self.turn, self.spell(move)
        (tile,) = played.kinds
        self.hands.remove(seat, tile)
        self.tell.play(seat, played, "{who} played {pieces}.", audience=wp.EVERYONE)
        # An identical tile does not beat, so the earlier of two wins.
        if not self.trick or TABLE.beats(tile, self.best):
            self.holder, self.best = seat, tile
        self.trick.append(tile)
        self.turn = self.after(seat)
        if len(self.trick) == SEATS:
            self.take_trick()

    def take_trick(self) -> None:
        seat, deer = self.holder, [DEER[tile] for tile in self.trick]
        text, caught = "{who} won the trick. Deer: {n}.", sum(deer)
        if self.escape and all(deer):
            text, caught = "{who} won the trick, but its deer escaped.", 0
            self.tick(ESCAPES)
        self.deer[side_of(seat)] += caught
        played = [wp.played_by(each) for each in range(SEATS)]
        self.tell.gather(seat, text, sources=played, target=wp.won_by(seat), n=caught)
        self.trick, self.holder, self.turn = [], wp.NONE, seat
        if not self.hands.pieces(seat):
            self.settle()

    def settle(self) -> None:
        winner = wp.NONE
        for seat in range(SEATS):
            rival = self.after(seat)
            fewer = self.deer[side_of(rival)] - self.deer[side_of(seat)]
            if fewer > 0:
                self.ledger.charge(fewer, FEWER_DEER, n=fewer)
                self.ledger.pay(seat, rival)
                winner = rival
        self.finish(winner)
        self.next_dealer = self.after(self.dealer)

    def winning_seats(self) -> int:
        return sum(wp.bits.only(seat) for seat, chips in enumerate(self.ledger.chips()) if chips > 0)

    def public(self) -> dict[str, int]:
        return {"holder": self.holder} | {f"deer{seat}": self.deer[side_of(seat)] for seat in range(SEATS)}

    def refusal(self, move: wp.Move) -> str:
        return self.hands.lacks(self.turn, move) or "Play one tile at a time."


class DeerPresenter(wp.PlainPresenter):
    def prompt(self, sight: wp.Sight) -> str:
        return "Play any tile. The highest wins, and your partner sits opposite."

    def pile_label(self, sight: wp.Sight, seat: int) -> str:
        return f"Side’s deer: {sight.public[f'deer{seat}']}"

    def verdict(self, sight: wp.Sight, winner: int) -> str:
        return (
            "The sides caught as many deer." if winner == wp.NONE else "{who} and partner caught more deer."
        )


DEER_HUNT = wp.Definition(
    title="Deer Hunt",
    pack=PACK,
    rules=DeerRules,
    options=[ESCAPE],
    presenter=DeerPresenter,
    stats=wp.Stats([wp.Topic("escape", "The deer of a trick escape", ESCAPES, repeats=True)]),
    secrecy=wp.Secrecy(),
    native="鹿狩り",
    description="Two partnerships play any tile to each trick, and hunt the red pips.",
    showcase="4-4 4-1 1-1",
    folder=Path(__file__).parent,
)
