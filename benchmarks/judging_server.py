"""One side of the judging benchmark, run with the code of either commit on PYTHONPATH.

For each line of input, which names the form of the racks, it judges every request once.
"""

import json
import sys
import time
from pathlib import Path

import lexiconia

way, job_file, code = sys.argv[1:]
if not Path(lexiconia.__file__).is_relative_to(code):
    sys.exit(f"lexiconia was imported from {lexiconia.__file__}, and not from {code}")
job = json.loads(Path(job_file).read_bytes())
language = lexiconia.load("en", job["artifacts"])
game = lexiconia.load_game("lexiconia", job["artifacts"])
words = lexiconia.WordList(job["words"], language)
words.summary()  # This sifts the list, which is not to be timed.


def by_steps(tiles: str | list[str], word: str) -> int | None:
    rack = lexiconia.Rack(tiles, language, game)
    if word not in words:
        return None
    try:
        return rack.make(word).score
    except lexiconia.IllegalPlayError:
        return None


def by_judge(tiles: str | list[str], word: str) -> int | None:
    verdict = lexiconia.judge(word, lexiconia.Rack(tiles, language, game), words)
    return verdict.score if verdict.accepted else None


score = {"steps": by_steps, "judge": by_judge}[way]
forms = {
    "list": job["requests"],
    "text": [("".join(tiles).upper(), word) for tiles, word in job["requests"]],
}
for form in sys.stdin:
    start = time.process_time()
    scores = [score(tiles, word) for tiles, word in forms[form.strip()]]
    print(json.dumps([time.process_time() - start, scores]), flush=True)
