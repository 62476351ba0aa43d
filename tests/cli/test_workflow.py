"""The generated workflow's steps, run with git and gh against a stand-in for GitHub's comments."""

import json
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import UnixStreamServer
from tempfile import TemporaryDirectory

import pytest
import yaml

from tests.forked import commit, git, succeed
from tests.places import contents

BOT = {"login": "github-actions[bot]"}
ANOTHER_WORKFLOWS = {"id": 1, "user": BOT, "body": "Coverage is 90 %"}


class Comments(BaseHTTPRequestHandler):
    def answer(self):
        comments = self.server.comments
        sent = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        if self.command == "POST":
            comments[2] = {"id": 2, "user": BOT} | sent
        elif self.command == "PATCH":
            comments[int(Path(self.path).name)] |= sent
        elif self.command == "DELETE":
            del comments[int(Path(self.path).name)]
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(list(comments.values())).encode())

    do_GET = do_POST = do_PATCH = do_DELETE = answer  # noqa: N815

    def log_message(self, *_):
        pass


@pytest.fixture
def github():
    """The comments on the pull request, and the environment of a job."""
    if not shutil.which("gh"):
        pytest.skip("gh is not on PATH")
    with TemporaryDirectory() as scratch, UnixStreamServer(f"{scratch}/api", Comments) as server:
        server.comments = {1: dict(ANOTHER_WORKFLOWS)}
        threading.Thread(target=server.serve_forever, daemon=True).start()
        Path(scratch, "config.yml").write_text(f"http_unix_socket: {scratch}/api\n")
        yield (
            server.comments,
            {
                "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
                "GH_CONFIG_DIR": scratch,
                "GH_HOST": "github.localhost",  # gh speaks to this one without TLS.
                "GH_NO_UPDATE_NOTIFIER": "1",
                "GITHUB_REPOSITORY": "studio/game",
                "GITHUB_STEP_SUMMARY": f"{scratch}/summary.md",
                "RUNNER_TEMP": scratch,
            },
        )
        server.shutdown()


def run_job(environment, only=None):
    """Merge the branch `change` as GitHub does, and give the exit code of each step of ours."""
    git("switch", "--detach", "main")
    git("merge", "--no-ff", "--no-edit", "change")
    workflow = yaml.safe_load(Path(".github/workflows/lexiconia.yml").read_bytes())
    _, *steps = (step for step in workflow["jobs"]["tables"]["steps"] if "run" in step)
    event = {"NUMBER": "7", "GH_TOKEN": "token"}
    codes = [
        subprocess.run(
            ["bash", "-ec", step["run"]], env=environment | step.get("env", {}) | event
        ).returncode
        for step in steps
        if only in (None, step.get("name"))
    ]
    git("switch", "change")
    return codes


def test_a_pull_request_has_one_comment_with_its_own_changes_alone(write, github):
    comments, environment = github
    succeed("init", "-l", "en,de")
    succeed("release")
    git("init", "--initial-branch", "main")
    commit()
    git("branch", "change")
    write("data/languages/de.yaml", "extends: de\n9: [Q]")
    succeed("release")
    commit("Someone else's change")
    git("switch", "change")

    write("data/languages/en.yaml", "extends: en\n8: [Q]")
    commit()
    assert run_job(environment) == [0, 0, 0, 1]
    assert comments[2]["body"].endswith(
        "### en\n\n| What | Old | New |\n|---|---|---|\n| score of q | 10 | 8 |"
    )
    assert "### de" not in comments[2]["body"]
    write("data/languages/en.yaml", "extends: en\n7: [Q]")
    commit()
    assert run_job(environment, only="Post what changed") == [0]
    assert "| score of q | 10 | 7 |" in comments[2]["body"]
    write("data/languages/en.yaml", "extends: en")
    commit()
    assert run_job(environment) == [0, 0, 0, 0]
    assert comments == {1: ANOTHER_WORKFLOWS}


def test_a_clone_that_converts_line_ends_builds_the_same(write, monkeypatch):
    succeed("init")
    write("data/words/en.txt", "cat\ndog\n")
    succeed("release")
    git("init")
    commit()
    git("clone", "--config", "core.autocrlf=true", ".", "clone")
    succeed("build")
    built = contents(Path("artifacts"))
    monkeypatch.chdir("clone")
    succeed("build")
    assert b"\r\n" in Path("data/languages/en.yaml").read_bytes()
    assert contents(Path("artifacts")) == built
