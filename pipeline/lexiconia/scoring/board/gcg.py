"""Reading recorded games in GCG, the usual format, with the quirks of the programs that write it.

A line is a turn, as in `>anna: AHNORST 8F HORN +14 14`, or a pragma, as in `#player1 anna Anna`.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from lexiconia.errors import NotationError, quote, visible
from lexiconia.files.text import encoding_of, unix_lines
from lexiconia.scoring.notation import split_first_word
from lexiconia.scoring.peer_names import game_of_board

# Limits against huge files. A real game has about 30 turns of about 40 characters.
_MOST_BYTES = 4_000_000
_MOST_TURNS = 50_000
_MOST_PLAYERS = 100
_LONGEST_TURN = 1_000


class Kind(StrEnum):
    """What happened in a turn."""

    PLACEMENT = "placement"
    EXCHANGE = "exchange"
    PASS = "pass"
    WITHDRAWAL = "withdrawal"
    ADJUSTMENT = "adjustment"  # A challenge bonus or a time penalty, which is taken on trust.
    LAST_RACK = "last rack"


@dataclass(frozen=True)
class Event:
    """One turn as it is recorded. `total` is the player's score after it."""

    line: int
    player: str
    kind: Kind
    rack: str  # As far as it is known.
    move: str
    score: int
    total: int


@dataclass(frozen=True)
class Record:
    """A recorded game. Of each pragma, the first value is kept."""

    file: str
    pragmas: dict[str, str]
    events: list[Event]

    @property
    def game_name(self) -> str:
        """The name of the game whose board the record states, or else `classic`."""
        usual = "super" if self.pragmas.get("game-type") == "classic_super" else "classic"
        return game_of_board(self.pragmas.get("board-layout") or usual)


_DECLARED_ENCODING = re.compile(rb"\s*#character-encoding[ \t]+([ -~]+)")
_BETWEEN_BARS = re.compile(r"\|([^|\s]+)\|")  # Quackle's |CH| is our [CH].
_FIGURES = r"([-+]{0,2}[0-9]{1,6}) ([-+]?[0-9]{1,6})(?: .*)?"  # Words may follow the total.
_MOVES = {
    Kind.WITHDRAWAL: r"--",
    Kind.PASS: r"-|-0|\((?i:pass)\)",
    Kind.EXCHANGE: r"-\S+",
    Kind.ADJUSTMENT: r"\((?:challenge|time)\)",
    Kind.LAST_RACK: r"\(\S*\)",
    Kind.PLACEMENT: r"(?:[0-9]{1,2}[A-Za-z]|[A-Za-z][0-9]{1,2}) \S+",
}


def read_gcg(path: Path) -> Record:
    """Read a GCG file. Raises NotationError, which names the line."""
    try:
        with path.open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise NotationError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > _MOST_BYTES:
        raise _too_large(str(path), f"{_MOST_BYTES // 10**6} MB")
    return parse_gcg(_decoded(content, path), visible(str(path)))


def _decoded(content: bytes, path: Path) -> str:
    """Try Unicode first. GCG's default is ISO 8859-1, but most files are undeclared UTF-8."""
    with suppress(UnicodeDecodeError):
        return content.decode(encoding_of(content))
    declared = _DECLARED_ENCODING.match(content)
    name = declared[1].decode().strip() if declared else "latin-1"
    try:
        # It is not valid UTF-8, so if it declares that, an editor has re-saved it as Latin-1.
        return content.decode("latin-1" if name.lower() in ("utf-8", "utf8") else name)
    except (LookupError, UnicodeError) as error:
        raise NotationError(
            f"{path}:1: the file cannot be read as {quote(name)}, which it declares; "
            "save it as UTF-8"
        ) from error


def parse_gcg(text: str, file: str) -> Record:
    """Read the text of a GCG file. `file` names it in messages."""
    record = Record(file, pragmas={}, events=[])
    in_note = False  # A note may go on over several lines, and those may start with `>`.
    for number, line in enumerate(map(str.strip, unix_lines(text).split("\n")), start=1):
        if line.startswith("#"):
            name, value = split_first_word(line.removeprefix("#"))
            record.pragmas.setdefault(name.lower(), value)
            in_note = name == "note"
        elif line.startswith(">") and (event := _event(line, number)):
            record.events.append(event)
            if len(record.events) > _MOST_TURNS:
                raise _too_large(file, f"{_MOST_TURNS:,} turns")
            in_note = False
        elif re.match(r">\S+:", line) or (line.startswith(">") and not in_note):
            raise NotationError(
                f"{file}:{number}: {quote(line)} is not a turn; expected the form "
                "'>name: RACK 8D WORD +24 24'"
            )
    if not record.events and "player1" not in record.pragmas:
        raise NotationError(f"{file} is not a game in GCG: it has no players and no turns")
    if len({event.player for event in record.events}) > _MOST_PLAYERS:
        raise _too_large(file, f"{_MOST_PLAYERS} players")
    return record


def _too_large(file: str, limit: str) -> NotationError:
    return NotationError(
        f"{file} has more than {limit}, which is the limit for a recorded game; "
        "give one game in GCG"
    )


def _event(line: str, number: int) -> Event | None:
    if len(line) > _LONGEST_TURN:
        return None
    player, _, rest = line.removeprefix(">").partition(":")
    rest = _BETWEEN_BARS.sub(r"[\1]", rest)
    for kind, pattern in _MOVES.items():
        if found := re.fullmatch(rf"(?:(\S+) )?({pattern}) {_FIGURES}", " ".join(rest.split())):
            rack, move, score, total = found.groups(default="")
            # Quackle writes UNKNOWN for a missing rack here. In other turns it could be 7 real
            # tiles.
            if kind == Kind.ADJUSTMENT and rack == "UNKNOWN":
                rack = ""
            points = int(score.lstrip("+-"))  # Some programs write a loss as +-5.
            if "-" in score:
                points = -points
            return Event(number, player.strip(), kind, rack, move, points, int(total))
    return None
