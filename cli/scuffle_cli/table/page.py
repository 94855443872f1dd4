"""Where the built page is."""

from pathlib import Path

from scuffle.errors import ScuffleError

_HERE = Path(__file__).resolve().parent


def built_page() -> Path:
    """A wheel holds the page in this package. In a checkout, `make dist` builds it in dist/table."""
    checkout = _HERE.parents[2]
    is_checkout = (checkout / "wasm_bridge/web.mk").is_file()
    folder = checkout / "dist/table" if is_checkout else _HERE / "built"
    if not (folder / "phone.html").is_file():
        raise ScuffleError("cannot_serve.not_built" if is_checkout else "cannot_serve.no_page")
    return folder
