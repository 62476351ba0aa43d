"""The alphabet files of Quackle and MAGPIE, which put score and count in opposite orders."""

import re

from lexiconia.etl.diagnostics import Code, Place, UnreadableError
from lexiconia.etl.extract.draft import Draft, is_blank
from lexiconia.etl.extract.nodes import Text

_FIELD = re.compile(r'[^\s,;"]+')
_MAGPIE_BLANK = re.compile(r'[\s"]*\?[\s,;"]+\?[\s,;"]+\d')
_QUACKLE_ROW = re.compile(r"\s*[^\s,;]+\s+[^\s,;\d]+\s+\d+\s+\d+\s+[01]\s*")


def read_alphabet(draft: Draft) -> bool:
    """Read the file if it is one of the two, and say whether it was."""
    numbered = enumerate(draft.source.lines, 1)
    rows = [(number, line) for number, line in numbered if _FIELD.search(line) and line[0] != "#"]
    magpie = bool(rows and _MAGPIE_BLANK.match(rows[0][1]))
    if not magpie and not any(_QUACKLE_ROW.fullmatch(line) for _, line in rows[:2]):
        return False
    if not magpie and not any(line.lower().split()[0] == "blank" for _, line in rows):
        return False
    for number, line in rows:
        fields = [
            Text(found[0].strip("[]|"), Place(draft.file, number, found.start() + 1))
            for found in _FIELD.finditer(line)
        ]
        if not magpie and len(fields) >= 3 and is_blank(fields[0].value):
            draft.add_count(fields[0], fields[2])
            continue
        if len(fields) < 5:
            order = "count, score" if magpie else "score, count"
            hint = f"write tile, blank form, {order} and vowel (0 or 1)"
            raise UnreadableError(
                Code.WRONG_SHAPE, Place(draft.file, number), "this row is short", hint
            )
        letter = draft.mend(fields[0])
        count, score = fields[2:4] if magpie else fields[3:1:-1]
        draft.add_group(score, [letter], repeats_allowed=True)
        draft.add_count(letter, count)
        if fields[4].value == "1" and not is_blank(letter.value):
            draft.add_setting("vowels", letter)
        if not is_blank(letter.value):
            draft.add_setting("alphabet", letter)
    return True
