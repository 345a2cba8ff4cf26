import json
import subprocess
from pathlib import Path

from manipulation_rummy.bundled import FRONTEND
from manipulation_rummy.web.frontend import Frontend


def test_shrinking_a_script_changes_nothing_but_its_comments_and_spaces():
    frontend = Frontend(FRONTEND)
    scripts = {"control": ["a = `x  y`", "a = `x y`"]}
    for file in FRONTEND.glob("js/**/*.js"):
        name = file.relative_to(FRONTEND).as_posix()
        scripts[name] = [file.read_text(encoding="utf-8"), frontend.asset(name).plain.decode()]
    command = ["node", Path(__file__).with_name("same_syntax.js")]
    differing = subprocess.check_output(command, input=json.dumps(scripts), text=True)
    assert differing.split() == ["control"]


def test_any_change_to_a_file_is_a_new_build(tmp_path):
    (tmp_path / "main.js").write_text("one")
    before = Frontend(tmp_path).build
    assert Frontend(tmp_path).build == before
    (tmp_path / "main.js").write_text("two")
    assert Frontend(tmp_path).build != before
