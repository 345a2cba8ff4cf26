"""Set up whatever is missing and run every test. Options go to pytest.

With --lint, run the linters and type checks instead.
"""

import os
import shutil
import sys
from contextlib import suppress

from environment import PYTHON, install, run
from tools import provide

# Two for each core, as a worker often waits for a server or a browser.
WORKERS = min(2 * (os.cpu_count() or 1), 8)
# The tests start hundreds of Pythons, and each would compile the game again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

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
    run(PYTHON, "scripts/wheels.py")
    run("node", "scripts/build.js", "--check")
else:
    if sys.platform == "linux":
        # Tests, servers and browsers keep waking each other. This halves the switches among them.
        with suppress(OSError):  # Some sandboxes refuse it.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    run(PYTHON, "-m", "pytest", *(sys.argv[1:] or [f"-n{WORKERS}", "--dist=worksteal"]))
