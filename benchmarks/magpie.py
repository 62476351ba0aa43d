"""Timing the MAGPIE engine, in a folder where it has been built and given ENABLE as TWL_ENABLE."""

import re
import resource
import shutil
import subprocess
from pathlib import Path

_SETTINGS = (
    "-lex TWL_ENABLE -ld english -leaves TWL06 -wmp true -threads 1 -seed 1 -savesettings false"
)
_PLIES = 25  # The most that it searches.


class Magpie:
    """A built MAGPIE. Most methods give the seconds that it takes for some work."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def seconds_for_games(self, games: int) -> float:
        """Time self-play, less the time of a run of one game, which is mostly loading."""
        return self._seconds([f"autoplay games {games + 1}"]) - self._seconds(["autoplay games 1"])

    def seconds_to_list(self, positions: list[str]) -> float:
        """Time the listing of all plays, less the time to load the positions.

        MAGPIE ranks what it lists, so only a few plays are kept.
        """
        loads = [f"cgp {cgp}" for cgp in positions]
        listing = [line for load in loads for line in (load, "generate")]
        settings = "set -r1 all -s1 score -numplays 10 -hr false"
        return self._seconds([settings, *listing]) - self._seconds([settings, *loads])

    def seconds_to_simulate(self, positions: list[str], candidates: int, each: int) -> float:
        """Time `each` rollouts of every candidate, by MAGPIE's own clock."""
        simulate = (
            f"simulate -plies 2 -iterations {candidates * each} -minplayiterations {each} "
            "-scondition none -threshold none -sr rr"
        )
        steps = (f"cgp {cgp}\ngenerate -numplays {candidates}\n{simulate}" for cgp in positions)
        return sum(map(float, re.findall(r"Time: +([\d.]+) seconds", self._run([*steps]))))

    def endgames_finished(self, positions: list[str], seconds: int) -> int:
        """Count the endgames that it searches to the end within a time, by its own clock."""
        solve = f"endgame -eplies {_PLIES} -ttfraction 0.02 -etlim {seconds}"
        to_the_end = f"Endgame (depth: {_PLIES},"
        return sum(to_the_end in self._run([f"cgp {cgp}", solve]) for cgp in positions)

    def words_in(self, graph: Path) -> list[str]:
        """The words that MAGPIE reads in an English word graph, in lower case."""
        copy = self._folder / "data/lexica/TWL_LEXICONIA.kwg"
        listing = copy.with_suffix(".txt")
        shutil.copy(graph, copy)
        try:
            command = ["bin/magpie", "convert", "dawg2text", copy.stem, "-savesettings", "false"]
            subprocess.run(command, cwd=self._folder, check=True, capture_output=True)
            return listing.read_text("ascii").lower().split()
        finally:
            copy.unlink()
            listing.unlink(missing_ok=True)

    def _seconds(self, commands: list[str]) -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        self._run(commands)
        return resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before

    def _run(self, commands: list[str]) -> str:
        command = ["bin/magpie", "set", *_SETTINGS.split(), "-mode", "sync"]
        script = "\n".join(commands) + "\n"
        return subprocess.check_output(command, cwd=self._folder, input=script, text=True)
