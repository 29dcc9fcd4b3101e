"""Tok in brief, for its printed sheet."""

from __future__ import annotations

from woodpile.engine.summary import Summary
from woodpile.rulebook.ho_hpai.classic.summary import how_to_play
from woodpile.rulebook.ho_hpai.shared.summary import hand_values
from woodpile.rulebook.ho_hpai.tok.rules import TokRules
from woodpile.words import tr


def summarise(rules: TokRules) -> Summary:
    values, table = hand_values(rules)
    pay = [
        tr("Each player puts {n} in the pot at every deal.", n=rules.ante),
        tr(
            "A win on a discard is paid by its discarder alone. Any other win is paid by each, and "
            "takes the pot."
        ),
        *values,
    ]
    return Summary(how_to_play(rules), pay, table)
