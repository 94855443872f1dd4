"""Puts the built page into the wheel and the source archive.

The page is the folder that SCUFFLE_PAGE names, as in `make wheel`. Otherwise it is built here with `make dist`, as in
an install from a git URL. If that fails, the package is made without the page, and `scuffle table` says what to do.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PLACE = "scuffle_cli/table/built"
# An installer sets these to keep the build apart from other packages. They would hide those that `make dist` installs.
ISOLATION = ("PYTHONPATH", "PYTHONNOUSERSITE", "PIP_BUILD_TRACKER", "VIRTUAL_ENV")


# The number of its type parameters differs between versions of hatchling.
class PageHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # A checkout serves its own dist/table, and a source archive may hold the page already.
        if version == "editable" or Path(self.root, "cli", PLACE).is_dir():
            return
        if page := os.environ.get("SCUFFLE_PAGE") or self._build():
            build_data["force_include"][page] = PLACE if self.target_name == "wheel" else f"cli/{PLACE}"
        else:
            self.app.display_warning("The page could not be built, so `scuffle table` will not work in this install.")

    def _build(self) -> str | None:
        if not all(map(shutil.which, ("make", "node", "npm"))):
            return None
        env = {name: value for name, value in os.environ.items() if name not in ISOLATION}
        made = subprocess.run(["make", "dist", f"PYTHON={sys.executable}"], cwd=self.root, env=env, check=False)
        return None if made.returncode else "dist/table"
