"""What the tests of the scorer and of the pages share."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.places import ROOT

PHONE = {"width": 375, "height": 700}
DESK = {"width": 1280, "height": 800}
DICTIONARIES = {
    "en": "at cat cats act quiz quit quite quiet tea eat seat zest pizza café tactic static",
    "es": "chorro chorros coro carro ocho año llave calle hora",
    "no": "taxi quiz blå tak kiste",
    "ko": "아이 닭 한글 사랑",
}


def node(*arguments, **options):
    """Run Node, and give what it prints."""
    if not shutil.which("node"):
        pytest.skip("no Node is on PATH")
    done = subprocess.run(["node", *arguments], capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def node_tool(path):
    """A file among the JavaScript tools."""
    found = ROOT / ".ci/javascript/node_modules" / path
    if not found.exists():
        pytest.skip("the JavaScript tools are not installed; `make check-web` installs them")
    return found


def javascript_answers(artifacts, questions):
    """What the published scorer answers. answer.mjs says what a question is."""
    script = Path(__file__).with_name("answer.mjs")
    return json.loads(node(script, artifacts, input=json.dumps(questions)))
