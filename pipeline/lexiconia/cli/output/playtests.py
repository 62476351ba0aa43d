"""Playtests as text."""

from lexiconia.cli.output.terminal import print_line, print_table
from lexiconia.design.playtest import grids
from lexiconia.design.playtest.comparison import Comparison, Result
from lexiconia.design.playtest.findings import Finding


def print_comparison(comparison: Comparison) -> None:
    """Print the figures side by side, each table's tiles and findings, and any suggestion."""
    print_line(f"{comparison.title}. Margins are 95 % confidence intervals.")
    for group in comparison.groups:
        print()
        for result in group:
            print_line(f"{result.playtest.heading}: {result.playtest.words}")
        print()
        print_table(*grids.overview(group, comparison.differences))
        for result in group:
            _print_result(result)
        if len(group) > 1 and group[0].suggestion:
            print("\nThe leaderboard, now and as tuned")
            print_table(*grids.leaderboard_grid(group))


def _print_result(result: Result) -> None:
    print()
    print_line(result.playtest.heading)
    print_table(*grids.tile_grid(result))
    _print_findings(result.findings)
    if not result.suggestion:
        return
    print()
    print_line(f"Suggestion for {result.playtest.label}. {result.suggestion.advice}")
    if reasons := grids.reasons(result.suggestion):
        for reason in reasons:
            print_line(f"  {reason}")
        print()
        print_table(*grids.before_and_after(result.suggestion))
        _print_findings(result.findings_after, "with the suggestion, ")


def _print_findings(findings: list[Finding], opening: str = "") -> None:
    for finding in findings:
        print_line(f"{'fault' if finding.is_fault else 'note'}: {opening}{finding.message}")
