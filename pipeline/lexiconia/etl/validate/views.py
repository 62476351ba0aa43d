"""The frames that the schemas check: what was written, beside the facts to hold it against.

A view gives no verdict. Its file in schemas/frames says what its columns are.
"""

import statistics

import pandas as pd

from lexiconia.etl.frames import Column, Kind, by_language, column, frame, lookup, tuples
from lexiconia.etl.keys import holds, keys_of
from lexiconia.etl.transform.letters import lower_case, table_settings, whole_numbers
from lexiconia.etl.transform.settings import stated_example, synergies
from lexiconia.etl.validate.evidence import Evidence, Part, for_each_language
from lexiconia.files.artifacts import values_hash
from lexiconia.files.documents import LetterValues
from lexiconia.spelling import tags

_REPEATS = ["kind", "language", "key", "letter", "form", "place"]


def names(evidence: Evidence) -> pd.DataFrame:
    """Each input, with its name under `game` or `tag`."""
    inputs = evidence.inputs
    is_game = inputs["kind"] == Kind.GAME
    return inputs.assign(game=inputs["name"].where(is_game), tag=inputs["name"].mask(is_game))


def stated_tags(evidence: Evidence) -> pd.DataFrame:
    """The `language` key of each table that has one."""
    return table_settings(evidence.sound_settings, "language")


def aliases(evidence: Evidence) -> pd.DataFrame:
    """Each alias, with the table that it finds: the first that claims it."""
    rows = table_settings(evidence.sound_settings, "aliases")
    owners: dict[str, str] = {}
    claims = tuples(rows, "language", "value")
    first = (owners.setdefault(tags.canonical(alias), tag) for tag, alias in claims)
    return rows.assign(first_owner=column(first, like=rows))


def single_values(evidence: Evidence) -> pd.DataFrame:
    """The settings of tables whose key takes one value."""
    shapes = keys_of(Kind.TABLE).items()
    keys = [
        key for key, shape in shapes if not holds(shape, "array") and not holds(shape, "object")
    ]
    return table_settings(evidence.sound_settings, *keys)


def languages(evidence: Evidence) -> pd.DataFrame:
    """Each table as a whole, at the place of its first letter, with the letters it omits."""
    rows = evidence.letters.drop_duplicates("language")[["language", "letter", "place"]]
    omitted = table_settings(evidence.sound_settings, "omits")
    omitted["tile"] = lower_case(omitted, "value", evidence.rules)
    return rows.assign(
        scores=for_each_language(rows, evidence.scores),
        spelling=for_each_language(rows, evidence.spellings),
        omits=for_each_language(rows, by_language(omitted, "tile", "place")),
    )


def letters(evidence: Evidence) -> pd.DataFrame:
    """Each letter of the scores. Its `tile` is shown to the author as it was written."""
    return evidence.letters.assign(tile_text=evidence.letters["letter"])


def repeats(evidence: Evidence) -> pd.DataFrame:
    """Each entry that a table may give only once, with the `form` in which two are compared."""
    mentioned = evidence.mentions.assign(form=evidence.mentions["tile"])
    rules = spelling_rules(evidence)
    examples = table_settings(evidence.sound_settings, "examples")
    words = examples["item"]
    parts = [
        mentioned,
        rules.assign(form=rules["old"]),
        examples.assign(letter=words, form=words, place=examples["item_place"]),
    ]
    return pd.concat([part[_REPEATS] for part in parts], ignore_index=True)


def mentions(evidence: Evidence) -> pd.DataFrame:
    """Each letter that is named outside the scores, joined with the score that it has there.

    To explain one that has none, `scores_file` is the file of its table's scores, and `unlisted`
    gives the place of each letter there that the table's alphabet lacks.
    """
    rows = evidence.mentions
    written = by_language(evidence.letters, "tile", "score_text")
    scores = (written.get(tag, {}).get(tile) for tag, tile in tuples(rows, "language", "tile"))
    scored = evidence.letters
    has_alphabet = scored["language"].isin(rows.loc[rows["key"] == "alphabet", "language"])
    unlisted = by_language(scored[has_alphabet & scored["position"].isna()], "letter", "place")
    return rows.assign(
        score=column(scores, like=rows),
        score_text=rows["letter"],
        script=for_each_language(rows, evidence.scripts),
        scores_file=for_each_language(rows, evidence.score_files),
        unlisted=for_each_language(rows, unlisted),
    )


def coverage(evidence: Evidence) -> pd.DataFrame:
    """Each letter of the scores, with its count and its position in the alphabet."""
    listed = evidence.mentions[evidence.mentions["key"] == "alphabet"]
    entries = tuples(listed, "language", "tile")
    with_strays = {tag for tag, tile in entries if tile not in evidence.scores[tag]}
    # A stray letter in an alphabet explains a missing one, so that alphabet is set aside.
    rows = evidence.letters
    return rows.assign(position=rows["position"].mask(rows["language"].isin(with_strays)))


def spelling_rules(evidence: Evidence) -> pd.DataFrame:
    """Each rule that turns an `old` text into a `new` one, beside the table's tiles."""
    rows = table_settings(evidence.sound_settings, "spelling.replace", "spelling.ignore")
    replaces = rows["key"] == "spelling.replace"
    rows["letter"] = rows["item"].where(replaces, rows["value"])
    rows["value"] = rows["value"].where(replaces, "")
    return rows.assign(
        old=lower_case(rows, "letter", evidence.rules),
        new=lower_case(rows, "value", evidence.rules),
        tiles=for_each_language(rows, {tag: s.tiles for tag, s in evidence.spellings.items()}),
        place=rows["item_place"],
    )


def blank_letters(evidence: Evidence) -> pd.DataFrame:
    """Each letter that only a blank can play, beside the table's scores."""
    rows = table_settings(evidence.sound_settings, "spelling.blank_only")
    return rows.assign(
        letter=rows["value"],
        tile=lower_case(rows, "value", evidence.rules),
        scores=for_each_language(rows, evidence.scores),
    )


def examples(evidence: Evidence) -> pd.DataFrame:
    """Each example that can be judged, with what is `stated` for it, beside its table's spelling.

    An example with a score needs a table without errors. One without needs only its own tiles.
    An inherited one is not judged: transform leaves it out if it no longer holds.
    """
    settings = evidence.sound_settings
    rows = table_settings(settings[~settings["inherited"].astype(bool)], "examples")
    spellings = evidence.spellings
    with_errors, with_doubtful_tiles = evidence.spoiled(Part), evidence.spoiled([Part.LETTERS])
    rows["lower"] = lower_case(rows, "value", evidence.rules)
    stated: list[str | None] = []
    for tag, text in tuples(rows, "language", "lower"):
        tiles, score = stated_example(text)
        if score is not None:
            stated.append(None if tag in with_errors else f"{' '.join(tiles)} = {score}")
        elif tag in with_doubtful_tiles and not spellings[tag].tiles.issuperset(tiles):
            stated.append(None)
        else:
            stated.append(" ".join(tiles))
    return rows.assign(
        stated=column(stated, like=rows),
        spelling=for_each_language(rows, spellings),
        scores=for_each_language(rows, evidence.scores),
    ).dropna(subset="stated")


def tile_totals(evidence: Evidence) -> pd.DataFrame:
    """Each stated number of tiles, beside the sum of the counts and blanks."""
    bag = evidence.bag
    blanks = evidence.blanks
    sums = bag["count"].groupby(bag["language"]).sum()
    return _totals(evidence, "totals.tiles", sums + [blanks.get(tag, 0) for tag in sums.index])


def point_totals(evidence: Evidence) -> pd.DataFrame:
    """Each stated number of points, beside the sum of score × count."""
    bag = evidence.bag
    sums = (bag["score"] * bag["count"]).groupby(bag["language"]).sum()
    return _totals(evidence, "totals.points", sums)


def games(evidence: Evidence) -> pd.DataFrame:
    """The sound values of games, each beside its game's height, usual width and rack size."""
    rows = evidence.sound_settings[evidence.sound_settings["kind"] == Kind.GAME]
    game_names = rows["name"].tolist()
    widths: dict[str, list[int]] = {name: [] for name in game_names}
    board_rows = evidence.settings[evidence.settings["key"] == "board.rows"]
    for name, squares in tuples(board_rows, "name", "value"):
        widths.setdefault(name, []).append(len(squares.split()))
    usual_width = {name: statistics.mode(found or [0]) for name, found in widths.items()}
    racks = lookup(rows[rows["key"] == "rack"], "name", "value")
    return rows.assign(
        length=whole_numbers(rows["item"]),
        letter=rows["item"],  # A fault of an entry is shown at its length.
        letter_place=rows["item_place"],
        height=[len(widths[name]) for name in game_names],
        width=[usual_width[name] for name in game_names],
        rack=column(map(racks.get, game_names), like=rows),
    )


def strategies(evidence: Evidence) -> pd.DataFrame:
    """Each strategy, with the hash of the values that it was learnt for and that of today's."""
    inputs = evidence.inputs
    rows = inputs[inputs["kind"] == Kind.STRATEGY].rename(columns={"name": "language"})
    return _with_hashes(rows, evidence).dropna(subset="learnt_for")


def strategy_entries(evidence: Evidence) -> pd.DataFrame:
    """Each tile that a strategy names. The `form` of a synergy is its pair, in either order."""
    settings = evidence.sound_settings
    is_entry = (settings["kind"] == Kind.STRATEGY) & (settings["item"] != "")
    fields = tuples(settings[is_entry], "kind", "name", "key", "item", "value", "item_place")
    rows = []
    for kind, tag, key, item, value, place in fields:
        rows.append((kind, tag, key, item, item, place))
        if key == "synergy":
            for other, _ in synergies(value):
                rows.append((kind, tag, key, other, " ".join(sorted([item, other])), place))
    return frame(rows, _REPEATS)


def strategy_tiles(evidence: Evidence) -> pd.DataFrame:
    """Each tile that a strategy names, beside the tiles of its table."""
    rows = strategy_entries(evidence)
    rows = rows[rows["key"].isin(["worth", "synergy"]) & rows["language"].isin(evidence.scores)]
    return _with_hashes(rows, evidence).assign(tiles=for_each_language(rows, evidence.scores))


def _totals(evidence: Evidence, key: str, sums: Column) -> pd.DataFrame:
    rows = table_settings(evidence.sound_settings, key)
    found = rows["language"].map(sums).astype("Int64")
    return rows.assign(stated=whole_numbers(rows["value"]), sum=found)


def _with_hashes(rows: pd.DataFrame, evidence: Evidence) -> pd.DataFrame:
    settings = evidence.sound_settings
    learnt_for = lookup(settings[settings["key"] == "hashes.table"], "name", "value")
    counts, blanks = by_language(evidence.bag, "tile", "count"), evidence.blanks
    with_sound_scores = evidence.scores.keys() - evidence.spoiled([Part.SCORES])
    today = {}
    for tag in learnt_for.keys() & with_sound_scores:
        values = LetterValues(
            letters=evidence.scores[tag], counts=counts.get(tag), blanks=blanks.get(tag, 0)
        )
        today[tag] = values_hash(values)
    return rows.assign(
        learnt_for=for_each_language(rows, learnt_for), table_hash=for_each_language(rows, today)
    )
