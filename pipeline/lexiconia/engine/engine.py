"""The engine as a program sees it: positions in, moves out, and no kernel in sight."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from lexiconia.engine import moves
from lexiconia.engine.compiled_game import Table
from lexiconia.engine.kernels import layout
from lexiconia.engine.move_notation import clue_of
from lexiconia.engine.moves import Move
from lexiconia.engine.search import analysis, review
from lexiconia.engine.search.analysis import Analysis
from lexiconia.engine.search.context import Search
from lexiconia.engine.selfplay import matches
from lexiconia.engine.selfplay.matches import Match
from lexiconia.engine.strategy import find_strategy
from lexiconia.engine.workers import Workers, thread_count
from lexiconia.errors import EngineError, NotationError
from lexiconia.files import folders
from lexiconia.files.folders import StrPath
from lexiconia.progress import Progress, silent
from lexiconia.scoring.board.position import Position
from lexiconia.scoring.game import Game
from lexiconia.scoring.records.gcg import Record
from lexiconia.scoring.words.word_list import WordList

_Budget = tuple[float | None, int | None, int, int | None]  # Seconds, iterations, seed, threads.


class Engine:
    """For one game and one word list, whose language it takes. Threads may share it.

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
        self._table = Table(game, words, progress)
        self._table.require_board()
        root = Path(artifacts or folders.ARTIFACTS)
        self._strategy, self.notes = find_strategy(words.language, root)
        self._words, self._progress = words, progress

    def moves(self, position: Position | str, limit: int | None = None) -> list[Move]:
        """Every legal play and exchange, the best by equity first, and last the pass."""
        position = self._position(position)
        return moves.ranked(self._table, self._strategy, position, limit)

    def best(self, position: Position | str) -> Move:
        """The first of `moves`, found without listing the others."""
        return moves.best(self._table, self._strategy, self._position(position))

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
        pairing = matches.Pairing.of(self._table, self._strategy, players, seed)
        pairing = replace(pairing, iterations=max(iterations or pairing.iterations, 1))
        with Workers(threads, scheduler, self._progress) as workers:
            return matches.play_match(pairing, games, workers, Path(gcg) if gcg else None)

    def analyze(
        self,
        position: Position | str,
        *,
        seconds: float | None = None,
        iterations: int | None = None,
        candidates: int = 10,
        plies: int = 2,
        last_move: str | None = None,
        seed: int = 0,
        threads: int | None = None,
    ) -> Analysis:
        """The best play by simulation, or by solving the pre-endgame or endgame.

        It stops at `seconds` or `iterations`, whichever comes first; with `iterations` alone the
        result is reproducible. The opponent's rack is not looked at, but inferred from `last_move`.
        """
        if (
            min(candidates, plies, 1 if iterations is None else iterations) < 1
            or (seconds or 1) < 0
        ):
            raise EngineError("candidates, plies, iterations and seconds must be above zero")
        position = self._position(position)
        budget = seconds, iterations, seed, threads
        return self._analyse(
            budget, position, last_move or position.last_move, None, candidates, plies
        )

    def _analyse(
        self,
        budget: "_Budget",
        position: Position,
        last_move: str | None,
        also: layout.Move | None,
        candidates: int = 10,
        plies: int = 2,
    ) -> Analysis:
        table, (seconds, iterations, seed, threads) = self._table, budget
        game = table.state(position)
        if game.racks[1].count == 0:
            raise NotationError("the game is over: the opponent has no tiles, and none are unseen")
        if position.scoreless_turns >= table.game.scoreless_turns:
            raise NotationError(
                f"the game is over after {table.game.scoreless_turns} scoreless turns"
            )
        if not seconds and not iterations:
            seconds = analysis.DEFAULT_SECONDS[analysis.method_for(table, game)]
        clue = clue_of(table, position, last_move)
        with Search(
            table, self._strategy, iterations, seconds, thread_count(threads), seed
        ) as search:
            return analysis.analyse(search, game, clue, candidates, plies, also)

    def _review(
        self,
        record: Record,
        seconds: float | None,
        iterations: int | None,
        seed: int,
        threads: int | None,
    ) -> Iterator[review.Verdict]:
        def analyse(position: Position, last: str | None, made: layout.Move | None) -> Analysis:
            found = self._analyse((seconds, iterations, seed, threads), position, last, made)
            if found.interrupted:
                raise KeyboardInterrupt
            return found

        for verdict in review.review(record, self._table, self._words, analyse):
            self._progress("Reviewing", verdict.line, record.events[-1].line)
            yield verdict

    def _position(self, position: Position | str) -> Position:
        if isinstance(position, str):
            return Position.from_cgp(position, self._table.game, self._table.language)
        return position
