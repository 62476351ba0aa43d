"""Re-scoring a recorded game, turn by turn."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from lexiconia.errors import IllegalPlayError, NotationError
from lexiconia.scoring.board.board import Board, rack_tile
from lexiconia.scoring.game import Game
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import BLANK, Play, write_rack
from lexiconia.scoring.rack import read_rack
from lexiconia.scoring.records.gcg import Event, Kind, Record

# Each slip in a row may double the totals that could follow. This many cover six slips.
_MOST_POSSIBLE_TOTALS = 128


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
    """Play a record through, and yield each turn with its faults. Raises NotationError."""
    referee = _Referee(record, game, language)
    for event in record.events:
        try:
            yield referee.judge(event)
        except NotationError as error:
            advice = "; if the game is in another language, name it with -l"
            raise NotationError(f"{record.file}:{event.line}: {error}{advice}") from error


class _Due(NamedTuple):
    """The points that a turn should have scored, and how a placement comes to them."""

    points: int
    working: str = ""


class _LastPlay(NamedTuple):
    """What is needed to take a play back after a challenge."""

    player: str
    board_before: Board
    recorded_points: int


class _Referee:
    """Keeps the board and the totals while the events of one record are judged in order."""

    def __init__(self, record: Record, game: Game, language: Language) -> None:
        self._language = language
        self._board = Board(game, language)
        self._last_play: _LastPlay | None = None
        self._recorded_totals: dict[str, int] = {}
        # After a slip, a player's next total may build on the recorded figure or on the right one.
        self._possible_totals: dict[str, list[int]] = defaultdict(lambda: [0])
        self._brackets_digraphs = any("[" in event.rack + event.move for event in record.events)
        # Where the loser's rack is taken off their score, the winner gets it only once.
        deducts_last_rack = any(e.kind == Kind.LAST_RACK and e.score < 0 for e in record.events)
        self._last_rack_factor = 1 if deducts_last_rack or game.going_out == "transfer" else 2

    def judge(self, event: Event) -> Turn:
        play = None
        if event.kind == Kind.PLACEMENT:
            play = Play.parse(event.move, self._language, join_digraphs=not self._brackets_digraphs)
        rack = self._read_rack(event.rack)
        turn = Turn(event, self._board, rack, play, dict(self._recorded_totals), faults=[])
        due = self._due(turn)
        # Some programs write a withdrawal as +0, and take the points off the total alone.
        is_unscored_withdrawal = event.kind == Kind.WITHDRAWAL and event.score == 0
        if due.points != event.score and not is_unscored_withdrawal:
            turn.faults.append(
                f"recorded {event.score:+}, but it scores {due.points:+}{due.working}"
            )
        self._check_total(turn, due.points)
        return turn

    def _check_total(self, turn: Turn, due: int) -> None:
        event = turn.event
        before = self._possible_totals[event.player]
        possible = [total + points for total in before for points in (due, event.score)]
        if event.total in possible:
            self._possible_totals[event.player] = [event.total]
        else:
            expected = self._recorded_totals.get(event.player, 0) + due
            turn.faults.append(f"the total is recorded as {event.total}, but comes to {expected}")
            kept = list(dict.fromkeys(possible))[:_MOST_POSSIBLE_TOTALS]  # The right one is first.
            self._possible_totals[event.player] = [*kept, event.total]
        self._recorded_totals[event.player] = event.total

    def _due(self, turn: Turn) -> _Due:
        event = turn.event
        if turn.play:
            return self._place(turn, turn.play)
        if event.kind == Kind.WITHDRAWAL:
            return self._withdraw(turn)
        if event.kind == Kind.LAST_RACK:
            tiles = self._read_rack(event.move.strip("()"))
            value = sum(self._language.values[tile] for tile in tiles if tile != BLANK)
            return _Due(-value if event.score < 0 else self._last_rack_factor * value)
        if event.kind == Kind.ADJUSTMENT:
            return _Due(event.score)
        return _Due(0)

    def _place(self, turn: Turn, play: Play) -> _Due:
        event = turn.event
        self._last_play = _LastPlay(event.player, self._board, event.score)
        board = self._board.copy()
        try:
            score = board.play(play)
        except IllegalPlayError as error:
            turn.faults.append(f"{event.move} is illegal: {error}")
            return _Due(event.score)
        self._board = board
        used = Counter(map(rack_tile, turn.board.placement(play).tiles.values()))
        lacking = used - Counter(turn.rack)
        unknown = board.game.rack_size - len(turn.rack)  # A short rack may be only partly known.
        if lacking and lacking.total() > unknown:
            tiles = write_rack(tuple(lacking.elements()), self._language)
            turn.faults.append(f"{event.move} uses tiles that are not on the rack: {tiles}")
        return _Due(score.total, working=f" ({score})")

    def _withdraw(self, turn: Turn) -> _Due:
        last = self._last_play
        if last is None or last.player != turn.event.player:
            turn.faults.append("there is no play of this player's to withdraw")
            return _Due(turn.event.score)
        self._board = last.board_before
        self._last_play = None
        return _Due(-last.recorded_points)

    def _read_rack(self, text: str) -> tuple[str, ...]:
        # Some programs write _ for a tile that was not seen.
        return read_rack(text.replace("_", ""), self._language, join_digraphs=False)
