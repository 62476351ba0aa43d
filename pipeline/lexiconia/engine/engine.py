"""The engine as a program sees it: positions in, moves out, and no kernel in sight."""

from collections.abc import Sequence
from pathlib import Path

from lexiconia.engine import matches, moves
from lexiconia.engine.matches import Match
from lexiconia.engine.moves import Move
from lexiconia.engine.strategy import find_strategy
from lexiconia.engine.table import Table
from lexiconia.engine.workers import Workers
from lexiconia.scoring import folders
from lexiconia.scoring.folders import StrPath
from lexiconia.scoring.game import Game
from lexiconia.scoring.position import Position
from lexiconia.scoring.progress import Progress, silent
from lexiconia.scoring.wordlist import WordList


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
        self._progress = progress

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
        seed: int = 0,
        threads: int | None = None,
        scheduler: str | None = None,
        gcg: StrPath | None = None,
    ) -> Match:
        """Play whole games. The result depends on the seed, and not on where they are played.

        `gcg` names a folder to record them in; `scheduler` is the address of a Dask cluster.
        """
        pairing = matches.Pairing.of(self._table, self._strategy, players, seed)
        with Workers(threads, scheduler, self._progress) as workers:
            return matches.play_match(pairing, games, workers, Path(gcg) if gcg else None)

    def _position(self, position: Position | str) -> Position:
        if isinstance(position, str):
            return Position.from_cgp(position, self._table.game, self._table.language)
        return position
