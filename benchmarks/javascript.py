"""lexiconia.js in Node, beside the Python scorer on the same words and racks."""

import gzip
import json
import shutil
import subprocess
import tempfile
from argparse import Namespace
from pathlib import Path
from statistics import median

import lexiconia
from benchmarks.measure import LEXICONIA, ROOT, show, timed
from lexiconia.scoring.words.starter_list import starter_words

TAGS = ("en", "pl", "hu", "el", "ko", "ta")  # Plain, accented, with digraphs, and with syllables.
RACKS = 300
ROUNDS = 5


def run(_: Namespace) -> None:
    """Measure scoring in several languages, the best words of racks, and the published sizes."""
    if not shutil.which("node"):
        print("  Node is not on PATH")
        return
    for tag in TAGS:
        with tempfile.TemporaryDirectory() as scratch:
            _compare(tag, Path(scratch))
    module, page = ROOT / "artifacts/lexiconia.js", ROOT / "artifacts/index.html"
    show("lexiconia.js, gzipped", f"{len(gzip.compress(module.read_bytes())) / 1000:.1f} KB")
    show("index.html", f"{page.stat().st_size / 1000:.0f} KB")


def _compare(tag: str, project: Path) -> None:
    language, game = lexiconia.load(tag), lexiconia.load_game("lexiconia")
    words = list(starter_words(language))
    for name, text in {
        f"languages/{tag}.yaml": f"extends: {tag}",
        f"words/{tag}.txt": "\n".join(words),
    }.items():
        (project / name).parent.mkdir()
        (project / name).write_text(text, "utf-8")
    artifacts = project / "artifacts"
    subprocess.run(
        [LEXICONIA, "build", project, "--out", artifacts], check=True, capture_output=True
    )
    published = lexiconia.load_words(tag, artifacts)
    racks = [lexiconia.deal(game, language, seed) for seed in range(RACKS)]
    work = json.dumps({"tag": tag, "words": words, "racks": [rack.tiles for rack in racks]})

    rounds = []
    for _ in range(ROUNDS):
        command = ["node", Path(__file__).with_suffix(".mjs"), artifacts]
        in_node = json.loads(subprocess.check_output(command, input=work.encode()))
        scoring = timed(lambda: list(map(language.score, words)))().seconds
        best = timed(lambda: [rack.best_words(published) for rack in racks])().seconds
        rounds.append((in_node["scoring"], scoring, in_node["best"], best))
    node_scoring, scoring, node_best, best = map(median, zip(*rounds, strict=True))
    rate = f"{len(words) / node_scoring / 1e6:.1f} million a second"
    show(f"{tag}: score", f"{scoring / node_scoring:.2f} × Python's rate, {rate}")
    each = f"{1000 * node_best / RACKS:.2f} ms a rack"
    show(
        f"{tag}: best words, of {len(published):,}",
        f"{best / node_best:.1f} × Python's rate, {each}",
    )
