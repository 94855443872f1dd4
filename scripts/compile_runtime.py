"""Compile the Python that ships to the browser: ``compile_runtime.py stdlib|wheel OUTFILE``.

Runs in the environment that ``compile-env.sh`` makes.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from fnmatch import fnmatchcase
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parent.parent
TOOLS = Path(sys.executable).parent
SHIPPED = ("scuffle/", "scuffle_bridge/", "sitecustomize.py")
# No docstrings, and no columns for tracebacks. The browser shows neither.
LEAN = {"PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1"}


def compile_part(archive: Path, keep: Callable[[str], bool], target: Path) -> None:
    """Write the members of ``archive`` that ``keep`` accepts to ``target``, as bytecode."""
    with TemporaryDirectory() as folder:
        part = Path(folder, "part.zip")
        with ZipFile(archive) as source, ZipFile(part, "w") as kept:
            for name in filter(keep, source.namelist()):
                kept.writestr(name, source.read(name))
        subprocess.run(
            [TOOLS / "pyodide", "py-compile", "--silent", "--compression-level", "9", part],
            check=True,
            env=os.environ | LEAN,
        )
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(part, target)


def compile_stdlib(target: Path) -> None:
    lines = (ROOT / "scripts/stdlib.txt").read_text(encoding="utf-8").splitlines()
    patterns = [word for line in lines for word in line.partition("#")[0].split()]

    def allowed(name: str) -> bool:
        module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        return name.endswith(".py") and any(fnmatchcase(module, pattern) for pattern in patterns)

    with TemporaryDirectory() as folder:
        library = Path(shutil.copy(ROOT / "node_modules/pyodide/python_stdlib.zip", folder))
        # It lies in the archive unread, until a file turns out not to be Unicode.
        with ZipFile(library, "a") as contents:
            for file in distribution("charset-normalizer").files or ():
                if file.suffix == ".py":
                    contents.write(file.locate(), str(file))
        compile_part(library, allowed, target)


def compile_wheel(target: Path) -> None:
    with TemporaryDirectory() as folder:
        build = [sys.executable, "-m", "hatchling", "build", "--no-hooks", "--target", "wheel", "--directory", folder]
        done = subprocess.run(build, cwd=ROOT, capture_output=True, text=True, check=False)
        if done.returncode:
            sys.exit(done.stderr)
        (wheel,) = Path(folder).glob("*.whl")
        with ZipFile(wheel, "a") as contents:
            contents.write(ROOT / "scripts/browser_site.py", "sitecustomize.py")
        compile_part(wheel, lambda name: name.startswith(SHIPPED), target)


if __name__ == "__main__":
    {"stdlib": compile_stdlib, "wheel": compile_wheel}[sys.argv[1]](Path(sys.argv[2]))
