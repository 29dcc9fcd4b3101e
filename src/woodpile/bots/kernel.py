"""The sums of a network, for one position at a time.

Inputs are bits, weights are 8-bit integers, and hidden units are rounded to whole numbers, so every sum is an
exact integer. The same position then gives the same scores on any machine. `_kernel.c` does the same work
many times faster, and is used wherever the rules are compiled.
"""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from woodpile.native import COMPILED

Floats = NDArray[np.float32]

#: The greatest value of a hidden unit.
TOP = 511


class Layer(NamedTuple):
    """`weights` has a row for each input. Each output is its sum, times its `scale`, plus its `bias`."""

    weights: NDArray[np.int8]
    scale: Floats
    bias: Floats


class Kernel(Protocol):
    def scores(self, words: Any, wanted: Any, count: int, /) -> list[float]:
        """The first `count` of the `wanted` outputs, for an observation in the `words` of a `BitWriter`.

        Both are buffers of 64-bit integers. Bits beyond the network's inputs are ignored.
        """


class PlainKernel:
    def __init__(self, layers: Sequence[Layer]) -> None:
        self._layers = layers

    def scores(self, words: Any, wanted: Any, count: int, /) -> list[float]:
        first, second, last = self._layers
        packed = np.frombuffer(words, np.int64).astype("<u4").view(np.uint8)
        inputs = np.unpackbits(packed, count=len(first.weights), bitorder="little").view(np.bool_)
        hidden = _activated(first.weights[inputs].sum(axis=0, dtype=np.int32), first)
        hidden = _activated(np.einsum("i,ij", hidden, second.weights), second)
        outputs = np.frombuffer(wanted, np.int64)[:count]
        sums = (hidden @ last.weights[:, outputs]).astype(np.float32)
        scores: list[float] = (sums * last.scale[outputs] + last.bias[outputs]).tolist()
        return scores


def _activated(sums: NDArray[np.int32], layer: Layer) -> NDArray[np.int32]:
    values = np.rint(sums.astype(np.float32) * layer.scale + layer.bias)
    return np.minimum(np.maximum(values, 0), TOP).astype(np.int32)


def kernel_of(layers: Sequence[Layer]) -> Kernel:
    """The fastest kernel that there is for these three layers."""
    if not COMPILED:
        return PlainKernel(layers)
    arrays = [[np.ascontiguousarray(array) for array in layer] for layer in layers]
    compiled: Kernel = import_module("woodpile.bots._kernel").Kernel(arrays)
    return compiled
