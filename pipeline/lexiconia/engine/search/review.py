"""A recorded game, turn by turn, against the engine's choices."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from lexiconia.engine import moves
from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.move_notation import PlayOrExchange, record_of_move
from lexiconia.engine.search.analysis import analyse
from lexiconia.engine.search.budget import Budget
from lexiconia.engine.search.results import SIMULATION, Candidate
from lexiconia.engine.strategy import Strategy
from lexiconia.errors import IllegalPlayError, NotationError
from lexiconia.scoring.board.board import rack_tile
from lexiconia.scoring.board.position import Position, is_partly_known
from lexiconia.scoring.notation import Play, write_rack
from lexiconia.scoring.rack import read_rack
from lexiconia.scoring.records.gcg import Kind, Record
from lexiconia.scoring.records.replay import Turn, replay
from lexiconia.scoring.words.word_list import WordList

_MOVES = (Kind.PLACEMENT, Kind.EXCHANGE, Kind.PASS)
_PASS = ()  # An exchange of no tiles.


@dataclass(frozen=True)
class Verdict:
    """One move of a recorded game, beside the engine's choice.

    `played` and `best` are None where they could not be judged; `notes` then say why.
    """

    line: int
    player: str
    rack: str
    move: str
    played: Candidate | None
    best: Candidate | None
    notes: list[str]

    @property
    def chance_lost(self) -> float | None:
        """How much of the chance of winning the move gave up."""
        if self.played is None or self.best is None:
            return None
        return max(0.0, self.best.win.value - self.played.win.value)

    @property
    def spread_lost(self) -> float | None:
        """The points that the move gave up. The engine itself may give some up for a chance."""
        if self.played is None or self.best is None:
            return None
        return self.best.spread - self.played.spread


@dataclass(frozen=True)
class Reviewer:
    """A judge of recorded games, which spends its budget anew on each turn."""

    compiled: CompiledGame
    strategy: Strategy
    words: WordList
    budget: Budget

    def verdicts(self, record: Record) -> Iterator[Verdict]:
        """Judge each play, exchange and pass. A turn that cannot be judged says why."""
        turns = list(replay(record, self.compiled.game, self.compiled.language))
        last_move = None
        for turn, following in zip(turns, [*turns[1:], None], strict=True):
            event = turn.event
            if event.kind not in _MOVES:
                continue
            withdrawn = following is not None and following.event.kind == Kind.WITHDRAWAL
            notes = ["withdrawn, so judged as a pass"] if withdrawn else []
            try:
                verdict = self._judge(turn, last_move, notes, withdrawn=withdrawn)
            except (NotationError, IllegalPlayError) as error:
                notes.append(f"not judged: {error}")
                verdict = Verdict(
                    event.line, event.player, event.rack, event.move,
                    played=None, best=None, notes=notes,
                )  # fmt: skip
            is_a_clue = verdict.best is not None and not withdrawn
            last_move = verdict.move if is_a_clue else None
            yield verdict

    def _judge(
        self, turn: Turn, last_move: str | None, notes: list[str], *, withdrawn: bool
    ) -> Verdict:
        """Analyse a turn with its move among the candidates, and add to `notes` on the way."""
        compiled, event = self.compiled, turn.event
        move = self._read_move(turn, notes)
        rack = _known_rack(turn, move)
        mine = turn.totals.get(event.player, 0)
        theirs = sum(turn.totals.values()) - mine
        position = Position(turn.board, (rack, ()), (mine, theirs), last_move=last_move)
        if is_partly_known(position):
            notes.append("the rack is only partly known")
        state = compiled.state_of(position)
        if isinstance(move, tuple) and len(move) > state.bag_size:
            raise NotationError("the bag is too small for this exchange")

        made, made_text = None, None
        if move is not None:
            counted = _PASS if withdrawn else move
            made = record_of_move(compiled, counted, turn.board, state.racks[state.turn])
            made_text = moves.describe(compiled, state, made).play
        analysis = analyse(compiled, self.strategy, position, self.budget, also=made)
        if analysis.interrupted:
            raise KeyboardInterrupt
        if analysis.method != SIMULATION and not analysis.best.exact:
            notes.append("not proved")
        matching = (found for found in analysis.candidates if found.move.play == made_text)
        played = next(matching, None)
        return Verdict(
            line=event.line,
            player=event.player,
            rack=write_rack(rack, compiled.language),
            move=played.move.play if played and not withdrawn else event.move,
            played=played,
            best=analysis.best,
            notes=notes,
        )

    def _read_move(self, turn: Turn, notes: list[str]) -> PlayOrExchange | None:
        """The move of a turn, or None for an exchange of which only the size is recorded."""
        if turn.play:
            formed = turn.board.score(turn.play).words
            strangers = [word.word for word in formed if not self.words.has_tiles(word.tiles)]
            if strangers:
                notes.append(f"not in the word list: {', '.join(strangers)}")
            return turn.play
        if turn.event.kind == Kind.PASS:
            return _PASS
        exchanged = turn.event.move.removeprefix("-")
        if exchanged.isdecimal():
            notes.append("the tiles exchanged are not known")
            return None
        return read_rack(exchanged, turn.board.language, join_digraphs=False)


def _known_rack(turn: Turn, move: PlayOrExchange | None) -> tuple[str, ...]:
    """The recorded rack, with any other tiles that the move shows to have been on it."""
    if isinstance(move, Play):
        shown = Counter(map(rack_tile, turn.board.placement(move).tiles.values()))
    else:
        shown = Counter(move)
    rack = tuple((Counter(turn.rack) | shown).elements())
    if not rack:
        raise NotationError("the rack is not known")
    return rack
