"""Replaying a recorded game: checking each turn's score, and the position before each move."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from lexiconia.errors import IllegalPlayError, NotationError
from lexiconia.scoring.board.board import Board, rack_tile
from lexiconia.scoring.board.gcg import Event, Kind, Record
from lexiconia.scoring.board.position import Position
from lexiconia.scoring.game import Game
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import BLANK, Play, write_rack
from lexiconia.scoring.rack import read_rack

# Each wrong total in a row can double the totals accepted next. This allows for six in a row.
_MOST_POSSIBLE_TOTALS = 128

_MOVES = (Kind.PLACEMENT, Kind.EXCHANGE, Kind.PASS)
_UNSEEN = "_"  # Some programs write it for a tile that was not seen.
_NUMBER_OF_TILES = re.compile("[0-9]{1,3}")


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
    """The points that a turn should have scored, with the itemised score of a placement."""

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
        # After a mistake, a player's next total may continue from the recorded figure or from the
        # right one. Accept both, so that one mistake is reported once.
        self._possible_totals: dict[str, list[int]] = defaultdict(lambda: [0])
        self._brackets_digraphs = any("[" in event.rack + event.move for event in record.events)
        # Going out earns twice the opponent's rack, or once if the opponent also loses its value.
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
            # The correct total is first, so it is never cut off.
            kept = list(dict.fromkeys(possible))[:_MOST_POSSIBLE_TOTALS]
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
        text = text.replace(_UNSEEN, "")
        tiles = read_rack(text, self._language, join_digraphs=False)
        if len(tiles) > self._board.game.rack_size and not self._brackets_digraphs:
            return read_rack(text, self._language, join_digraphs=True)
        return tiles


@dataclass(frozen=True)
class RecordedMove:
    """A play, an exchange or a pass. They are numbered from 1, through both players' turns."""

    number: int
    turn: Turn
    is_withdrawn: bool
    scoreless_turns: int
    last_move: str | None

    def move(self) -> Play | tuple[str, ...] | None:
        """The play, or the tiles exchanged: () for a pass, None if only their number is known."""
        if self.turn.play:
            return self.turn.play
        if self.turn.event.kind == Kind.PASS:
            return ()
        exchanged = self.turn.event.move.removeprefix("-")
        if exchanged.isdecimal() or _UNSEEN in exchanged:
            return None
        return read_rack(exchanged, self.turn.board.language, join_digraphs=False)

    def position(self) -> Position:
        """The position before the move. Raises NotationError if nothing is known of the rack."""
        turn, move = self.turn, self.move()
        if isinstance(move, Play):
            shown = Counter(map(rack_tile, turn.board.placement(move).tiles.values()))
        else:
            shown = Counter(move)
        rack = tuple((Counter(turn.rack) | shown).elements())
        if not rack:
            raise NotationError("the rack is not known")
        mine = turn.totals.get(turn.event.player, 0)
        theirs = sum(turn.totals.values()) - mine
        return Position(
            turn.board, (rack, ()), (mine, theirs), self.scoreless_turns, self.last_move
        )


def recorded_moves(record: Record, game: Game, language: Language) -> list[RecordedMove]:
    """List the moves of a game. Raises NotationError, which names the line."""
    turns = list(replay(record, game, language))
    moves: list[RecordedMove] = []
    scoreless, last_move = 0, None
    for index, turn in enumerate(turns):
        if turn.event.kind not in _MOVES:
            continue
        following = turns[index + 1 : index + 2]
        is_withdrawn = any(later.event.kind == Kind.WITHDRAWAL for later in following)
        moves.append(RecordedMove(len(moves) + 1, turn, is_withdrawn, scoreless, last_move))
        scoreless = scoreless + 1 if is_withdrawn or not turn.event.score else 0
        last_move = None if is_withdrawn else _as_the_opponent_saw(turn)
    return moves


def exchange_size(tiles: str, language: Language) -> int:
    """How many tiles an exchange gives back, whether it names them or only their number."""
    if _NUMBER_OF_TILES.fullmatch(tiles):
        return int(tiles)
    seen = read_rack(tiles.replace(_UNSEEN, ""), language, join_digraphs=False)
    return len(seen) + tiles.count(_UNSEEN)


def _as_the_opponent_saw(turn: Turn) -> str | None:
    """The move as CGP's `lm` has it: `8D WO.D`, or `-3` for an exchange. None for a pass."""
    language, play = turn.board.language, turn.play
    try:
        if play:
            laid = turn.board.placement(play).tiles
            squares = (play.start.step(play.across, step) for step in range(len(play.tiles)))
            return replace(play, tiles=tuple(map(laid.get, squares))).to_text(language)
        if turn.event.kind == Kind.PASS:
            return None
        count = exchange_size(turn.event.move.removeprefix("-"), language)
    except (IllegalPlayError, NotationError):
        return None  # The fault is reported with the turn itself.
    return f"-{count}" if 0 < count <= turn.board.game.rack_size else None
