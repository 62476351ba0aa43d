"""The commands that follow from a playtest. They are run in the project's top folder."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lexiconia.design.dictionary.dictionary_search import choose
from lexiconia.design.playtest import leaderboard
from lexiconia.design.playtest.comparison import Comparison, Result, usual_games
from lexiconia.design.playtest.grids import pin_words
from lexiconia.design.playtest.suggestion import USUAL_MAX_CHANGE, Suggestion, obstacles
from lexiconia.errors import WordListError
from lexiconia.files.folders import LANGUAGES
from lexiconia.files.project import Project
from lexiconia.scoring.language import Language
from lexiconia.wordlists.word_files import find_word_file

_BAG_FAULTS = (
    "awkward-tiles",
    "scarce-tiles",
    "unplayable-tile",
    "too-few-vowels",
    "too-many-vowels",
)
# Tuning keeps the order of values and the top score, so it cannot mend these.
_SCALE_FAULTS = ("against-frequency", "flat-table")

_Words = list[str | Path]


class Step(NamedTuple):
    """A command to paste, and what it is for."""

    purpose: str
    command: str


@dataclass(frozen=True)
class Invocation:
    """How a playtest was asked for, so that a command can repeat it."""

    project: Project
    word_files: dict[str, list[Path]]  # By tag.
    against: Path | None
    games: int | None
    options: _Words  # Other options that affect the results, such as --seed. No tuning options.
    page: Path | None
    written: list[Path]  # The files that the suggested tables go to.

    def step(self, purpose: str, *words: str | Path) -> Step:
        """A command that shows nothing of this machine: a file from elsewhere has only its name."""
        named = [self._inside(x) or x.name if isinstance(x, Path) else x for x in words]
        if absent := [x.name for x in words if isinstance(x, Path) and not self._inside(x)]:
            purpose += f" (first copy {', '.join(absent)} into the project's folder)"
        return Step(purpose, shlex.join(["lexiconia", *named]))

    def playtest(self, results: Sequence[Result], *, same_games: bool = True) -> _Words:
        """The command's arguments for playing these tables again."""
        tags = list(dict.fromkeys(result.playtest.language.tag for result in results))
        words: _Words = ["playtest", "-l", ",".join(tags), *self.options]
        words += [x for tag in tags for file in self.word_files[tag] for x in ("--words", file)]
        if self.against:
            words += ["--against", self.against]
        if self.games and same_games:
            words += ["--games", str(self.games)]
        return words

    def html(self, ending: str = "") -> _Words:
        """The --html option if a page was asked for, with `ending` added to the file's stem."""
        if not self.page:
            return []
        page = self.page.with_stem(self.page.stem + ending)
        return ["--html", self._inside(page) or page.name]

    def _inside(self, path: Path) -> str | None:
        """The path from the project's top folder, if it leads to something in there."""
        root, file = self.project.root.resolve(), path.parent.resolve() / path.name
        if not file.is_relative_to(root):
            return None
        # Without lexiconia.toml the root is the working folder. That may be /, which would make
        # every path on the machine look like one in the project.
        is_ours = self.project.settings or file.parent == root or not path.is_absolute()
        return file.relative_to(root).as_posix() if is_ours else None


def next_steps(comparison: Comparison, invocation: Invocation) -> list[Step]:
    """What to run next, and then what else may help."""
    results = comparison.results
    real = [result for result in results if not result.playtest.words.is_starter]
    starters = (x.playtest.language for x in results if x.playtest.words.is_starter)
    dictionaries = list(map(_dictionary, starters))
    is_judged = len(real) > 1 or len(real) == len(results)
    steps = _on_the_tables(real, invocation) if is_judged else []
    return list(dict.fromkeys([*steps, *dictionaries]))


def _on_the_tables(results: Sequence[Result], invocation: Invocation) -> Iterator[Step]:
    suggestions = [result.suggestion for result in results if result.suggestion]
    if any(result.has("too-few-words") for result in results):
        yield from (_dictionary(x.playtest.language) for x in results if x.has("too-few-words"))
        return
    if any(result.has("too-few-games") for result in results):
        yield _play_more(results, suggestions, invocation)
        return
    judged = results[-1:] if invocation.against else results
    yield from (_derive(x, invocation) for x in judged if x.has(*_SCALE_FAULTS))
    if not suggestions:
        yield _suggest(results, judged, invocation)
    elif any(suggestion.after is not suggestion.before for suggestion in suggestions):
        yield _adopt(results, suggestions, invocation)
    for result in results:
        yield from _free(result, invocation)
    measures = results[0].playtest.measures
    is_small = measures.games < usual_games(has_board=measures.has_board)
    if is_small and any(suggestion.after is suggestion.before for suggestion in suggestions):
        yield _play_more(results, suggestions, invocation)


def _play_more(
    results: Sequence[Result], suggestions: Sequence[Suggestion], invocation: Invocation
) -> Step:
    again = [*invocation.playtest(results, same_games=False), *_tuning(suggestions)]
    purpose = "Play the usual number of games, for narrower margins"
    return invocation.step(purpose, *again, *invocation.html())


def _suggest(results: Sequence[Result], judged: Sequence[Result], invocation: Invocation) -> Step:
    words = [*invocation.playtest(results), "--suggest"]
    purpose = "See whether other values would leave less to luck"
    if any(result.has("mean-gap") for result in judged):
        purpose = "Get values that bring the languages to one mean score"
    if any(result.has(*_BAG_FAULTS) for result in judged):
        purpose += ", with a mended bag"
        words.append("--tune-bag")
    return invocation.step(f"{purpose}; this changes no table", *words, *invocation.html())


def _adopt(
    results: Sequence[Result], suggestions: Sequence[Suggestion], invocation: Invocation
) -> Step:
    folder, written = invocation.project.data / LANGUAGES, invocation.written
    if written and written[0].parent.resolve() == folder.resolve():
        return invocation.step("Publish the values that were written", "build")
    if len(written) == 1:
        tag = results[0].playtest.language.tag
        purpose = "Put the written table's values into the project"
        return invocation.step(purpose, "import", written[0], "-l", tag)
    again = [*invocation.playtest(results), *_tuning(suggestions)]
    if invocation.against:
        return invocation.step("Save the suggested table", *again, "--write", "tuned.yaml")
    purpose = "Adopt the suggestion, which edits the values in the project's tables"
    return invocation.step(purpose, *again, "--write", folder, "--force")


def _free(result: Result, invocation: Invocation) -> Iterator[Step]:
    if not (suggestion := result.suggestion):
        return
    held = [obstacle for obstacle in obstacles(suggestion) if obstacle.pins]
    if not held:
        return
    pins = {tile: score for obstacle in held for tile, score in obstacle.pins.items()}
    pins |= {obstacle.tile: obstacle.pins[obstacle.tile] for obstacle in held}
    language = result.playtest.language
    # A pin holds in every language that has the tile, so this one is tuned alone.
    words = [*invocation.playtest([result]), *_tuning([suggestion]), *pin_words(pins, language)]
    faces = " ".join(language.face(obstacle.tile) for obstacle in held)
    purpose = f"See a suggestion for {result.playtest.heading} that may also mend {faces}"
    yield invocation.step(purpose, *words, *invocation.html(f"-{language.tag}"))


def _tuning(suggestions: Sequence[Suggestion]) -> list[str]:
    """The options that give these suggestions again."""
    if not suggestions:
        return []
    wishes, words = suggestions[0].wishes, ["--suggest"]
    rivals = leaderboard.comparable([suggestion.before for suggestion in suggestions])
    if wishes.target_mean and not (
        rivals and wishes.target_mean == leaderboard.median_mean(rivals)
    ):
        words += ["--target-mean", f"{wishes.target_mean:.10g}"]
    if wishes.max_change != USUAL_MAX_CHANGE:
        words += ["--max-change", str(wishes.max_change)]
    if wishes.tunes_bag:
        words.append("--tune-bag")
    pins: dict[str, set[int]] = {}
    for suggestion in suggestions:
        for tile, score in suggestion.wishes.pins.items():
            pins.setdefault(suggestion.before.language.face(tile), set()).add(score)
    # A tile with several scores was pinned at the one that it has in each language.
    listed = [face if len(scores) > 1 else f"{face}={min(scores)}" for face, scores in pins.items()]
    return [*words, "--pin", ",".join(listed)] if listed else words


def _derive(result: Result, invocation: Invocation) -> Step:
    tag = result.playtest.language.tag
    lists = invocation.word_files[tag] or filter(
        None, [find_word_file(tag, [invocation.project.data])]
    )
    corpus: _Words = [x for file in lists for x in ("--corpus", file)]
    purpose = (
        f"Tuning cannot mend the scale of {result.playtest.heading}. See values that follow use"
    )
    return invocation.step(purpose, "derive", "-l", tag, *corpus)


def _dictionary(language: Language) -> Step:
    tag, purpose = language.tag, f"Give {language.name} a dictionary"
    try:
        choose(tag, language, None)
    except WordListError:  # None is installed.
        purpose += f": save a list of its words as {tag}.txt, one a line, and import it"
        return Step(purpose, f"lexiconia dictionary {tag} --from {tag}.txt")
    return Step(f"{purpose}, and then playtest again", f"lexiconia dictionary {tag}")
