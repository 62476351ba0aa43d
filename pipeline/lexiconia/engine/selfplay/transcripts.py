"""Self-played games written as GCG."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from lexiconia.engine.compiled_game import Table
from lexiconia.engine.kernels.games.selfplay import Outcome, Turn
from lexiconia.engine.kernels.layout import EXCHANGE
from lexiconia.files.writing import replacing
from lexiconia.scoring.notation import Square, write_rack


def write_games(
    folder: Path, table: Table, players: tuple[str, str], numbers: range, outcomes: Any, turns: Any
) -> None:
    names = players if players[0] != players[1] else (f"{players[0]}1", f"{players[1]}2")
    for number, outcome in zip(numbers, outcomes, strict=True):
        seats = names[::-1] if number % 2 else names
        own, turns = turns[: outcome.turns], turns[outcome.turns :]
        text = "".join(f"{line}\n" for line in _lines(table, seats, outcome, own))
        with replacing(folder / f"game-{number + 1:05}.gcg") as draft:
            draft.write_bytes(text.encode())


def _lines(
    table: Table, names: Sequence[str], outcome: Outcome, turns: Sequence[Turn]
) -> Iterator[str]:
    yield "#character-encoding UTF-8"
    yield f"#tile-distribution {table.language.tag}"
    yield f"#board-layout {table.game.id}"
    yield from (f"#player{seat} {name} {name}" for seat, name in enumerate(names, 1))
    totals, covered = [0, 0], set[Square]()
    for index, turn in enumerate(turns):
        seat, move = index % 2, turn.move
        totals[seat] += int(move.score)
        rack = write_rack(table.rack_tiles(turn.rack), table.language)
        written = table.written(move, turn.rack, covered)
        yield f">{names[seat]}: {rack} {written} +{move.score} {totals[seat]}"
        if move.line < EXCHANGE:
            play = table.play_of(move, covered)
            covered.update(play.start.step(play.across, n) for n in range(len(play.tiles)))
    racks = [write_rack(table.rack_tiles(outcome.racks[seat]), table.language) for seat in (0, 1)]
    for seat, name in enumerate(names):
        final = int(outcome.scores[seat])
        if not racks[seat]:
            yield f">{name}: ({racks[1 - seat]}) +{final - totals[seat]} {final}"
        elif final != totals[seat]:
            yield f">{name}: {racks[seat]} ({racks[seat]}) {final - totals[seat]} {final}"
