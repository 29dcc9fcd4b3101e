"""What every result of the lab can do."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from woodpile.lab.reports.document import Document


class Reportable:
    """A result that can be laid out as its command's report. The reports are loaded only when wanted."""

    def _document(self, chosen: Sequence[str]) -> Document:
        raise NotImplementedError

    @property
    def versions(self) -> dict[str, Any]:
        """The version of `woodpile`, and for each of the `bots` in each game that of its weights."""
        return dict(self._document(()).data["versions"])

    def to_markdown(self, measures: str | Sequence[str] = ()) -> str:
        """The report as Markdown. `measures` chooses what it shows, by names or patterns like "*.chips"."""
        from woodpile.lab.reports.markup import as_markdown

        return as_markdown(
            self._document(measures if isinstance(measures, (list, tuple)) else [str(measures)])
        )

    def _repr_html_(self) -> str:
        from woodpile.lab.reports.markup import as_html

        return as_html(self._document(()))
