"""Re-scoring a recorded game, turn by turn."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from lexiconia.errors import IllegalPlayError, NotationError
from lexiconia.scoring.board.board import Board, rack_tile
from lexiconia.scoring.game import Game
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import BLANK, Play, write_rack
from lexiconia.scoring.rack import read_rack
from lexiconia.scoring.records.gcg import Event, Kind, Record


@dataclass(frozen=True)
class Turn:
    """An event, with the game as it stood just before, and where the record disagrees."""

    event: Event
    board: Board
    rack: tuple[str, ...]
    play: Play | None
    totals: dict[str, int]
    faults: list[str]


def replay(record: Record, game: Game, language: Language) -> Iterator[Turn]:
    referee = _Referee(record, game, language)
    for event in record.events:
        try:
            yield referee.judge(event)
        except NotationError as error:
            advice = "; if the game is in another language, name it with -l"
            raise NotationError(f"{record.file}:{event.line}: {error}{advice}") from error


class _Referee:
    def __init__(self, record: Record, game: Game, language: Language) -> None:
        self._language, self._board = language, Board(game, language)
        self._last_play: tuple[str, Board, int] | None = None  # Who, on which board, for how much.
        self._recorded: dict[str, int] = {}
        # After a slip, a player's next total may build on the written figure or on the right one.
        self._totals: dict[str, set[int]] = defaultdict(lambda: {0})
        self._bracketed = any("[" in event.rack + event.move for event in record.events)
        penalised = any(e.kind == Kind.LAST_RACK and e.score < 0 for e in record.events)
        self._going_out = 1 if penalised or game.going_out == "transfer" else 2

    def judge(self, event: Event) -> Turn:
        play = None
        if event.kind == Kind.PLACEMENT:
            play = Play.parse(event.move, self._language, join_digraphs=not self._bracketed)
        turn = Turn(event, self._board, self._tiles(event.rack), play, dict(self._recorded), [])
        due, detail = self._score(turn)
        # Some programs write a withdrawal as +0, and take the points off the total alone.
        if due != event.score and not (event.kind == Kind.WITHDRAWAL and event.score == 0):
            turn.faults.append(f"recorded {event.score:+}, but it scores {due:+}{detail}")
        before = self._totals[event.player]
        possible = {total + points for total in before for points in (due, event.score)}
        if event.total in possible:
            possible = {event.total}
        else:
            expected = self._recorded.get(event.player, 0) + due
            turn.faults.append(f"the total is recorded as {event.total}, but comes to {expected}")
        self._totals[event.player] = possible | {event.total}
        self._recorded[event.player] = event.total
        return turn

    def _score(self, turn: Turn) -> tuple[int, str]:
        event = turn.event
        if turn.play:
            return self._place(turn, turn.play)
        if event.kind == Kind.WITHDRAWAL:
            if self._last_play is None or self._last_play[0] != event.player:
                turn.faults.append("there is no play of this player's to withdraw")
                return event.score, ""
            (_, self._board, points), self._last_play = self._last_play, None
            return -points, ""
        if event.kind == Kind.LAST_RACK:
            tiles = self._tiles(event.move.strip("()"))
            value = sum(self._language.values[tile] for tile in tiles if tile != BLANK)
            return -value if event.score < 0 else self._going_out * value, ""
        return event.score if event.kind == Kind.ADJUSTMENT else 0, ""

    def _place(self, turn: Turn, play: Play) -> tuple[int, str]:
        event, board = turn.event, self._board.copy()
        try:
            score = board.play(play)
        except IllegalPlayError as error:
            turn.faults.append(f"{event.move} is illegal: {error}")
            self._last_play = event.player, self._board, event.score
            return event.score, ""
        used = Counter(rack_tile(t) for at, t in board.tiles.items() if at not in turn.board.tiles)
        lacking = used - Counter(turn.rack)
        # A short rack may be one that is only partly known.
        if lacking.total() > board.game.rack_size - len(turn.rack) and lacking:
            tiles = write_rack(tuple(lacking.elements()), self._language)
            turn.faults.append(f"{event.move} uses tiles that are not on the rack: {tiles}")
        self._last_play, self._board = (event.player, self._board, event.score), board
        return score.total, f" ({score})"

    def _tiles(self, text: str) -> tuple[str, ...]:
        # Some programs write _ for a tile that was not seen.
        return read_rack(text.replace("_", ""), self._language, join_digraphs=False)
