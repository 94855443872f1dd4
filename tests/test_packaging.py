"""What is installed, not what is in the checkout: hatchling drops a misplaced file in silence."""

import json
import os
import shutil
import socket
import subprocess
import sys
import zipfile
from http.client import HTTPConnection

import pytest

from tests.cli.running import CHAPTER, ROOT

PACKAGES = ("core/scuffle", "schemas/scuffle_schemas", "cli/scuffle_cli", "wasm_bridge/scuffle_bridge")


def call(*argv, cwd, **env):
    result = subprocess.run(list(map(str, argv)), cwd=cwd, env=os.environ | env, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def check_install(requirement, folder, **env):
    """Into a new environment, with only the dependencies that the package itself declares."""
    call(sys.executable, "-m", "venv", "--without-pip", "env", cwd=folder)
    pins = ROOT / "requirements/run.txt"
    call(
        sys.executable,
        "-m",
        "pip",
        "--python",
        "env/bin/python",
        "install",
        "--no-compile",
        "-c",
        pins,
        requirement,
        cwd=folder,
        **env,
    )
    shutil.copy(CHAPTER, folder)

    def scuffle(*args):
        return json.loads(call(folder / "env/bin/scuffle", *args, "--json", cwd=folder))

    assert scuffle("validate", "chapter.json")["valid"]
    assert scuffle("fight", "chapter.json", "--auto", "--seed", 1, "--lang", "ru")["winner"]
    assert (
        "Alice> "
        in subprocess.run(
            [folder / "env/bin/scuffle", "fight", "chapter.json"],
            cwd=folder,
            input="pass",
            capture_output=True,
            text=True,
        ).stdout
    )


def open_table(folder):
    """The text of the page that the installed `scuffle table` serves, or of its refusal."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [folder / "env/bin/scuffle", "table", "--no-open", "--port", str(port), "--lang", "en"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            if not server.stdout.readline():
                return server.stderr.read()
            (connection := HTTPConnection("127.0.0.1", port)).request("GET", "/")
            return connection.getresponse().read().decode()
        finally:
            server.terminate()


def test_the_wheel_built_from_the_sdist_is_whole_and_runs(tmp_path):
    """Two files stand for the page here. tests/web/table/phones.test.js plays on a wheel with the real one."""
    (page := tmp_path / "page").mkdir()
    for name in ("index.html", "phone.html"):
        (page / name).write_text(f"The built {name}")
    call(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, cwd=ROOT, SCUFFLE_PAGE=str(page))
    (wheel,) = tmp_path.glob("*.whl")
    sources = {
        path.relative_to((ROOT / package).parent).as_posix()
        for package in PACKAGES
        for path in (ROOT / package).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    sources |= {f"scuffle_cli/table/built/{path.name}" for path in page.iterdir()}
    assert {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name} == sources
    check_install(wheel, tmp_path)
    assert open_table(tmp_path) == "The built index.html"


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="not a git checkout")
def test_it_installs_from_git_where_the_page_cannot_be_built(tmp_path):
    """The machine's Node.js is too old, as `make dist` finds."""
    (tools := tmp_path / "tools").mkdir()
    (tools / "node").write_text("#!/bin/sh\nexit 1\n")
    (tools / "node").chmod(0o755)
    check_install(f"git+{ROOT.as_uri()}", tmp_path, PATH=f"{tools}{os.pathsep}{os.environ['PATH']}")
    (line,) = open_table(tmp_path).splitlines()
    assert line.startswith("This install has no page")
