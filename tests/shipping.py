"""Changes to games such as a later release might make. Those to shipped games last for a `with` block."""

import shutil
from contextlib import contextmanager
from importlib import import_module
from unittest.mock import patch

import numpy as np

from tests import bare_game
from tests.released.stored import DATA
from woodpile import authoring as wp
from woodpile.bots import network, versions
from woodpile.bots.policy import shape_of, standard_layout
from woodpile.rl import layout
from woodpile.rulebook.shipped import PACKAGES
from woodpile.rulebook.tien_gow.classic.rules import TienGowRules
from woodpile.rulebook.tien_gow.shared.plays import HAND, TABLE, runs

TIEN_GOW = wp.definition("tien-gow")
FIRST_WEIGHTS = TIEN_GOW.folder / "weights" / "1.npz"
#: Weights that the first release trained for a moment, and that play quite unlike the shipped ones.
OTHER_WEIGHTS = DATA / "weights" / "tien-gow.npz"


@contextmanager
def shipping(folder, *files):
    """Makes these files Tien Gow's weights of the versions 1, 2 and so on."""
    shutil.rmtree(folder / "weights", ignore_errors=True)
    (folder / "weights").mkdir()
    for version, file in enumerate(files, 1):
        shutil.copy(file, folder / "weights" / f"{version}.npz")
    try:
        with patch.object(wp.definition("tien-gow"), "folder", folder):
            versions._files.cache_clear()
            yield
    finally:
        versions._files.cache_clear()


def changed(name, **changes):
    """Puts a changed definition, with the same name and weights, in the place of a shipped game's."""
    old = wp.definition(name)
    new = old.variant(name=name, folder=old.folder, **changes)
    return patch.object(import_module(f"woodpile.rulebook.{PACKAGES[name]}"), "DEFINITION", new)


_WITH_RUNS = TABLE.extended(runs())


class LaterRules(TienGowRules):
    """Tien Gow with the village games' two runs, a duty to beat, and one more name for a banker's factor."""

    def __init__(self, options):
        super().__init__({**options, "banker": "double"} if options["banker"] == "twice" else options)
        if options["runs"]:
            wp.TrickRules.__init__(self, _WITH_RUNS, [HAND] * 4, _WITH_RUNS.where(self.allows))
        self.must_beat = options["must_beat"]


class ObserverWithExtras(wp.TrickObserver):
    """Tien Gow's fields, and for those who ask the number of tiles in the hand."""

    def __init__(self, state, frame):
        super().__init__(state, frame, HAND)

    def describe(self, seat, out):
        super().describe(seat, out)
        out.amount("carry", self.state.carry, 6)

    def describe_extras(self, seat, out):
        out.amount("tiles held", len(self.state.hands.pieces(seat)), HAND)


def later_tien_gow(**changes):
    """Tien Gow with three later options, of which one comes before the first ones, and a later value."""
    first = dict(TIEN_GOW.options)
    first["banker"] = first["banker"].with_later({"twice": "The same as double."})
    options = [
        wp.must_beat(False).added_later(),
        *first.values(),
        wp.Switch("runs", False, "Runs").added_later(),
        wp.Number("stake", 1, "Stake", "", (), 0, 50).added_later(),
    ]
    return changed("tien-gow", **{"options": options, "rules": LaterRules} | changes)


_WITH_KNOCK = bare_game.TABLE.extended()
KNOCK = _WITH_KNOCK.book.add(wp.Verb("knock"))


class KnockingState(bare_game.HighCardState):
    """The dealer may knock once, before the first card."""

    def open(self):
        super().open()
        self.may_knock = self.rules.table is _WITH_KNOCK

    def offer(self):
        super().offer()
        if self.may_knock:
            self.choices.add(KNOCK)

    def apply(self, move):
        self.may_knock = False
        if move == KNOCK:
            self.say(move, "{who} knocked.", audience=wp.EVERYONE)
        else:
            super().apply(move)


class KnockingRules(bare_game.HighCardRules):
    def __init__(self, options):
        wp.Rules.__init__(self, _WITH_KNOCK if options["knock"] else bare_game.TABLE, [3] * 3)

    def new_state(self, told):
        return KnockingState(self, told)


#: The bare game, with a call that was added later.
KNOCKING = bare_game.BARE.variant(
    rules=KnockingRules, options=[wp.Switch("knock", False, "Knock").added_later()]
)


def network_that_plays(game, action, field, path, command="woodpile train"):
    """Saves weights, as training under `game`'s options would, that score one action by one field's bits."""
    used = layout(game, extras=True)
    first, last = np.zeros((used.size, 1), np.int8), np.zeros((1, len(used.actions)), np.int8)
    first[used.fields[field]] = last[0, used.actions.index(action)] = 1
    layers = [
        (weights, np.ones(weights.shape[1], np.float32), np.zeros(weights.shape[1], np.float32))
        for weights in (first, np.ones((1, 1), np.int8), last)
    ]
    stamp = network.Stamp(game.name, used.stamp, command, 1, 1, 1, 30)
    network.Network(layers, stamp, None if used == standard_layout(game) else shape_of(game, used)).save(path)
    return path
