"""Whether languages that share a leaderboard score alike."""

from collections.abc import Iterator, Sequence
from statistics import median

from lexiconia.design.playtest.findings import Finding
from lexiconia.design.playtest.playtest import Playtest
from lexiconia.engine.estimate import Estimate

# How far a language may lie from the median of all, as a share of it.
_MEAN_GAP, _SPREAD_GAP = 0.03, 0.1


def comparable(playtests: Sequence[Playtest]) -> list[Playtest]:
    """Those that were played on a real word list, if there are several."""
    real = [playtest for playtest in playtests if not playtest.words.is_starter]
    return real if len(real) > 1 else []


def median_mean(playtests: Sequence[Playtest]) -> float:
    """The median of the mean scores."""
    return median(playtest.measures.mean.value for playtest in playtests)


def gaps(playtest: Playtest, playtests: Sequence[Playtest]) -> Iterator[Finding]:
    """How one of the playtests differs from the rest in the mean and the spread of its scores."""
    rivals = comparable(playtests)
    if not any(rival is playtest for rival in rivals):
        return
    measures = playtest.measures
    if gap := _gap(measures.mean, median_mean(rivals), _MEAN_GAP):
        text = f"its mean score of {gap}, which tilts a shared leaderboard"
        yield Finding("mean-gap", [], text)
    usual = median(rival.measures.deviation.value for rival in rivals)
    if gap := _gap(measures.deviation, usual, _SPREAD_GAP):
        text = f"its standard deviation of {gap}, which tilts a list of best scores"
        yield Finding("spread-gap", [], text)


def _gap(own: Estimate, usual: float, allowed: float) -> str | None:
    """The gap in words, if it is surely wider than is allowed."""
    if usual > 0 and (own.low > usual * (1 + allowed) or own.high < usual * (1 - allowed)):
        side = "above" if own.value > usual else "below"
        share = abs(own.value / usual - 1)
        return f"{own.value:.1f} is {share:.0%} {side} the languages' median of {usual:.1f}"
    return None
