"""A network's sums, and its file."""

import json
import pickle
from dataclasses import replace

import numpy as np
import pytest

import woodpile
from tests.bots.positions import TIEN_GOW, shipped
from woodpile.bots import network
from woodpile.bots.kernel import Layer, PlainKernel, kernel_of
from woodpile.encoding.layout import layout
from woodpile.rulebook import definition


def outputs(kernel, row, wanted):
    words = np.packbits(np.pad(row, (0, -len(row) % 32)), bitorder="little").view("<u4").astype(np.int64)
    return kernel.scores(words, np.array(wanted, np.int64), len(wanted))


@pytest.mark.parametrize("kernel", [kernel_of, PlainKernel])
def test_hidden_units_are_rounded_to_even_and_kept_between_0_and_511(kernel):
    def layer(weights, scale, bias):
        return Layer(np.array(weights, np.int8), np.float32(scale), np.float32(bias))

    first = layer([[5, 7, -3, 100], [99, 99, 99, 99], [0, 0, 1, 100]], [0.5, 0.5, 1, 3], [0] * 4)
    second, last = layer(np.eye(4), [1] * 4, [0] * 4), layer(np.eye(4), [2] * 4, [0.25] * 4)
    # The first layer gives 2.5, 3.5, -2 and 600.
    assert outputs(kernel([first, second, last]), [1, 0, 1], [3, 0, 1, 2]) == [1022.25, 4.25, 8.25, 0.25]


@pytest.mark.parametrize("sizes", [(1, 1, 1, 1), (470, 256, 96, 82), (33, 129, 97, 3), (3000, 1024, 200, 5)])
@pytest.mark.parametrize("least", [-127, 120], ids=["any weights", "the largest sums"])
def test_the_compiled_kernel_agrees_with_numpy_to_the_last_bit(sizes, least):
    rng, layers = np.random.default_rng(1), []
    for inputs, units, unit in zip(sizes, sizes[1:], (200, 1, 1), strict=False):
        scale = unit * rng.random(units) / (40 * inputs**0.5 if least < 0 else 60 * inputs)
        weights = rng.integers(least, 128, (inputs, units), np.int8)
        layers.append(Layer(weights, np.float32(scale), np.float32(rng.normal(9, 9, units))))
    fast, plain, wanted = kernel_of(layers), PlainKernel(layers), range(sizes[-1])
    for share in (0, 0.1, 0.5, 1):
        row = rng.random(sizes[0]) < share
        assert outputs(fast, row, wanted) == outputs(plain, row, wanted)


def test_rounding_the_weights_hardly_changes_the_scores_or_the_worths():
    rng = np.random.default_rng(1)
    layers = [
        (rng.normal(0, n**-0.5, (n, m)).astype(np.float32), np.full(m, 0.1, np.float32))
        for n, m in [(100, 32), (32, 16), (16, 5), (16, 6)]
    ]
    rows = rng.integers(0, 2, (200, 100), np.int8)
    hidden = np.maximum(np.maximum(rows @ layers[0][0] + 0.1, 0) @ layers[1][0] + 0.1, 0)
    exact = np.hstack([hidden @ weights + bias for weights, bias in layers[2:]])
    kernel = network.quantised(layers, rows, None).kernel
    assert np.array([outputs(kernel, row, range(11)) for row in rows]) == pytest.approx(exact, abs=0.03)


def test_weights_for_another_game_or_layout_are_refused(tmp_path):
    path, kanhu = tmp_path / "w.npz", woodpile.load("kanhu")
    shipped(kanhu).save(path)
    with pytest.raises(woodpile.WoodpileError, match=r"for .kanhu., not for tien-gow"):
        woodpile.bot("expert", weights=path).choose(TIEN_GOW.deal(seed=1).view(0))
    old = pickle.loads(pickle.dumps(network.read(definition("kanhu").folder / "weights/1.npz")))
    old.stamp = replace(old.stamp, layout=layout(TIEN_GOW).stamp)
    old.save(path)
    with pytest.raises(woodpile.WoodpileError, match="another layout"):
        woodpile.bot("expert", weights=path).choose(kanhu.deal(seed=1).view(0))
    arrays = network.read_arrays(definition("kanhu").folder / "weights/1.npz")
    for cut in ({"weights0": np.s_[1:]}, dict.fromkeys(["weights2", "scale2", "bias2"], np.s_[..., 1:])):
        network.write_arrays(path, arrays | {name: arrays[name][part] for name, part in cut.items()})
        with pytest.raises(woodpile.WoodpileError, match="another layout"):
            woodpile.bot("expert", weights=path).choose(kanhu.deal(seed=1).view(0))


def test_files_that_are_not_weights_are_refused(tmp_path):
    good = network.read_arrays(definition("kanhu").folder / "weights/1.npz")
    newer = np.frombuffer(json.dumps({"format": 2}).encode(), np.uint8)
    changes = [{"bias1": np.array([print], object)}, {"weights1": np.zeros((3, 3))}, {"stamp": np.zeros(2)}]
    changes += [{"padding": np.zeros(network.MOST_BYTES, np.int8)}, {"stamp": newer}]
    changes += [{"bias2": good["bias2"] * np.nan}, {"bias2": good["bias2"].astype(str)}]
    changes += [{"weights1": good["weights1"] * 1.5}]
    changes += [{f"{name}3": good[f"{name}2"] for name in ("weights", "scale", "bias")}]
    changes += [{"weights3": good["weights2"]}]
    for choices in (0, "many"):
        stamp = json.loads(good["stamp"].tobytes()) | {"choices": choices}
        changes += [{"stamp": np.frombuffer(json.dumps(stamp).encode(), np.uint8)}]
    for number, change in enumerate(changes):
        np.savez_compressed(tmp_path / f"{number}.npz", **good | change)
    (tmp_path / "text.npz").write_text("weights")
    (tmp_path / "cut.npz").write_bytes((definition("kanhu").folder / "weights/1.npz").read_bytes()[:5000])
    for path in tmp_path.iterdir():
        with pytest.raises(woodpile.WoodpileError, match="newer" if path.stem == "4" else "not made by"):
            woodpile.bot("expert", weights=path)
