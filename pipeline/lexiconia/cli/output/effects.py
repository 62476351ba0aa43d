"""The result of `diff --words`, for a terminal, for a pull request and for programs."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import TYPE_CHECKING

from lexiconia.cli.output.changes import escaped
from lexiconia.cli.output.terminal import counted, without_controls
from lexiconia.errors import quote

if TYPE_CHECKING:
    from lexiconia.design.word_effects import Effect, Example, Figures, Group
    from lexiconia.wordlists.word_filter import LeftOut

_PERCENT_SHOWN = 0.0001  # The least share that two decimals of a percentage can show.
_CHANGE_SHOWN = 0.001
_EXAMPLES_SHOWN = 3
_EXAMPLE_CHARACTERS = 60


def as_text(effect: "Effect", caution: str | None) -> Iterator[str]:
    """Lines for a terminal."""
    yield f"{effect.tag}: effect on words"
    yield from (f"  {what}: {text}" for what, text in _findings(effect))
    if effect.changed.examples:
        yield "  largest movers:"
    for example in effect.changed.examples:
        word, old, new, change, *count = _mover(example, effect)
        yield ", count ".join([f"    {word}: {old} → {new} ({change})", *count])
    yield from (f"  {line}" for line in _account(effect, caution))


def as_markdown(effect: "Effect", caution: str | None) -> Iterator[str]:
    """Lines for a pull request."""
    yield f"### {escaped(effect.tag)}: effect on words\n"
    yield "| What | Effect |\n|---|---|"
    yield from (f"| {what} | {escaped(text)} |" for what, text in _findings(effect))
    if effect.changed.examples:
        header = ["Largest movers", "Old", "New", "Change"]
        if effect.has_counts:
            header.append("Count")
        yield f"\n| {' | '.join(header)} |\n|---|{'--:|' * (len(header) - 1)}"
    for example in effect.changed.examples:
        yield f"| {' | '.join(map(escaped, _mover(example, effect)))} |"
    yield ""
    yield from (f"- {escaped(line)}" for line in _account(effect, caution))
    yield ""


def as_json(effect: "Effect", caution: str | None) -> dict[str, object]:
    """The effect as JSON. It also has the keys of a `Change`, like all that `diff` prints."""
    as_a_change = {"kind": "words", "name": effect.tag, "field": "words"}
    files = [
        {
            "name": file.name,
            "entries": file.entries,
            "notes": file.notes,
            "skipped": _skipped_json(file.skipped),
        }
        for file in effect.files
    ]
    return {
        **as_a_change,
        **dict.fromkeys(["item", "old", "new"]),
        "compared": {"words": effect.compared.words, "count": _plain(effect.compared.count)},
        "each_once": effect.each_once and effect.each_once._asdict(),
        "weighted": effect.weighted and effect.weighted._asdict(),
        "changed": _group_json(effect.changed),
        "become_playable": _group_json(effect.become_playable),
        "become_unplayable": _group_json(effect.become_unplayable),
        "now_need_a_blank": _group_json(effect.now_need_a_blank),
        "no_longer_need_a_blank": _group_json(effect.no_longer_need_a_blank),
        "skipped": _skipped_json(effect.skipped),
        "files": files,
        "caution": caution,
    }


def _findings(effect: "Effect") -> Iterator[tuple[str, str]]:
    yield "playable before and after", _size(effect.compared, effect)
    if once := effect.each_once:
        changed = f"{counted(effect.changed.words, 'word')} ({_percent(once.share_changed)})"
        if effect.weighted:
            changed += f", or {_percent(effect.weighted.share_changed)} weighted by count"
        yield "score changes", changed
        if effect.weighted:
            yield "mean change, weighted by count", _mean(effect.weighted)
        yield "mean change, each word once", _mean(once)
    yield "become playable", _listed(effect.become_playable, effect)
    yield "become unplayable", _listed(effect.become_unplayable, effect)
    if effect.now_need_a_blank.words:
        yield "now need a blank", _listed(effect.now_need_a_blank, effect)
    if effect.no_longer_need_a_blank.words:
        yield "no longer need a blank", _listed(effect.no_longer_need_a_blank, effect)


def _account(effect: "Effect", caution: str | None) -> Iterator[str]:
    """How the files were read, and what was left out."""
    for file in effect.files:
        entries = "1 entry" if file.entries == 1 else f"{file.entries:,} entries"
        yield f"read {file.name}: {'; '.join([entries, *file.notes])}"
        yield from _skipped_lines(file.skipped, "line")
    yield from _skipped_lines(effect.skipped, "word")
    if caution:
        yield f"note: {caution}"


def _skipped_lines(skipped: Mapping[str, "LeftOut"], noun: str) -> Iterator[str]:
    for reason, found in skipped.items():
        examples = _few([quote(text) for text in _examples(found)], len(found))
        yield f"skipped {counted(len(found), noun)} {reason}: {examples}"


def _mover(example: "Example", effect: "Effect") -> list[str]:
    word = without_controls(example.word)
    cells = [word, str(example.old), str(example.new), f"{example.change:+}"]
    return [*cells, _count(example.times)] if effect.has_counts else cells


def _size(group: "Group", effect: "Effect") -> str:
    words = counted(group.words, "word")
    return f"{words} (count {_count(group.count)})" if effect.has_counts else words


def _listed(group: "Group", effect: "Effect") -> str:
    if not group.words:
        return "none"
    words = [without_controls(example.word) for example in group.examples]
    return f"{_size(group, effect)}: {_few(words, group.words)}"


def _few(examples: list[str], number: int) -> str:
    return ", ".join([*examples, "…"] if number > len(examples) else examples)


def _mean(figures: "Figures") -> str:
    is_tiny = 0 < abs(figures.mean_change) < _CHANGE_SHOWN
    change = format(figures.mean_change, "+.1g" if is_tiny else "+.3f")
    return f"{change} points ({figures.mean_old:.3f} → {figures.mean_new:.3f})"


def _percent(share: float) -> str:
    return f"under {_PERCENT_SHOWN:.2%}" if 0 < share < _PERCENT_SHOWN else f"{share:.2%}"


def _count(count: float) -> str:
    return f"{count:,.0f}" if float(count).is_integer() else f"{count:,.10g}"


def _plain(count: float) -> float:
    """A whole count as an integer, so that JSON has 12 and not 12.0."""
    return int(count) if float(count).is_integer() else count


def _group_json(group: "Group") -> dict[str, object]:
    examples = [
        {"word": word, "count": _plain(count), "old": old, "new": new}
        for word, count, old, new in group.examples
    ]
    return {"words": group.words, "count": _plain(group.count), "examples": examples}


def _skipped_json(skipped: Mapping[str, "LeftOut"]) -> list[dict[str, object]]:
    return [
        {"reason": reason, "number": len(found), "examples": _examples(found)}
        for reason, found in skipped.items()
    ]


def _examples(found: "LeftOut") -> list[str]:
    return [text[:_EXAMPLE_CHARACTERS] for text in islice(found.texts, _EXAMPLES_SHOWN)]
