"""Finding and changing the YAML keys that hold a table's values, in whichever form it is written.

A score may stand in a group (`10: [Q, Z]`), a map (`Q: 10`) or a row (`Q: {score: 10}`).
"""

import re
from collections.abc import Collection, Iterator
from typing import Any

from ruamel.yaml.comments import CommentedMap

from lexiconia.design.editing.yaml_file import in_brackets, written_key
from lexiconia.errors import LexiconiaError
from lexiconia.etl.cell_text import whole_number
from lexiconia.etl.extract.inheritance import AMENDMENT
from lexiconia.etl.reference.header_words import Role, as_one_word, means
from lexiconia.files.documents import LanguageDocument
from lexiconia.spelling import casing

_LETTER = re.compile(r"[^\s,;、，،]+")
_LETTERS = ("alphabet", "vowels", "omits")
_PLAIN = ("name", "aliases", "caveat", "derived", "house_rules", "independent_sources")

DESCRIPTIONS = {"source": "sources", **{key: key for key in (*_PLAIN, *_LETTERS)}}
"""A table's keys other than scores and counts, each with its name in the published document."""


class TableChanges:
    """Changes the YAML `root`, which builds to the language `old`, so that it builds to `new`.

    `elsewhere` are the keys that another file of the table holds, such as the scores in a sheet.
    That file is never rewritten: its scores and counts are overridden under `amends`, and its other
    keys stay as they are. `inherited` are the tiles of the table that this one extends.
    """

    def __init__(
        self,
        root: Any,
        old: LanguageDocument,
        new: LanguageDocument,
        elsewhere: Collection[str],
        inherited: Collection[str],
    ) -> None:
        self._root, self._old, self._new = root, old, new
        self._elsewhere, self._inherited = elsewhere, inherited

    def apply(self) -> None:
        """Make the changes. Raises LexiconiaError if tiles would have to change in a sheet."""
        self._change_scores()
        self._change_bag()
        self._change_totals()
        self._change_descriptions()
        self._change_spelling()
        self._change_examples()

    def _change_scores(self) -> None:
        old, new = self._old["letters"], self._new["letters"]
        changed = [
            tile for tile in [*self._new["alphabet"], *old] if old.get(tile) != new.get(tile)
        ]
        is_amended = "scores" in self._elsewhere or self._amended("scores")
        if not is_amended:
            changed = [
                x for x in changed if not self._changed_in_its_row(x, Role.SCORE, new.get(x))
            ]
        is_in_a_known_form = self._key("extends") or self._states(set(changed) & set(old))
        if is_amended or not is_in_a_known_form:
            if old.keys() != new.keys():
                tiles = " ".join(map(self._face, sorted(old.keys() ^ new.keys())))
                raise LexiconiaError(
                    f"{self._old['tag']} would gain or lose {tiles}, and its letters stand in a "
                    "file that no command rewrites; change them there by hand, and try again"
                )
            for tile in dict.fromkeys(changed):
                self._amend("scores", tile, old[tile], new[tile])
            return
        for tile in dict.fromkeys(changed):
            self._set_score(tile, new.get(tile))
        if self._key("extends"):
            removed = [tile for tile in self._inherited if tile not in new]
            if removed or self._key("remove"):
                self._set("remove", in_brackets(map(self._face, removed)) if removed else None)

    def _set_score(self, tile: str, score: int | None) -> None:
        for holder in self._holders():
            if (key := self._key_of_tile(holder, tile)) is not None:  # As in `Q: 10`.
                holder[key] = score
                if score is None:
                    del holder[key]
                return
        written = self._take_out(tile) or self._face(tile)
        if score is None:
            return
        holder = next((x for x in self._holders() if any(map(_is_a_score, x))), None)
        if holder is None and not self._key("extends"):
            self._holders()[0][written] = score
            return
        holder = self._section("scores") if holder is None else holder
        key = next((key for key in holder if whole_number(str(key)) == score), None)
        if key is None:
            scores = [
                (n, whole_number(str(x)) or 0) for n, x in enumerate(holder) if _is_a_score(x)
            ]
            lower = [n + 1 for n, other in scores if other < score]
            position = max(lower, default=scores[0][0] if scores else 0)
            holder.insert(position, score, in_brackets([written]))
        elif isinstance(group := holder[key], list):
            earlier = self._new["alphabet"][: self._new["alphabet"].index(tile)]
            after = [n + 1 for n, x in enumerate(group) if self._lower(x) in earlier]
            group.insert(max(after, default=0), written)
        else:
            holder[key] = f"{group}{', ' if ',' in str(group) else ' '}{written}"

    def _take_out(self, tile: str) -> str | None:
        """Remove a tile from its score groups. Return it as the author wrote it, as in `Ch`."""
        written = None

        def without(text: object) -> str:
            nonlocal written
            letters = _LETTER.findall(str(text))
            written = next((x for x in letters if self._lower(x) == tile), written)
            kept = [letter for letter in letters if self._lower(letter) != tile]
            return (", " if "," in str(text) else " ").join(kept)

        for holder in self._holders():
            for key in list(filter(_is_a_score, holder)):
                group = holder[key]
                if tile not in self._tiles_in(group):
                    continue
                if isinstance(group, list):
                    for n in [n for n, x in enumerate(group) if tile in self._tiles_in(x)][::-1]:
                        group[n] = without(group[n])
                        if not group[n]:
                            del group[n]
                else:
                    holder[key] = without(group)
                if not holder[key]:
                    del holder[key]
        return written

    def _change_bag(self) -> None:
        old, new = self._old["counts"] or {}, self._new["counts"] or {}
        changed = [
            x for x in dict.fromkeys([*self._new["alphabet"], *old]) if old.get(x) != new.get(x)
        ]
        stands_in_a_section = self._key("counts") or self._key("extends")
        is_amended = "counts" in self._elsewhere or self._amended("counts")
        for tile in changed:
            if not is_amended and self._changed_in_its_row(tile, Role.COUNT, new.get(tile)):
                continue
            if tile in old and tile in new and (is_amended or not stands_in_a_section):
                self._amend("counts", tile, old[tile], new[tile])
                continue
            key = self._key_of_tile(self._get("counts") or {}, tile)
            if tile in new:
                self._section("counts", in_brackets({}))[key or self._face(tile)] = new[tile]
            elif key is not None:
                del self._get("counts")[key]
        if (blanks := self._new["blanks"]) != self._old["blanks"]:
            if "blanks" in self._elsewhere or self._amended("blanks"):
                self._amend("blanks", None, self._old["blanks"], blanks)
            elif (key := self._key_of_tile(self._get("counts") or {}, "?")) is not None:
                self._get("counts")[key] = blanks
            else:
                self._set("blanks", blanks)

    def _changed_in_its_row(self, tile: str, role: Role, value: int | None) -> bool:
        """Set a value where each tile has a row of its own, as in `Q: {score: 10, count: 1}`."""
        for name, row in _mappings_in(self._root):
            names = [name, *(row[key] for key in row if _is_named(key, Role.LETTER))]
            keys = [key for key in row if _is_named(key, role)]
            if value is not None and len(keys) == 1 and tile in map(self._lower, names):
                row[keys[0]] = value
                return True
        return False

    def _amend(self, field: str, tile: str | None, old: int, new: int) -> None:
        holder, key = self._section("amends"), field
        if tile is not None:
            holder = holder.setdefault(field, CommentedMap())
            key = self._key_of_tile(holder, tile) or self._face(tile)
        if earlier := AMENDMENT.fullmatch(str(holder.get(key))):
            old = int(earlier["old"])
        holder[key] = f"{old} -> {new}"
        if old == new:
            del holder[key]
            if not self._get("amends").get(field):
                self._get("amends").pop(field, None)
            if not self._get("amends"):
                self._set("amends", None)

    def _change_totals(self) -> None:
        counts, totals = self._new["counts"] or {}, self._get("totals") or {}
        sums = {
            "tiles": sum(counts.values()) + self._new["blanks"],
            "points": sum(count * self._new["letters"][tile] for tile, count in counts.items()),
        }
        for key in totals:
            if whole_number(str(totals[key])) != sums[key.lower()]:
                totals[key] = sums[key.lower()]

    def _change_descriptions(self) -> None:
        old, new = dict(self._old), dict[str, Any](self._new)
        for key, field in DESCRIPTIONS.items():
            value = new.get(field)
            if value == old.get(field) or key in self._elsewhere:
                continue
            if key in _LETTERS:
                # If the table omits this key, the build's default takes care of new tiles.
                if self._key(key) or self._old["letters"].keys() == self._new["letters"].keys():
                    self._set(key, in_brackets(map(self._face, value or ())))
            elif isinstance(listed := self._get(key), list):
                _make_equal(listed, value or [])
            else:
                self._set(key, value)

    def _change_spelling(self) -> None:
        for key in {**self._old["spelling"], **self._new["spelling"]}:
            value = self._new["spelling"].get(key, [])
            if (value or None) != (self._old["spelling"].get(key) or None):
                written = value if isinstance(value, str) else in_brackets(value)
                self._section("spelling")[key] = written

    def _change_examples(self) -> None:
        old = {example["word"]: example for example in self._old["examples"]}
        new = {example["word"]: example for example in self._new["examples"]}
        stated = self._get("examples") or {}
        for word in list(stated):
            if not (example := new.get(str(word))):
                del stated[word]
            elif example != old.get(str(word)):
                has_a_score = "=" in str(stated[word])
                if has_a_score or example["tiles"] != old[str(word)]["tiles"]:
                    score = f" = {example['score']}" if has_a_score else ""
                    stated[word] = " ".join(example["tiles"]) + score
        for word in (word for word in new if word not in old):
            self._section("examples")[word] = " ".join(new[word]["tiles"])

    def _holders(self) -> list[Any]:
        """The mappings in which scores may stand."""
        section = self._get("scores")
        return [section, self._root] if isinstance(section, CommentedMap) else [self._root]

    def _states(self, tiles: set[str]) -> bool:
        """Whether the scores stand in groups or in a map, and these tiles are among them."""
        stated = {
            tile
            for holder in self._holders()
            for key, value in holder.items()
            if _is_a_score(key) or not isinstance(value, CommentedMap)
            for tile in (self._tiles_in(value) if _is_a_score(key) else [self._lower(key)])
        }
        return tiles <= stated and not stated.isdisjoint(self._old["letters"])

    def _tiles_in(self, group: object) -> list[str]:
        texts = group if isinstance(group, list) else [group]
        return [self._lower(letter) for text in texts for letter in _LETTER.findall(str(text))]

    def _key_of_tile(self, holder: Any, tile: str) -> Any:
        return next((key for key in holder if self._lower(key) == tile), None)

    def _amended(self, field: str) -> bool:
        return field in (self._get("amends") or ())

    def _key(self, name: str) -> Any:
        return written_key(self._root, name)

    def _get(self, name: str) -> Any:
        return self._root.get(self._key(name))

    def _set(self, name: str, value: object) -> None:
        if value is None:
            self._root.pop(self._key(name), None)
        else:
            self._root[self._key(name) or name] = value

    def _section(self, name: str, empty: CommentedMap | None = None) -> Any:
        if self._get(name) is None:
            self._set(name, CommentedMap() if empty is None else empty)
        return self._get(name)

    def _lower(self, letter: object) -> str:
        return casing.lower(str(letter), self._old["spelling"]["case"])

    def _face(self, tile: str) -> str:
        return casing.face(tile, self._new["spelling"]["case"])


def _is_a_score(key: object) -> bool:
    return whole_number(str(key)) is not None


def _is_named(key: object, role: Role) -> bool:
    return means(as_one_word(str(key)), role)


def _mappings_in(node: Any, depth: int = 2) -> Iterator[tuple[Any, CommentedMap]]:
    """The mappings within a mapping or a list, each with its key there."""
    for key, child in node.items() if isinstance(node, CommentedMap) else enumerate(node):
        if isinstance(child, CommentedMap):
            yield key, child
        if depth > 1 and isinstance(child, CommentedMap | list):
            yield from _mappings_in(child, depth - 1)


def _make_equal(listed: list[Any], wanted: list[str]) -> None:
    """Change a list item by item, so that those which stay keep their comments."""
    for index in reversed(range(len(listed))):
        if str(listed[index]) not in wanted:
            del listed[index]
    for index, text in enumerate(wanted):
        if text not in map(str, listed):
            listed.insert(index, text)
