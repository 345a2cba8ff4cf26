"""Set up whatever is missing and run every test. Options go to pytest.

With --lint, run the linters and type checks instead.
"""

import shutil
import sys

from environment import PYTHON, ROOT, install, run
from tools import provide

install("test", "postgres")
provide()
npm = shutil.which("npm") or "npm"

if sys.argv[1:] == ["--lint"]:
    run(PYTHON, "-m", "ruff", "check", ".")
    run(PYTHON, "-m", "ruff", "format", "--check", ".")
    run(PYTHON, "-m", "mypy", "--strict")
    run(npm, "run", "--silent", "lint")
    run(npm, "run", "--silent", "types")
    run(PYTHON, "scripts/wire_types.py", "--check")
else:
    run("node", "--test", "--test-reporter=spec", *sorted(ROOT.glob("tests/frontend/**/*.test.js")))
    run(PYTHON, "-m", "pytest", *(sys.argv[1:] or ["-n", "2", "--dist", "loadfile"]))
