"""Programs that tests need and a fresh machine may lack."""

import os
import shutil

import pytest


def missing(what):
    """Skip on a developer's machine, but fail in CI, where a skip would hide a test for good."""
    if os.environ.get("CI") == "true":
        pytest.fail(what)
    pytest.skip(what)


def require_program(*names, package, debian=True):
    """`package` is Debian's, or else conda-forge's."""
    for name in names:
        if path := shutil.which(name):
            return path
    advice = f"on Debian: apt-get install {package}" if debian else f"from conda-forge: micromamba install {package}"
    return missing(f"{names[0]} is not installed; {advice}")
