"""A policy network on NumPy alone, and the file that holds it.

Weights are 8-bit integers and hidden units are rounded to whole numbers, so every sum is exact in
32-bit floats. The same position then gives the same move on any machine and in any size of batch.
"""

from __future__ import annotations

import hashlib
import io
import json
import zipfile
import zlib
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodpile.bots.threads import one_thread
from woodpile.encoding.layout import Bits
from woodpile.errors import WoodpileError
from woodpile.files import write_file
from woodpile.words import tr
from woodpile.words.typed import quoted

Floats = NDArray[np.float32]

FORMAT = 1
LAYERS = 3
#: With at most `WIDEST` units of at most `_TOP`, and weights of at most 127, sums stay below 2**24.
WIDEST = 256
_TOP = 511
MOST_BYTES = 16 << 20


@dataclass(frozen=True)
class Stamp:
    """What a network is for, and what made it. `choices` is how many a deal had at the end of training."""

    game: str
    layout: str
    command: str
    seed: int
    moves: int
    deals: int
    choices: int
    format: int = FORMAT


class Shape(NamedTuple):
    """The fields, with their widths, and the actions that a network was trained on.

    `standard` is the stamp of the layout to which they were appended.
    """

    standard: str
    fields: dict[str, int]
    actions: list[str]


class Network:
    """Each layer is its integer weights, and a scale and a bias for each output.

    `trained_on` is given only if that was not the game's standard layout.
    """

    def __init__(
        self,
        layers: list[tuple[NDArray[np.int8], Floats, Floats]],
        stamp: Stamp,
        trained_on: Shape | None = None,
    ) -> None:
        self.stamp = stamp
        self.trained_on = trained_on
        self._layers = [(weights.astype(np.float32), scale, bias) for weights, scale, bias in layers]
        #: How many multiplications one position takes.
        self.work = sum(weights.size for weights, _, _ in layers)
        #: The size of an observation, and the number of actions.
        self.shape = (layers[0][0].shape[0], layers[-1][0].shape[1])

    def checksum(self) -> str:
        """Tells this network from others, whatever its file is called."""
        arrays = b"".join(array.tobytes() for layer in self._layers for array in layer)
        return hashlib.sha256(arrays).hexdigest()[:12]

    def __deepcopy__(self, _memo: object) -> Network:
        """A network never changes, so the copies of a bot share it."""
        return self

    def logits(self, observations: Bits) -> Floats:
        """A score for every action, legal or not, in one observation or in each of many."""
        if observations.ndim == 1:  # BLAS does not share out so small a product
            return self._forward(observations)
        with one_thread():
            return self._forward(observations)

    def _forward(self, observations: Bits) -> Floats:
        values = observations.astype(np.float32)
        for number, (weights, scale, bias) in enumerate(self._layers, 1):
            values = values @ weights
            values *= scale
            values += bias
            if number < LAYERS:
                np.rint(values, out=values)
                np.maximum(values, 0, out=values)
                np.minimum(values, _TOP, out=values)
        return values

    def save(self, path: Path) -> None:
        arrays: dict[str, NDArray[np.generic]] = {}
        arrays["stamp"] = json_array(asdict(self.stamp))
        if self.trained_on is not None:
            arrays["trained_on"] = json_array(self.trained_on._asdict())
        for number, (weights, scale, bias) in enumerate(self._layers):
            names = _names(number)
            arrays |= dict(zip(names, (weights.astype(np.int8), scale, bias), strict=True))
        write_arrays(path, arrays)


def json_array(data: object) -> NDArray[np.uint8]:
    return np.frombuffer(json.dumps(data).encode(), np.uint8)


def _names(layer: int) -> tuple[str, str, str]:
    return f"weights{layer}", f"scale{layer}", f"bias{layer}"


def quantised(layers: list[tuple[Floats, Floats]], examples: Bits, stamp: Stamp) -> Network:
    """The network nearest to these weights and biases. `examples` show how large the hidden units get."""
    result = []
    values, unit = examples.astype(np.float32), 1.0
    for number, (weights, bias) in enumerate(layers, 1):
        values = np.maximum(values @ weights + bias, 0)
        next_unit = 1.0 if number == LAYERS else 1.5 * max(float(values.max()), 1e-3) / _TOP
        step = np.maximum(np.abs(weights).max(axis=0), 1e-9) / 127
        scale, offset = (step * unit / next_unit).astype(np.float32), (bias / next_unit).astype(np.float32)
        result.append((np.rint(weights / step).astype(np.int8), scale, offset))
        unit = next_unit
    return Network(result, stamp)


def write_arrays(path: Path, arrays: dict[str, NDArray[np.generic]]) -> None:
    """Replaces the file whole, or not at all."""
    buffer = io.BytesIO()
    # Before NumPy 2.2, `allow_pickle` would be saved as one more array.
    np.savez_compressed(buffer, **arrays)  # type: ignore[arg-type]
    write_file(path, buffer.getvalue())


def read_arrays(path: Path, most_bytes: int = MOST_BYTES) -> dict[str, NDArray[np.generic]]:
    """The arrays of an `.npz` file. Nothing in it is ever unpickled."""
    name = quoted(str(path))
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > most_bytes:
                raise ValueError(path)
            return {
                member.removesuffix(".npy"): np.load(io.BytesIO(archive.read(member)), allow_pickle=False)
                for member in archive.namelist()
            }
    except OSError as error:
        if error.filename is None:  # the file opened, and then its index led nowhere
            raise not_weights(path) from error
        raise WoodpileError(tr("Cannot read {file}: {reason}.", file=name, reason=error.strerror)) from error
    except (ValueError, EOFError, MemoryError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise not_weights(path) from error


def not_weights(path: Path) -> WoodpileError:
    return WoodpileError(tr("{file} was not made by woodpile train, or is damaged.", file=quoted(str(path))))


def read(path: Path) -> Network:
    """The network in a file, which is read again only when it has changed."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return _read.__wrapped__(path, None)
    return _read(path, (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=8)
def _read(path: Path, _version: object) -> Network:
    arrays = read_arrays(path)
    try:
        described = json.loads(arrays["stamp"].tobytes())
        newer = described["format"] > FORMAT
        if not newer:
            stamp = Stamp(**described)
            trained_on = _shape(arrays["trained_on"]) if "trained_on" in arrays else None
            layers = [[arrays[name] for name in _names(number)] for number in range(LAYERS)]
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise not_weights(path) from error
    if newer:
        raise WoodpileError(tr("{file} was made by a newer Woodpile.", file=quoted(str(path))))
    if not (isinstance(stamp.choices, int) and stamp.choices > 0 and _are_sound(layers)):
        raise not_weights(path)
    return Network(
        [(w.astype(np.int8), s.astype(np.float32), b.astype(np.float32)) for w, s, b in layers],
        stamp,
        trained_on,
    )


def _shape(array: NDArray[np.generic]) -> Shape:
    standard, fields, actions = Shape(**json.loads(array.tobytes()))
    if not all(type(width) is int and width > 0 for width in fields.values()):
        raise ValueError(fields)
    return Shape(standard, fields, [str(action) for action in actions])


def _are_sound(layers: list[list[NDArray[np.generic]]]) -> bool:
    return all(
        (weights.ndim, weights.dtype.name, scale.dtype.kind, bias.dtype.kind) == (2, "int8", "f", "f")
        and weights.shape[1:] == scale.shape == bias.shape
        and (number == 0 or weights.shape[:1] == layers[number - 1][1].shape)
        and np.isfinite([scale, bias]).all()
        for number, (weights, scale, bias) in enumerate(layers)
    )
