"""The engine as a program sees it: positions in, moves out, and no kernel in sight."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from lexiconia.engine import moves
from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.moves import Move
from lexiconia.engine.search import analysis, review
from lexiconia.engine.search.budget import Budget
from lexiconia.engine.search.results import Analysis
from lexiconia.engine.selfplay.matches import Match, play_match
from lexiconia.engine.selfplay.pairing import Pairing
from lexiconia.engine.strategy import find_strategy
from lexiconia.engine.workers import Workers, thread_count
from lexiconia.errors import EngineError
from lexiconia.files import folders
from lexiconia.files.folders import StrPath
from lexiconia.progress import Progress, silent
from lexiconia.scoring.board.position import Position
from lexiconia.scoring.game import Game
from lexiconia.scoring.records.gcg import Record
from lexiconia.scoring.words.word_list import WordList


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
        self.compiled.state_of(position)
        return position

    def moves(self, position: Position | str, limit: int | None = None) -> list[Move]:
        """List every legal play and exchange, the best by equity first, and last the pass."""
        state = self.compiled.state_of(self._position(position))
        ranked = moves.ranked(self.compiled, self.strategy.record(), state, limit)
        return [moves.describe(self.compiled, state, move) for move in ranked]

    def best(self, position: Position | str) -> Move:
        """Find the first of `moves`, without listing the others."""
        state = self.compiled.state_of(self._position(position))
        move = moves.best(self.compiled, self.strategy.record(), state)
        return moves.describe(self.compiled, state, move)

    def play_scores(self, position: Position | str) -> list[int]:
        """List the score of every legal play, in no order. This is far quicker than `moves`."""
        state = self.compiled.state_of(self._position(position))
        scores: list[int] = moves.all_plays(self.compiled, state).score.tolist()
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
    ) -> Match:
        """Play whole games. The result depends on the seed, and not on where they are played.

        `gcg` names a folder to record them in; `scheduler` is the address of a Dask cluster;
        `iterations` is the budget of the search player.
        """
        pairing = Pairing.of(self.compiled, self.strategy, players, seed)
        if iterations:
            pairing = replace(pairing, iterations=max(iterations, 1))
        with Workers(threads, scheduler, self._progress) as workers:
            return play_match(pairing, games, workers, gcg=Path(gcg) if gcg else None)

    def analyze(
        self,
        position: Position | str,
        *,
        seconds: float | None = None,
        iterations: int | None = None,
        candidates: int = analysis.CANDIDATES,
        plies: int = analysis.PLIES,
        last_move: str | None = None,
        seed: int = 0,
        threads: int | None = None,
    ) -> Analysis:
        """Find the best play by simulation, or by solving the pre-endgame or endgame.

        It stops at `seconds` or `iterations`, whichever comes first; with `iterations` alone the
        result is reproducible. The opponent's rack is not looked at, but inferred from `last_move`.
        """
        too_few = candidates < 1 or plies < 1 or (iterations is not None and iterations < 1)
        if too_few or (seconds is not None and seconds < 0):
            raise EngineError("candidates, plies, iterations and seconds must be above zero")
        position = self._position(position)
        if last_move:
            position = replace(position, last_move=last_move)
        budget = Budget(iterations, seconds, thread_count(threads), seed)
        return analysis.analyse(
            self.compiled, self.strategy, position, budget, candidates=candidates, plies=plies
        )

    def review(
        self,
        record: Record,
        *,
        seconds: float | None = None,
        iterations: int | None = None,
        seed: int = 0,
        threads: int | None = None,
    ) -> Iterator[review.Verdict]:
        """Compare each move of a recorded game with what `analyze` finds on this budget."""
        budget = Budget(iterations, seconds, thread_count(threads), seed)
        reviewer = review.Reviewer(self.compiled, self.strategy, self._words, budget)
        for verdict in reviewer.verdicts(record):
            self._progress("Reviewing", verdict.line, record.events[-1].line)
            yield verdict

    def _position(self, position: Position | str) -> Position:
        if isinstance(position, str):
            return Position.from_cgp(position, self.compiled.game, self.compiled.language)
        return position
