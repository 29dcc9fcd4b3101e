"""A report as a picture, by matplotlib."""

from __future__ import annotations

import importlib.util
import io
import math
import textwrap
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from woodpile.errors import WoodpileError, missing_extra
from woodpile.files import check_writable, write_file
from woodpile.lab.reports.document import Document, Panel
from woodpile.words import alternatives, tr
from woodpile.words.typed import printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_FORMATS = (".png", ".svg", ".pdf")
#: Okabe and Ito's colours, which the colour-blind can tell apart, each with a shape of its own.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999")
_MARKERS = "osD^vP*X"
_MOST_LINES = 250


def check(path: Path) -> None:
    """Refuses a plot that cannot be made, before a long run is spent on it."""
    name = printable(str(path))
    if path.suffix.lower() not in _FORMATS:
        raise WoodpileError(
            tr(
                "A plot’s name must end in {endings}, unlike {path}.",
                endings=alternatives(_FORMATS),
                path=name,
            )
        )
    check_writable(path)
    if importlib.util.find_spec("matplotlib") is None:
        raise missing_extra("lab")


def _draw(axes: Axes, panel: Panel) -> None:
    from matplotlib.ticker import FuncFormatter, NullFormatter

    logarithmic = panel.logarithmic and any(each.mean for _name, found in panel.series for each in found)
    for number, (name, found) in enumerate(panel.series):
        shift = 0.6 * ((number + 0.5) / len(panel.series) - 0.5)
        lines = [line + shift for line in range(len(found))]
        # A bound that is unknown draws no line, and a logarithmic scale has no place for 0.
        means = [each.mean if each.mean or not logarithmic else math.nan for each in found]
        lows, highs = (
            [n if math.isfinite(n) else math.nan for n in ends] for ends in list(zip(*found, strict=True))[1:]
        )
        if not panel.logarithmic:
            axes.hlines(lines, lows, highs, colors=_COLOURS[number], linewidth=1.5)
        axes.plot(
            means, lines, _MARKERS[number], color=_COLOURS[number], markersize=4.5, label=name, clip_on=False
        )
    axes.set_yticks(range(len(panel.labels)), [textwrap.shorten(label, 60) for label in panel.labels])
    axes.set_ylim(len(panel.labels) - 0.5, -0.5)
    axes.set_title(panel.title, loc="left", fontweight="bold", fontsize=10)
    if logarithmic:
        axes.set_xscale("log")
        low, high = axes.get_xlim()
        axes.set_xlim(10 ** math.floor(math.log10(low)), min(1, 10 ** math.ceil(math.log10(high))))
        axes.xaxis.set_minor_formatter(NullFormatter())
    else:
        axes.axvline(0, color="#666666", linewidth=0.8)
    if panel.unit == "share":
        axes.xaxis.set_major_formatter(
            FuncFormatter(lambda share, _place: f"{100 * share:.9f}".rstrip("0").rstrip(".") + "%")
        )
    axes.grid(color="#e6e6e6")
    axes.tick_params(length=0, which="both")
    axes.spines[:].set_visible(False)


def plot(document: Document, path: Path) -> None:
    import matplotlib
    from matplotlib.figure import Figure

    panels = [panel for panel in document.panels if len(panel.labels) <= _MOST_LINES]
    heights = [0.25 + len(panel.labels) * (0.17 + 0.06 * len(panel.series)) for panel in panels]
    about = [*document.about, *([] if panels[0].logarithmic else [tr("Lines are 95% intervals.")])]
    about += [tr("These results are partial.")] if document.data.get("partial") else []
    about += [tr("A table too long to draw is left out.")] if len(panels) < len(document.panels) else []
    signs = {"*": tr("* A reconstructed rule."), "†": tr("† A real difference.")}
    about += [text for sign, text in signs.items() if any(sign in "".join(panel.labels) for panel in panels)]
    heading = [document.title, *(line for text in about for line in textwrap.wrap(text, 110))]
    # Names are users' text: dollar signs are no formulas, and a missing glyph is no reason to warn.
    with matplotlib.rc_context({"text.parse_math": False, "font.size": 9}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        figure = Figure(
            (8.5, sum(heights) + 0.5 * len(panels) + 0.2 * len(heading) + 0.4), layout="constrained"
        )
        figure.suptitle("\n".join(heading), x=0.01, ha="left", fontsize=9)
        column = figure.subplots(len(panels), squeeze=False, height_ratios=heights)[:, 0]
        for axes, panel in zip(column, panels, strict=True):
            _draw(axes, panel)
        if len(panels[0].series) > 1:
            names = [name for name, _found in panels[0].series]
            figure.legend(
                column[0].lines[: len(names)], names, loc="outside lower center", ncols=2, frameon=False
            )
        picture = io.BytesIO()
        figure.savefig(picture, format=path.suffix[1:].lower(), dpi=150)
    write_file(path, picture.getvalue())
