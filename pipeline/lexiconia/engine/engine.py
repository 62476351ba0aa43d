"""The engine's public interface: it takes positions and gives moves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from lexiconia.engine import moves
from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.kernels import layout
from lexiconia.engine.move_notation import PlayOrExchange, read_legal_move
from lexiconia.engine.moves import Move
from lexiconia.engine.search import analysis
from lexiconia.engine.search.context import Budget
from lexiconia.engine.search.results import Analysis
from lexiconia.engine.search.review import ReviewedTurn, Reviewer
from lexiconia.engine.selfplay.matches import Match, play_match
from lexiconia.engine.selfplay.pairing import Pairing
from lexiconia.engine.strategy import find_strategy
from lexiconia.engine.workers import Workers, thread_count
from lexiconia.errors import EngineError
from lexiconia.files import folders
from lexiconia.files.folders import StrPath
from lexiconia.progress import Progress, silent
from lexiconia.scoring.board.gcg import Record, read_gcg
from lexiconia.scoring.board.position import Position, with_bonus
from lexiconia.scoring.board.replay import recorded_moves
from lexiconia.scoring.game import Game
from lexiconia.scoring.notation import Play
from lexiconia.scoring.words.word_list import WordList

_ITERATIONS_FOR_A_TURN = 500


class Engine:
    """A player and analyst of one game, in the language of one word list. Threads may share it.

    `notes` says if the strategy is a default, or was learnt for other letter values.
    """

    def __init__(
        self,
        game: Game,
        words: WordList,
        artifacts: StrPath | None = None,
        *,
        progress: Progress = silent,
    ) -> None:
        self.compiled = CompiledGame(game, words, progress)
        self.compiled.require_board()
        root = Path(artifacts or folders.ARTIFACTS)
        self.strategy, self.notes = find_strategy(words.language, root)
        self._words = words
        self._progress = progress

    def read_position(self, cgp: str) -> Position:
        """Read a position, and raise NotationError unless the engine can move in it."""
        position = self._position(cgp)
        self._compiled_for(position).check(position)
        return position

    def read_move(self, text: str, position: Position) -> PlayOrExchange:
        """Read a move, and raise NotationError or IllegalPlayError unless it may be made here."""
        return read_legal_move(text, position, self._words)

    def moves(self, position: Position | str, limit: int | None = None) -> list[Move]:
        """List every legal play and exchange, the best by equity first, and last the pass."""
        if limit is not None and limit < 0:
            raise EngineError(f"limit is {limit}; give a number from 0 up, or None for all moves")
        compiled, state = self._state_of(position)
        ranked = moves.ranked(compiled, self.strategy.record(), state, limit)
        return [moves.describe(compiled, state, move) for move in ranked]

    def best(self, position: Position | str) -> Move:
        """Find the first of `moves`, without listing the others."""
        compiled, state = self._state_of(position)
        return moves.describe(compiled, state, moves.best(compiled, self.strategy.record(), state))

    def play_scores(self, position: Position | str) -> list[int]:
        """List the score of every legal play, in no order. This is far quicker than `moves`."""
        scores: list[int] = moves.all_plays(*self._state_of(position)).score.tolist()
        return scores

    def selfplay(
        self,
        games: int,
        players: Sequence[str] = ("static", "static"),
        *,
        iterations: int | None = None,
        seed: int = 0,
        threads: int | None = None,
        scheduler: str | None = None,
        gcg: StrPath | None = None,
        force: bool = False,
    ) -> Match:
        """Play whole games. The result depends on the seed, and not on where they are played.

        `gcg` names a folder to record them in. Only `force` replaces a file of someone else's.
        `scheduler` is the address of a Dask cluster, and `iterations` the search player's budget.
        """
        _require_above_zero(iterations=iterations)
        pairing = Pairing.of(self.compiled, self.strategy, players, seed)
        if iterations:
            pairing = replace(pairing, iterations=iterations)
        with Workers(threads, scheduler, self._progress) as workers:
            return play_match(pairing, games, workers, gcg=Path(gcg) if gcg else None, force=force)

    def analyze(
        self,
        position: Position | str,
        *,
        seconds: float | None = None,
        iterations: int | None = None,
        candidates: int | None = None,
        plies: int = analysis.PLIES,
        last_move: str | None = None,
        include: Sequence[str | Play] = (),
        seed: int = 0,
        threads: int | None = None,
    ) -> Analysis:
        """Find the best play by simulation, or by solving the pre-endgame or endgame.

        It stops at `seconds` or `iterations`, whichever comes first; with `iterations` alone the
        result is reproducible. The opponent's rack is not looked at, but inferred from `last_move`.
        The moves in `include` are judged however weak they look; as text, they must be legal.
        """
        _require_above_zero(
            seconds=seconds, iterations=iterations, candidates=candidates, plies=plies
        )
        position = self._position(position)
        if last_move:
            position = replace(position, last_move=last_move)
        budget = Budget(iterations, seconds, thread_count(threads), seed)
        own = [
            self.read_move(move, position) if isinstance(move, str) else move
            for move in ([include] if isinstance(include, str) else include)
        ]
        return analysis.analyse(
            self._compiled_for(position), self.strategy, position, budget,
            candidates=candidates, plies=plies, own=own,
        )  # fmt: skip

    def review(
        self,
        record: StrPath | Record,
        *,
        seconds: float | None = None,
        iterations: int | None = None,
        seed: int = 0,
        threads: int | None = None,
    ) -> Iterator[ReviewedTurn]:
        """Compare each move of a GCG file with what `analyze` finds. The budget is per turn."""
        _require_above_zero(seconds=seconds, iterations=iterations)
        if not isinstance(record, Record):
            record = read_gcg(Path(record))
        if not seconds and not iterations:
            iterations = _ITERATIONS_FOR_A_TURN
        budget = Budget(iterations, seconds, thread_count(threads), seed)
        reviewer = Reviewer(self.compiled, self.strategy, self._words, budget)
        recorded = recorded_moves(record, self.compiled.game, self.compiled.language)
        for move in recorded:
            reviewed = reviewer.review(move)
            self._progress("Reviewing", move.number, len(recorded))
            yield reviewed

    def _state_of(self, position: Position | str) -> tuple[CompiledGame, layout.GameState]:
        position = self._position(position)
        compiled = self._compiled_for(position)
        return compiled, compiled.state_of(position)

    def _compiled_for(self, position: Position) -> CompiledGame:
        """The engine's game, with another bonus if the position states one."""
        game, stated = self.compiled.game, position.board.game
        if stated == game or stated != with_bonus(game, stated.bonus):
            return self.compiled
        return self.compiled.with_values_of(self.compiled.language, stated)

    def _position(self, position: Position | str) -> Position:
        if isinstance(position, str):
            return Position.from_cgp(position, self.compiled.game, self.compiled.language)
        return position


def _require_above_zero(**limits: float | None) -> None:
    for name, value in limits.items():
        if value is not None and not value > 0:
            raise EngineError(f"{name} is {value!r}; give a number above zero")
