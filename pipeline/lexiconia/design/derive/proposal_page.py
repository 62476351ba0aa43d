"""A proposal as a page in the style of the report."""

from pathlib import Path

from lexiconia.design.derive.proposal import Derivation
from lexiconia.web import report_page
from lexiconia.web.plots import Point, scatter
from lexiconia.web.rendering import render

_TEMPLATE = Path(__file__).with_name("proposal.html")
_OUTLIER = 3  # Points between the current value and the proposal.


def proposal_page(derivation: Derivation) -> str:
    view = report_page.language_view(derivation.document)
    current = derivation.current.letters if derivation.current else {}
    rows = [
        {**vars(proposal), "face": view["faces"][proposal.tile], "now": current.get(proposal.tile)}
        for proposal in derivation.proposals
    ]
    points = []
    for row in rows:
        value = row["score"] if row["now"] is None else row["now"]
        row["outlier"] = abs(value - row["score"]) >= _OUTLIER
        points.append(Point(max(100 * row["frequency"], 0.01), value, row["face"], row["outlier"]))
    curve = [(point.x, row["score"]) for point, row in zip(points, rows, strict=True)]
    plot = scatter(points, "frequency, %", "current value" if current else "value", curve)
    counts = derivation.current.counts if derivation.current else None
    return render(
        _TEMPLATE,
        language=view,
        rows=rows,
        plot=plot,
        counts=counts or {},
        compared=bool(current),
    )
