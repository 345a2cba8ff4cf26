import os

import pytest


def require(found, what):
    """A missing program skips a test on a laptop, and fails it in CI."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
    return found
