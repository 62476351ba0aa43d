"""`lexiconia replay`: check the scores of a recorded game."""

import typer

from lexiconia.cli.commands.options import (
    Artifacts,
    Json,
    open_game,
)
from lexiconia.cli.commands.scoring.record_options import (
    RecordFile,
    RecordGame,
    RecordTag,
    record_game,
    record_language,
)
from lexiconia.cli.output.terminal import counted, print_json


def replay(
    file: RecordFile,
    language: RecordTag = None,
    game: RecordGame = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Re-score a recorded game. Exits with 1 if the record disagrees.

    Example: lexiconia replay final.gcg -l pl
    """
    from lexiconia.scoring.records import replay as referee
    from lexiconia.scoring.records.gcg import Kind, read_gcg

    record = read_gcg(file)
    table = record_language(record, language, artifacts)
    turns = list(referee.replay(record, open_game(record_game(record, game), artifacts), table))
    placements = sum(turn.event.kind == Kind.PLACEMENT for turn in turns)
    faults = [{"line": t.event.line, "message": "; ".join(t.faults)} for t in turns if t.faults]
    if as_json:
        print_json({"placements": placements, "mismatches": len(faults), "details": faults})
    else:
        for fault in faults:
            print(f"{record.file}:{fault['line']}: {fault['message']}")
        print(f"{counted(placements, 'placement')}, {counted(len(faults), 'disagreement')}.")
    if faults:
        raise typer.Exit(1)
