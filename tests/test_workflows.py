"""The workflows and the issue form, here and in a new site. scripts/test also runs actionlint."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from support.campsite import FIRE, Campsite
from tablejudge.audit.enquiry import read_enquiry
from tablejudge.site.starter import new_site

ROOT = Path(__file__).parents[1]
# GitHub has retired Node 20, which earlier majors run on.
FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-python": 6,
    "actions/configure-pages": 6,
    "actions/upload-pages-artifact": 5,
    "actions/deploy-pages": 5,
}


@pytest.mark.parametrize("folder", [".", "engine/tablejudge/site/starter_files"])
def test_no_action_runs_on_a_retired_node(folder):
    workflow = yaml.safe_load((ROOT / folder / ".github/workflows/pages.yml").read_bytes())
    steps = workflow["jobs"]["publish"]["steps"]
    majors = dict(step["uses"].split("@v") for step in steps if "uses" in step)
    assert majors.keys() == FIRST_ON_NODE_24.keys()
    assert [name for name, major in majors.items() if int(major) < FIRST_ON_NODE_24[name]] == []


@pytest.mark.parametrize("game", [None, ("law", "Law")])
def test_a_new_site_has_this_repositorys_form_and_workflow(tmp_path, game):
    new_site(tmp_path, game)
    for name in (".github/ISSUE_TEMPLATE/question.yml", ".github/workflows/pull-request.yml"):
        ours = (ROOT / name).read_text("utf-8").replace("'.[manual]'", "-r requirements.txt")
        assert (tmp_path / name).read_text("utf-8") == ours


def test_new_entry_reads_each_field_of_the_form():
    fields = yaml.safe_load((ROOT / ".github/ISSUE_TEMPLATE/question.yml").read_bytes())["body"]
    issue = "\n\n".join(f"### {f['attributes']['label']}\n\nmy-{f['id']}" for f in fields)
    assert read_enquiry(issue) == ("my-question", "my-link", "my-details")


@pytest.mark.skipif(sys.platform == "win32", reason="The workflow runs on Linux.")
def test_a_pull_requests_summary_shows_its_reworded_rule(tmp_path):
    camp = Campsite(tmp_path / "camp")
    camp.commit("2026-01-01")
    camp.write(FIRE, (camp.root / FIRE).read_text("utf-8") + "\nMind the sparks.\n")
    camp.commit("2026-01-02")
    workflow = yaml.safe_load((camp.root / ".github/workflows/pull-request.yml").read_bytes())
    command = workflow["jobs"]["check"]["steps"][-1]["run"]
    env = os.environ | {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary"), "PY": sys.executable}
    subprocess.run(["bash", "-ec", f'"$PY" -m {command}'], cwd=camp.root, env=env, check=True)
    assert "<ins>Mind the sparks.</ins>" in (tmp_path / "summary").read_text("utf-8")
