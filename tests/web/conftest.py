import gzip
import json
import re
import shutil
import threading
from contextlib import chdir
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import wordfreq
from playwright.sync_api import sync_playwright

from tests.forked import succeed
from tests.web.tools import DICTIONARIES, PHONE, WRITTEN_WORDS, node_tool

GAME = "rack: 13\nmin_length: 3\nbonus: {points: 20, tiles: 6}\nlength_bonuses: {4: 2, 7: 5}"
# The headless shell comes first, since it opens a page with a third of the work.
CHROMIUMS = ("chromium-headless-shell", "chromium", "google-chrome", "chromium-browser")
EXPECTED_REQUEST = re.compile(r"\.html$|\.(kwg|forms)\?\w+$")
FRENCH_USAGE = {
    "source": "text.txt",
    "frequent": ["côté", "côte", "été", "école", "sot", "cote"],
    "common": ["côté", "côte", "été", "école", "sot"],
    "unsuggested": ["trot"],
}


@pytest.fixture(scope="module")
def browser():
    found = filter(None, map(shutil.which, CHROMIUMS))
    if (program := next(found, None)) is None:
        pytest.skip("no Chromium is on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser):
    """A phone's screen. A page must raise nothing, fit, and ask only for itself and words."""
    page, requests, errors = browser.new_page(viewport=PHONE), set(), []
    page.set_default_timeout(10_000)
    page.on("request", lambda request: requests.add(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    assert errors == []
    assert [url for url in requests if not EXPECTED_REQUEST.search(url)] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.close()


@pytest.fixture
def axe(page):
    """The faults of accessibility that axe finds in what the page now shows."""
    source = node_tool("axe-core/axe.min.js").read_text("utf-8")

    def faults():
        if not page.evaluate("'axe' in window"):
            page.add_script_tag(content=source)
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [(fault["id"], fault["nodes"][0]["html"]) for fault in found]

    return faults


@pytest.fixture(scope="session")
def studio(tmp_path_factory):
    """The artifacts of a project with dictionaries, and a game with length rules."""
    root = tmp_path_factory.mktemp("studio")
    files = {"games/lexiconia.yaml": GAME, "languages/en-x-super.yaml": "extends: en-x-super"}
    for tag, words in DICTIONARIES.items():
        files[f"languages/{tag}.yaml"] = f"extends: {tag}"
        files[f"words/{tag}.txt"] = "\n".join(words.split())
    return built(root, files)


@pytest.fixture(scope="session")
def written(tmp_path_factory):
    """The artifacts of WRITTEN_WORDS. French has common words, and some never suggested."""
    files = {
        "words/fr.yaml": "never_suggest: [sot]",
        "words/fr.usage.json.gz": gzip.compress(json.dumps(FRENCH_USAGE).encode()),
    }
    for tag, words in WRITTEN_WORDS.items():
        files[f"languages/{tag}.yaml"] = f"extends: {tag}"
        files[f"words/{tag}.txt"] = "\n".join(words.split())
    return built(tmp_path_factory.mktemp("written"), files)


@pytest.fixture(scope="session")
def playable(tmp_path_factory):
    """The artifacts of a project with fair deals, and enough words for a match in each script."""
    files = {"games/lexiconia.yaml": "extends: lexiconia\nmin_vowels: 5\nmin_consonants: 6"}
    for tag in ("en", "es", "tr", "he", "ta"):
        files[f"languages/{tag}.yaml"] = f"extends: {tag}"
        files[f"words/{tag}.txt"] = "\n".join(wordfreq.top_n_list(tag, 5000))
    files |= {f"languages/{tag}.yaml": f"extends: {tag}" for tag in ("cy", "hy")}
    files["languages/qaa.yaml"] = "1: [A, B]\ncounts: {A: 9, B: 9}"
    return built(tmp_path_factory.mktemp("playable"), files)


def built(root, files):
    for name, content in files.items():
        path = root / "data" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with chdir(root):
        succeed("release")
        succeed("build")
    return root / "artifacts"


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def serve():
    """Serve a folder on this machine, and give its address."""
    servers = []

    def serve(folder):
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=folder))
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.server_port}"

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()
