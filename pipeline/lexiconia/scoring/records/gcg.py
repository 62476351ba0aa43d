"""Reading recorded games in GCG, as real files have it."""

import re
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from lexiconia.errors import NotationError, quote, visible
from lexiconia.files.text import unicode_encoding, unix_lines


class Kind(StrEnum):
    PLACEMENT = "placement"
    EXCHANGE = "exchange"
    PASS = "pass"
    WITHDRAWAL = "withdrawal"
    ADJUSTMENT = "adjustment"  # A challenge bonus or a time penalty: the board cannot confirm it.
    LAST_RACK = "last rack"


@dataclass(frozen=True)
class Event:
    line: int
    player: str
    kind: Kind
    rack: str  # As far as it is known.
    move: str
    score: int
    total: int


@dataclass(frozen=True)
class Record:
    file: str
    pragmas: dict[str, str]
    events: list[Event]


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
    try:
        content = path.read_bytes()
    except OSError as error:
        raise NotationError(f"cannot read {path}: {error.strerror}") from error
    try:  # The format says ISO 8859-1 unless declared, but real files are UTF-8 without saying so.
        text = content.decode(unicode_encoding(content))
    except UnicodeDecodeError:
        text = content.decode("latin-1")
    return parse_gcg(text, visible(str(path)))


def parse_gcg(text: str, file: str) -> Record:
    record, in_note = Record(file, {}, []), False
    for number, line in enumerate(map(str.strip, unix_lines(text).split("\n")), 1):
        if line.startswith("#"):
            name, value = [*line[1:].split(maxsplit=1), "", ""][:2]
            record.pragmas.setdefault(name.lower(), value)
            in_note = name == "note"
        elif line.startswith(">") and (event := _event(line, number)):
            record.events.append(event)
            in_note = False
        elif re.match(r">\S+:", line) or (line.startswith(">") and not in_note):
            raise NotationError(
                f"{file}:{number}: {quote(line)} is not a turn; expected the form "
                "'>name: RACK 8D WORD +24 24'"
            )
    if not record.events and "player1" not in record.pragmas:
        raise NotationError(f"{file} is not a game in GCG: it has no players and no turns")
    return record


def _event(line: str, number: int) -> Event | None:
    player, _, rest = line[1:].partition(":")
    for kind, move in _MOVES.items():
        if found := re.fullmatch(rf"(?:(\S+) )?({move}) {_FIGURES}", " ".join(rest.split())):
            rack, written, score, total = found.groups("")
            points = int(score.lstrip("+-")) * (-1 if "-" in score else 1)
            return Event(number, player.strip(), kind, rack, written, points, int(total))
    return None
