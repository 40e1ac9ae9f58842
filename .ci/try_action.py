"""Lints a copy of the action, and runs its own shell steps against the fake GitHub, in the current folder.

usage: try_action.py PATH/TO/COPY
"""

import os
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import yaml

from tests.action.runner import Runner, ours, said
from tests.fake_github import FakeGitHub
from tests.review.fake_model import FakeModel
from tests.service.reports import CRASH, TITLE, tracker

# What the runner makes of `shell: bash`.
BASH = ("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c")
# The checkout must not stand in for what the copy lacks, nor a developer's settings for the runner's.
NOT_INHERITED = ("PYTHONPATH", "VIRTUAL_ENV", "GITHUB_", "GH_", "DEJABUG_")
EXPRESSION = re.compile(r"\$\{\{ (.+?) \}\}")


def lint(action):
    """actionlint reads only workflows, so the action's steps are also given to it as a reusable one."""
    inputs = {name: {"type": "string"} for name in action["inputs"]}
    outputs = {name: output["value"] for name, output in action["outputs"].items()}
    job = {"runs-on": "ubuntu-latest", "outputs": outputs, "steps": action["runs"]["steps"]}
    steps = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}}
    caller = {"on": "push", "jobs": {"caller": {"runs-on": "ubuntu-latest", "steps": [{"uses": "./action"}]}}}
    subprocess.run(["git", "init", "--quiet"], check=True)
    for name, workflow in (("steps", steps), ("caller", caller)):
        Path(f".github/workflows/{name}.yml").write_text(yaml.safe_dump(workflow))
    subprocess.run(["actionlint"], check=True)
    print("ok: actionlint")


def run_steps(action, copy, inputs, state, variables):
    """Those with `uses` need a real runner. `Runner` stands in for the cache's two."""
    variables = variables | {"GITHUB_ACTION_PATH": str(copy), "RUNNER_TEMP": str(state.parent)}
    context = {"github.token": variables.pop("GITHUB_TOKEN"), "runner.temp": str(state.parent)}
    expand = partial(EXPRESSION.sub, lambda found: context[found[1]])
    for name, declared in action["inputs"].items():
        context[f"inputs.{name}"] = inputs.get(name) or expand(declared.get("default", ""))
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(NOT_INHERITED)}
    for step in action["runs"]["steps"]:
        if step.get("uses", "").startswith("actions/cache/"):
            assert Path(expand(step["with"]["path"])) == state
        if "run" in step:
            assert "${{" not in step["run"], "an expression in a script becomes shell code"
            own = {name: expand(value) for name, value in step.get("env", {}).items()}
            environment = inherited | variables | own
            done = subprocess.run([*BASH, step["run"]], env=environment, capture_output=True, text=True)
            if done.returncode:
                break
    return done


def try_runs(action, copy):
    with FakeGitHub() as github, FakeModel() as model:
        inputs = {"review-url": model.url, "review-model": "judge", "review-key": "key-for-the-judge"}
        model.grades["#1"] = 2
        runner = Runner(github, tracker(github), Path.cwd(), partial(run_steps, action, copy, inputs))
        run = runner.run("push", {})
        assert "## Backlog" in run.summary
        assert runner.cache.exists()
        print("ok: push")

        issue = runner.open(f"{TITLE} $(touch injected) `touch injected`", CRASH)
        assert "#1" in said(issue)
        assert runner.last.verdict["number"] == issue.number
        assert inputs["review-key"] in model.headers[0]["Authorization"]
        assert not Path("injected").exists()
        print("ok: issues")

        runner.lose_cache()
        runner.say(issue, "/triage dismiss")
        assert ours(issue) == []
        print("ok: issue_comment")


def main(copy):
    action = yaml.safe_load((copy / "action.yml").read_text())
    dejabug = Path(sys.executable).with_name("dejabug")
    subprocess.run([dejabug, "init", "--action", "--uses", "example/dejabug@main"], check=True)
    lint(action)
    try_runs(action, copy)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
