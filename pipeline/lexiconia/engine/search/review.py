"""A recorded game, turn by turn, against the engine's choices."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from lexiconia.engine import move_notation, moves
from lexiconia.engine.compiled_game import Table
from lexiconia.engine.kernels import layout
from lexiconia.engine.search.analysis import SIMULATION, Analysis, Candidate
from lexiconia.errors import IllegalPlayError, NotationError
from lexiconia.scoring.board.board import rack_tile
from lexiconia.scoring.board.position import Position, is_partly_known
from lexiconia.scoring.notation import Play, write_rack
from lexiconia.scoring.rack import read_rack
from lexiconia.scoring.records.gcg import Kind, Record
from lexiconia.scoring.records.replay import Turn, replay
from lexiconia.scoring.words.word_list import WordList

Analyse = Callable[[Position, str | None, layout.Move | None], Analysis]


@dataclass(frozen=True)
class Verdict:
    """`played` and `best` are None where the turn could not be judged; `notes` then say why."""

    line: int
    player: str
    rack: str
    move: str
    played: Candidate | None
    best: Candidate | None
    notes: list[str]


def review(record: Record, table: Table, words: WordList, analyse: Analyse) -> Iterator[Verdict]:
    turns, last = list(replay(record, table.game, table.language)), None
    for turn, following in zip(turns, [*turns[1:], None], strict=True):
        event = turn.event
        if event.kind not in (Kind.PLACEMENT, Kind.EXCHANGE, Kind.PASS):
            continue
        withdrawn = following is not None and following.event.kind == Kind.WITHDRAWAL
        notes = ["withdrawn, so judged as a pass"] * withdrawn
        try:
            rack, played, best, last = _judge(turn, withdrawn, last, table, words, analyse, notes)
        except (NotationError, IllegalPlayError) as error:
            rack, played, best, last = event.rack, None, None, None
            notes.append(f"not judged: {error}")
        move = played.move.play if played and not withdrawn else event.move
        yield Verdict(event.line, event.player, rack, move, played, best, notes)


def _judge(
    turn: Turn,
    withdrawn: bool,
    last: str | None,
    table: Table,
    words: WordList,
    analyse: Analyse,
    notes: list[str],
) -> tuple[str, Candidate | None, Candidate, str | None]:
    event, language, board = turn.event, table.language, turn.board
    move, shown = _move(turn, words, notes)
    rack = tuple((Counter(turn.rack) | Counter(shown)).elements())
    if not rack:
        raise NotationError("the rack is not known")
    mine = turn.totals.get(event.player, 0)
    position = Position(board, (rack, ()), (mine, sum(turn.totals.values()) - mine))
    if is_partly_known(position):
        notes.append("the rack is only partly known")
    game = table.state(position)
    if move and not isinstance(move, Play) and len(move) > game.bag_size:
        raise NotationError("the bag is too small for this exchange")
    made = (
        None
        if move is None
        else move_notation.move_of(table, () if withdrawn else move, board, game.racks[0])
    )
    analysis = analyse(position, last, made)
    if analysis.method != SIMULATION and not analysis.best.exact:
        notes.append("not proved")
    text = None if made is None else moves.described(table, game, made).play
    played = next(
        (candidate for candidate in analysis.candidates if candidate.move.play == text), None
    )
    return write_rack(rack, language), played, analysis.best, text or event.move


def _move(
    turn: Turn, words: WordList, notes: list[str]
) -> tuple[Play | tuple[str, ...] | None, tuple[str, ...]]:
    """The move, if it is known, and the tiles that it shows were on the rack."""
    event, board = turn.event, turn.board
    if turn.play:
        formed = board.score(turn.play).words
        if strangers := [word.word for word in formed if not words.has_tiles(word.tiles)]:
            notes.append(f"not in the word list: {', '.join(strangers)}")
        return turn.play, tuple(map(rack_tile, board.placement(turn.play).tiles.values()))
    if event.kind == Kind.PASS:
        return (), ()
    if event.move[1:].isdecimal():
        notes.append("the tiles exchanged are not known")
        return None, ()
    tiles = read_rack(event.move[1:], board.language, join_digraphs=False)
    return tiles, tiles
