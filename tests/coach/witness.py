"""Somebody who watches a deal at the table, and says afterwards what a scorer would be told.

The facts come from the deal's events and hands, never from its payments or its state.
"""

from collections import Counter
from dataclasses import dataclass

from woodpile.engine.story import hand_of, places_after
from woodpile.table.internals import rules_of, sight_of

MILITARY = ["6-3 5-4", "6-2 5-3", "5-2 4-3", "4-1 3-2"]
BAT_STRENGTHS = ["CC", "TT", *(f"{rank}{suit}" for suit in "csmt" for rank in range(1, 10)), "OC"]
#: Each top, and the second of its suit.
MADIAO_SECONDS = {"MM": "TM", "9m": "8m", "9s": "8s", "ZC": "HC"}


@dataclass
class Trick:
    leader: int
    lead: list
    winner: int
    best: list


def _events(deal):
    return sight_of(deal.view(None)).events


def _tricks(deal):
    pack, tricks = rules_of(deal.game).pack, []
    for event in _events(deal):
        if event.kind == "lead":
            leader, lead = event.seat, pack.codes(event.kinds)
        if event.kind in ("lead", "beat"):
            best = pack.codes(event.kinds)
        if event.kind == "trick":
            tricks.append(Trick(leader, lead, event.seat, best))
    return tricks


def _counts(deal, tricks, count=lambda trick: len(trick.best)):
    return [sum(count(t) for t in tricks if t.winner == seat) for seat in range(deal.game.seats)]


def _said(deal, verb):
    return [event for event in _events(deal) if event.move is not None and event.move.verb == verb]


def _most_and_latest(tricks, counts):
    return next(trick.winner for trick in reversed(tricks) if counts[trick.winner] == max(counts))


def _red_pips(hand):
    return sum(6 if code == "6-6" else code.count("1") + 4 * code.count("4") for code in hand.split())


def _beatable(deal, lead):
    table = rules_of(deal.game).table
    others = Counter(" ".join(hand for seat, hand in enumerate(deal.hands) if seat != deal.dealer).split())
    return any(
        table.beats(number, table.number(" ".join(lead))) and Counter(table.pack.codes(play.kinds)) <= others
        for number, play in enumerate(table.plays)
    )


def tien_gow(deal):
    tricks = _tricks(deal)
    if not tricks:
        return {"ending": "one-red", "winner": [*map(_red_pips, deal.hands)].index(1)}
    *earlier, last = tricks
    endings = {
        "supreme": last.best == ["4-2", "2-1"],
        "quartet": len(last.best) == 4,
        "little-three": last.best == ["2-1"],
        "capture": (last.lead, last.best) == (["2-1"], ["4-2"]),
    }
    bonuses = deal.game.options.get("bonuses")
    return {
        "winner": last.winner,
        "ending": next((name for name, so in endings.items() if so and bonuses), "plain"),
        "captured": last.leader,
        "tricks": _counts(deal, tricks),
        "supreme": next((trick.winner for trick in earlier if trick.best == ["4-2", "2-1"]), "nobody"),
        "quartets": _counts(deal, earlier, lambda trick: len(trick.best) == 4),
        "beatable": _beatable(deal, tricks[0].lead),
    }


def folk(deal):
    tricks = _tricks(deal)
    counts = _counts(deal, tricks)
    by_tile = [bid for bid in _said(deal, "bid") if bid.move.pieces[0] in ("6-6", "1-1", "4-4", "3-1")]
    facts = {"bidders": [event.seat for event in _said(deal, "in") + by_tile], "tricks": counts}
    if not tricks:
        return facts
    by_most = deal.game.options["scoring"] == "most-tricks"
    return facts | {"winner": _most_and_latest(tricks, counts) if by_most else tricks[-1].winner}


def kanhu(deal):
    listed = [sorted(play.split()) for play in deal.game.options["special_plays"].split(";")]
    specials = _counts(deal, _tricks(deal), lambda trick: sorted(trick.best) in listed)
    facts = folk(deal) | {"specials": specials}
    if deal.game.options["scoring"] == "shortfall":
        facts["winner"] = _most_and_latest(_tricks(deal), facts["tricks"])
    return facts


def bagchen(deal):
    tricks = _tricks(deal)
    if not tricks:
        return None  # dealt again
    [named] = _said(deal, "dice")[0].move.pieces
    point_tiles = next((pair.split() for pair in [*MILITARY, "4-2 2-1"] if named in pair), [named])
    leads = [event for event in _events(deal) if event.kind == "lead"]
    claims, series = [], []
    for number, (trick, event) in enumerate(zip(tricks, leads, strict=True)):
        points = sum(code in point_tiles for code in trick.lead)
        if set(trick.lead) == {"4-2", "2-1"}:
            points += min(Counter(trick.lead).values())
        if points and event.move is not None and event.move.verb == "play":
            passports = [seat for seat, won in enumerate(_counts(deal, tricks[:number])) if won >= 6]
            series = [trick.leader, points + (series[1] if series else 0), *passports]
        elif series:
            claims.append(series)
            series = []
    jump = series[1] if series else 0
    return {"winner": tricks[-1].winner, "tricks": _counts(deal, tricks), "jump": jump, "points": claims}


def tigers(deal):
    tricks = _tricks(deal)
    facts = {"vulnerable": next((event.seat for event in _said(deal, "call")), "nobody")}
    if deal.game.seats == 4:
        facts["dream"] = deal.hands[(deal.dealer + 2) % 4]
    for seat, hand in enumerate(deal.hands):
        if {"1c", "1s", "1m", "1t", "LI"} <= set(hand.split()):
            return facts | {"ending": "five-tigers", "winner": seat}
    reached = [t.winner for n, t in enumerate(tricks, 1) if _counts(deal, tricks[:n])[t.winner] >= 6]
    winner, claimed = [None, *dict.fromkeys(reached)][-1], []
    for claim in _said(deal, "claim"):
        winner, claimed = claim.seat, rules_of(deal.game).pack.codes(claim.kinds)
    if winner is None:
        return {"ending": "nobody"}
    cards = claimed + [code for trick in tricks if trick.winner == winner for code in trick.best]
    return facts | {"ending": "tricks", "winner": winner, "cards": cards, "tricks": len(cards)}


def _madiao_hand(cards):
    """The best winning hand that these cards make, and its stakes; or `None`."""
    tops, bottoms, hundred = set(MADIAO_SECONDS), {"2t", "1m", "1s", "9c"}, "HM" in cards
    suits = {{"M": "t", "C": "c"}.get(card[1], card[1]) for card in cards}
    lines = [
        ("tops-and-bottoms", 8, cards == tops | bottoms),
        ("eight-reds", 6 + hundred, cards <= tops | bottoms | {"TM", "HM"}),
        ("four-tops", 4 + hundred, cards >= tops),
        ("one-suit", 4 + hundred, len(suits) == 1),
        ("four-bottoms", 1, cards >= bottoms),
    ]
    return next(((name, stakes) for name, stakes, so in lines if so), None)


def madiao(deal):
    hands, tricks = [set(hand.split()) for hand in deal.hands], _tricks(deal)
    holder = next((seat for seat in range(4) if "HM" in hands[seat]), "nobody")
    if not deal.history:
        seats = [(deal.dealer + place) % 4 for place in range(4)]
        shown = {seat: line for seat in seats if (line := _madiao_hand(hands[seat]))}
        winner = max(shown, key=lambda seat: shown[seat][1])
        return {"ending": shown[winner][0], "winner": winner, "hundred": holder}
    if not tricks:
        return None  # dealt again
    *_, under, upcard = deal.stock.split()
    tops = {*MADIAO_SECONDS, MADIAO_SECONDS.get(upcard)}
    won = {trick.best[0] for trick in tricks if trick.winner == holder}
    fates = {"zero-cash": {"MM", "TM", "HM", "ZC"}, "great-tens": {"MM", "TM", "HM"}, "trick": {"HM"}}
    fined = (event.seat for event in _said(deal, "play") if MADIAO_SECONDS.get(under) in event.move.pieces)
    return {
        "ending": "tricks",
        "tricks": _counts(deal, tricks),
        "tops": _counts(deal, tricks, lambda trick: trick.best[0] in tops),
        "hundred": holder,
        "won": next((fate for fate, cards in fates.items() if cards <= won), "nothing"),
        "fined": next(fined, "nobody"),
    }


def hand(deal):
    for win in _said(deal, "win"):
        tiles = [kind for kind, _ in places_after(_events(deal))[hand_of(win.seat)]]
        taken = [str(move) for move in deal.history[-2:]] == ["take", "win"]
        return {"winner": win.seat, "tiles": rules_of(deal.game).pack.codes(tiles), "taken": taken}
    return {"drawn": True} if "ante" in deal.game.options else None


def luan_chuo(deal):
    tricks = _tricks(deal)
    if not _said(deal, "declare"):
        return None
    winner = tricks[-1].winner
    won = [trick.best for trick in tricks if trick.winner == winner]
    held = deal.hands[winner].split() + [
        code for take in _said(deal, "take") if take.seat == winner for code in deal.stock.split()
    ]
    alike = [len(best) for best in won if len(set(best)) == 1]
    cards = sum(map(len, won)) + sum(code in ("4-2", "2-1") for code in held)
    return {"winner": winner, "cards": cards, "threes": alike.count(3), "fours": alike.count(4)}


def _bank(deal):
    """Each seat's bet, and the hand that it ended with."""
    bets, places = (
        {event.seat: int(event.move.suffix) for event in _said(deal, "bet")},
        places_after(_events(deal)),
    )
    seats, pack = range(deal.game.seats), rules_of(deal.game).pack
    return [bets.get(seat, 0) for seat in seats], [
        pack.codes([kind for kind, _ in places[hand_of(seat)]]) for seat in seats
    ]


def bat(deal):
    bets, hands = _bank(deal)
    points = [sum(int(code[0]) if code[0].isdigit() else 1 for code in hand) for hand in hands]
    tops = [max(map(BAT_STRENGTHS.index, hand)) for hand in hands]
    level = [seat for seat, total in enumerate(points) if total == points[deal.dealer]]
    tens = [seat for seat, total in enumerate(points) if total == 10]
    return {
        "bets": bets,
        "points": points,
        "stronger": [seat for seat in level if tops[seat] > tops[deal.dealer]],
        "best": max(tens, key=tops.__getitem__, default=None),
    }


def che_ma_gu(deal):
    bets, hands = _bank(deal)
    in_turn = hands[deal.dealer :] + hands[: deal.dealer]
    return {"bets": bets, **dict(zip(["banker", "first", "second", "third"], in_turn, strict=False))}


WITNESSES = {
    "tien-gow": tien_gow,
    "ancient-tiles": tien_gow,
    "folk-tien-gow": folk,
    "bagchen": bagchen,
    "ho-hpai": hand,
    "ho-hpai-culin": hand,
    "tok": hand,
    "six-tigers": tigers,
    "madiao": madiao,
    "kanhu": kanhu,
    "kanhu-60": kanhu,
    "cha-kau-tsz": kanhu,
    "kanhu-120": kanhu,
    "luan-chuo": luan_chuo,
    "bat": bat,
    "che-ma-gu": che_ma_gu,
}


def facts(deal):
    """All that could be asked about a finished deal; `None` for one that nobody would score."""
    seen = WITNESSES[deal.game.name](deal)
    return seen and seen | {"dealer": deal.dealer, "carry": deal.carry}
