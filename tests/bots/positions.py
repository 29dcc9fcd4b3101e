"""What the tests of the networks and of the search share."""

import woodpile

TIEN_GOW = woodpile.load("tien-gow", preset="simple")
WITH_CHOICES = [name for name in woodpile.games() if name not in ("nau-tin-kau", "che-ma-gu")]


def shipped(game):
    return woodpile.bot("expert").policy(game).network


def played(game, seed, moves):
    deal, expert = game.deal(seed=seed), woodpile.bot("expert:version=1")
    while not deal.over and len(deal.history) < moves:
        deal.play(expert.choose(deal.view(deal.turn)))
    return deal
