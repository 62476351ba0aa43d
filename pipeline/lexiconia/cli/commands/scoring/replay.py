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
from lexiconia.cli.output.terminal import counted, print_json, print_line


def replay(
    file: RecordFile,
    tag: RecordTag = None,
    game_name: RecordGame = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Re-score a recorded game. Exits with 1 if the record disagrees.

    Example: lexiconia replay final.gcg -l pl
    """
    from lexiconia.scoring.records.gcg import Kind, read_gcg
    from lexiconia.scoring.records.replay import replay as replay_turns

    record = read_gcg(file)
    language = record_language(record, tag, artifacts)
    game = open_game(record_game(record, game_name), artifacts)
    turns = list(replay_turns(record, game, language))
    placements = sum(turn.event.kind == Kind.PLACEMENT for turn in turns)
    faults = [
        {"line": turn.event.line, "message": "; ".join(turn.faults)}
        for turn in turns
        if turn.faults
    ]
    if as_json:
        print_json({"placements": placements, "mismatches": len(faults), "details": faults})
    else:
        for fault in faults:
            print_line(f"{record.file}:{fault['line']}: {fault['message']}")
        print(f"{counted(placements, 'placement')}, {counted(len(faults), 'disagreement')}.")
    if faults:
        raise typer.Exit(1)
