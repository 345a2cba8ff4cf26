import json
import re
import subprocess
import sys
from typing import get_args

import pytest

from manipulation_rummy.game.commands import Command
from manipulation_rummy.rules.refusals import RefusalCode
from manipulation_rummy.settings import Settings
from tests.support.server import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def test_the_example_client_plays_a_game(site):
    command = [sys.executable, ROOT / "docs/examples/client.py", site.url]
    link, totals = subprocess.check_output(command, text=True, timeout=120).splitlines()
    [game] = site.http("GET", f"/api/rooms/{link[-8:]}/games").json()["games"]
    record = site.http("GET", f"/api/games/{game['id']}").json()
    assert record["phase"] == "game_over"
    assert json.loads(totals.removeprefix("Totals: ")) == record["totals"]


def test_every_command_refusal_route_and_setting_is_documented(site):
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    commands = [model.model_fields["type"].default for model in get_args(Command)]
    words = [f"`{word}`" for word in (*commands, *get_args(RefusalCode))]
    words += site.http("GET", "/openapi.json").json()["paths"]
    assert [word for word in words if word not in manual] == []
    settings = manual.lower().replace("-", "_")
    assert [name for name in Settings.model_fields if f"_{name}" not in settings] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    def is_broken(link):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        return not target.exists() or (anchor and anchor not in anchors(target))

    links = re.findall(r"\]\((?!http)([^)]+)", page.read_text(encoding="utf-8"))
    assert list(filter(is_broken, links)) == []


CODE_ROOTS = [
    ROOT / folder
    for folder in ("", "backend/manipulation_rummy", "frontend/js", "frontend/locales/en")
]


def find(path):
    return next((root / path for root in CODE_ROOTS if (root / path).exists()), None)


@pytest.mark.parametrize("page", ["CONTRIBUTING.md", "docs/architecture.md", "docs/languages.md"])
def test_the_files_and_names_that_a_contributor_is_sent_to_exist(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    paths = re.findall(r"[` ]([\w.-]+/[a-z0-9_./-]*|\w+\.py|\w+\.json)(?=`| --)", text)
    assert paths
    assert [path for path in paths if not find(path)] == []
    names = re.findall(r"`(\w+)` in `([\w/-]+/[\w.-]+\.\w+)`", text)
    assert names
    for name, path in names:
        assert re.search(rf"\b{name}\b", find(path).read_text(encoding="utf-8")), (name, path)


def test_contributing_names_every_source_folder():
    text = (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8")
    folders = {
        file.parent.name
        for pattern in ("backend/*/*/*.py", "frontend/js/*/*.js", "frontend/js/pages/*/*.js")
        for file in ROOT.glob(pattern)
    }
    assert folders
    assert [name for name in folders if not re.search(f"`{name}/?`", text)] == []


@pytest.mark.parametrize(
    "page", ["playing", "table", "rules", "over-days", "real-cards", "history", "practice"]
)
def test_the_labels_that_a_player_is_told_to_tap_exist(page):
    files = ROOT.glob("frontend/locales/en/**/*.json")
    texts = "".join(file.read_text(encoding="utf-8") for file in files)
    text = (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8")
    labels = [label.replace("…", "{name}") for label in re.findall(r"\*\*(.+?)\*\*", text)]
    assert labels
    assert [label for label in labels if f'"{label}"' not in texts] == []


def test_the_readme_names_the_oldest_browsers_that_the_pages_are_built_for():
    readme, build = ((ROOT / name).read_text("utf-8") for name in ("README.md", "scripts/build.js"))
    named = re.findall(r"(Chrome|Firefox|Safari) ([\d.]*\d)", readme)
    targets = re.search(r"BROWSERS = (\[.*\])", build)[1]
    assert [name.lower() + version for name, version in named] == json.loads(targets)
