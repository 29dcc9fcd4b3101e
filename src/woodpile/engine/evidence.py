"""How well a game as a whole is attested. Its rule page grades each rule."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal

from woodpile.errors import DefinitionError
from woodpile.words import alternatives, mark, tr

_GRADES: Final = {
    "good": mark("Well attested"),
    "partial": mark("Partly attested"),
    "thin": mark("Thinly attested"),
}


@dataclass(frozen=True)
class Evidence:
    """`basis` is a short sentence, not yet translated, on what the rules rest on.

    The `grade` is "good" if sources give nearly every rule, and "partial" if they give the play but leave
    much to be supplied or chosen. It is "thin" if they are slight, doubtful, or known only at second hand.
    """

    grade: Literal["good", "partial", "thin"]
    basis: str

    def __post_init__(self) -> None:
        if self.grade not in _GRADES:
            raise DefinitionError(
                tr("The grade of evidence is {grades}.", grades=alternatives(list(_GRADES)))
            )

    def to_json(self) -> dict[str, str]:
        """The grade as `level`, with its title and the basis in the language in force."""
        return {"level": self.grade, "title": tr(_GRADES[self.grade]), "basis": tr(self.basis)}
