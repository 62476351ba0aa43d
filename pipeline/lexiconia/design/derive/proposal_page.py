"""Proposed values as a page, in the style of the report page."""

from dataclasses import dataclass
from pathlib import Path

from lexiconia.design.derive.proposal import Derivation
from lexiconia.design.derive.values import Proposal
from lexiconia.web.language_card import language_card
from lexiconia.web.plots import Point, scatter
from lexiconia.web.rendering import render

_TEMPLATE = Path(__file__).with_name("proposal.html")
_OUTLIER = 3  # Points between the current score and the proposed one.
_LEAST_PERCENT = 0.01  # The plot's axis is logarithmic, so it has no place for 0.


@dataclass(frozen=True)
class _Row:
    """A tile's proposed values, beside its current ones if it has any."""

    face: str
    proposal: Proposal
    score_now: int | None
    count_now: int | None

    @property
    def is_outlier(self) -> bool:
        return self.score_now is not None and abs(self.score_now - self.proposal.score) >= _OUTLIER

    @property
    def point(self) -> Point:
        percent = max(100 * self.proposal.frequency, _LEAST_PERCENT)
        score = self.proposal.score if self.score_now is None else self.score_now
        return Point(percent, score, self.face, stressed=self.is_outlier)


def proposal_page(derivation: Derivation) -> str:
    """The HTML of a page with the proposed language, and its frequencies plotted against value."""
    card = language_card(derivation.document)
    current = derivation.current
    scores_now = current.letters if current else {}
    counts_now = (current.counts or {}) if current else {}
    rows = [
        _Row(card.tiles[p.tile].face, p, scores_now.get(p.tile), counts_now.get(p.tile))
        for p in derivation.proposals
    ]
    plot = scatter(
        [row.point for row in rows],
        x_title="frequency, %",
        y_title="current value" if current else "value",
        curve=[(row.point.x, row.proposal.score) for row in rows],
    )
    return render(
        _TEMPLATE, card=card, rows=rows, plot=plot, compared=current is not None, outlier=_OUTLIER
    )
