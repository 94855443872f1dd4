"""One Scuffle at a time writes in a folder."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from scuffle.errors import ScuffleError

_WAIT_SECONDS = 10


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Keep other Scuffles from writing in this folder, and clear the temporary files of any that was killed."""
    from filelock import FileLock  # It is slow to import, and most commands write nothing.

    lock = folder / ".scuffle.lock"
    with ExitStack() as stack:
        try:
            folder.stat()  # FileLock would create a folder that is missing.
            stack.enter_context(FileLock(lock, timeout=_WAIT_SECONDS))
        except TimeoutError:
            raise ScuffleError("unwritable_file.busy", file=folder) from None
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise ScuffleError("unwritable_file.folder", file=folder, cause=cause) from None
        try:
            yield
        finally:
            # The lock file goes last, while it is still held. On Windows that fails, and FileLock removes it.
            for leftover in (*folder.glob(f".scuffle-{'[0-9a-f]' * 8}.tmp"), lock):
                with suppress(OSError):
                    leftover.unlink()
