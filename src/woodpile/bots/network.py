"""A network, and the file that holds it. `kernel` does its sums."""

from __future__ import annotations

import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodpile.bots.kernel import TOP, Floats, Kernel, Layer, kernel_of
from woodpile.encoding.layout import Bits
from woodpile.errors import WoodpileError
from woodpile.files import write_file
from woodpile.words import tr
from woodpile.words.typed import quoted

FORMAT = 1
LAYERS = 3
#: The most units in a hidden layer. Their sums fit 32 bits many times over.
WIDEST = 1024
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
    """Three `layers`, of which the last scores each action.

    `worth` is another last layer, in chips, which the first networks lack. It has what each action gains,
    plus some constant, and then what the seat may expect from the best-scored one. `trained_on` is given only
    if that was not the game's standard layout.
    """

    def __init__(
        self,
        layers: Sequence[Layer],
        stamp: Stamp,
        trained_on: Shape | None = None,
        worth: Layer | None = None,
    ) -> None:
        self.layers = [Layer(*layer) for layer in layers]
        self.stamp = stamp
        self.trained_on = trained_on
        self.worth = worth
        #: The size of an observation, and the number of actions.
        self.shape = (self.layers[0].weights.shape[0], self.layers[-1].weights.shape[1])

    def _all_layers(self) -> list[Layer]:
        return self.layers if self.worth is None else [*self.layers, self.worth]

    def checksum(self) -> str:
        """Tells this network from others, whatever its file is called."""
        arrays = [array.astype(np.float32) for layer in self._all_layers() for array in layer]
        return hashlib.sha256(b"".join(array.tobytes() for array in arrays)).hexdigest()[:12]

    def __deepcopy__(self, _memo: object) -> Network:
        """A network never changes, so the copies of a bot share it."""
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return Network, (self.layers, self.stamp, self.trained_on, self.worth)

    @cached_property
    def kernel(self) -> Kernel:
        """Its outputs are the scores, and after them those of `worth`."""
        return self.kernel_with(self.layers[0].weights)

    def kernel_with(self, weights: NDArray[np.int8]) -> Kernel:
        """The same, with other `weights` in the first layer."""
        first, second, *lasts = self._all_layers()
        last = Layer._make(np.concatenate(arrays, axis=-1) for arrays in zip(*lasts, strict=True))
        return kernel_of([first._replace(weights=weights), second, last])

    def save(self, path: Path) -> None:
        arrays: dict[str, NDArray[np.generic]] = {}
        arrays["stamp"] = json_array(asdict(self.stamp))
        if self.trained_on is not None:
            arrays["trained_on"] = json_array(self.trained_on._asdict())
        for number, layer in enumerate(self._all_layers()):
            arrays |= dict(zip(_names(number), layer, strict=True))
        write_arrays(path, arrays)


def json_array(data: object) -> NDArray[np.uint8]:
    return np.frombuffer(json.dumps(data).encode(), np.uint8)


def _names(layer: int) -> tuple[str, str, str]:
    return f"weights{layer}", f"scale{layer}", f"bias{layer}"


def quantised(layers: list[tuple[Floats, Floats]], examples: Bits, stamp: Stamp) -> Network:
    """The network nearest to these weights and biases, which may end with those of its `worth`.

    `examples` show how large the hidden units get.
    """
    result = []
    values, unit = examples.astype(np.float32), 1.0
    for number, (weights, bias) in enumerate(layers, 1):
        next_unit = 1.0
        if number < LAYERS:
            values = np.maximum(values @ weights + bias, 0)
            next_unit = 1.5 * max(float(values.max()), 1e-3) / TOP
        step = np.maximum(np.abs(weights).max(axis=0), 1e-9) / 127
        scale, offset = (step * unit / next_unit).astype(np.float32), (bias / next_unit).astype(np.float32)
        result.append(Layer(np.rint(weights / step).astype(np.int8), scale, offset))
        if number < LAYERS:
            unit = next_unit
    return Network(result[:LAYERS], stamp, None, *result[LAYERS:])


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
            count = LAYERS + (_names(LAYERS)[0] in arrays)
            layers = [[arrays[name] for name in _names(number)] for number in range(count)]
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise not_weights(path) from error
    if newer:
        raise WoodpileError(tr("{file} was made by a newer Woodpile.", file=quoted(str(path))))
    if not (isinstance(stamp.choices, int) and stamp.choices > 0 and _are_sound(layers)):
        raise not_weights(path)
    read = [Layer(w.astype(np.int8), s.astype(np.float32), b.astype(np.float32)) for w, s, b in layers]
    return Network(read[:LAYERS], stamp, trained_on, *read[LAYERS:])


def _shape(array: NDArray[np.generic]) -> Shape:
    standard, fields, actions = Shape(**json.loads(array.tobytes()))
    if not all(type(width) is int and width > 0 for width in fields.values()):
        raise ValueError(fields)
    return Shape(standard, fields, [str(action) for action in actions])


def _are_sound(layers: list[list[NDArray[np.generic]]]) -> bool:
    return all(
        (weights.ndim, weights.dtype.name, scale.dtype.kind, bias.dtype.kind) == (2, "int8", "f", "f")
        and weights.shape[1:] == scale.shape == bias.shape
        and weights.size > 0
        and (number == 0 or weights.shape[:1] == layers[min(number, LAYERS - 1) - 1][1].shape)
        and (number < LAYERS or len(scale) == len(layers[number - 1][1]) + 1)
        and np.isfinite([scale, bias]).all()
        for number, (weights, scale, bias) in enumerate(layers)
    )
